package org.mapwright.connectors.header;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where a table starts and what its columns are called, told from its first rows alone.
 *
 * @param line of the header, or of the first row if there is none
 * @param names by their columns, from 0; empty for a column that has only values
 * @param separator of delimited text with several columns
 */
public record Guess(
    int line, boolean headless, Map<Integer, String> names, int width, @Nullable String separator) {
  private static final Pattern DATE =
      Pattern.compile("\\d{1,4}[-./]\\d\\d?[-./]\\d{1,4}(?:[ T].*)?");
  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d[\\d.,]*(?:[eE][-+]?\\d+)?-?");
  private static final Pattern YEAR = Pattern.compile("(?:19|20)\\d\\d");

  private enum Look {
    EMPTY,
    TEXT,
    NUMBER,
    DATE
  }

  /**
   * Empty if there are no rows.
   *
   * @param rows those that are not blank
   */
  public static Optional<Guess> of(List<Header> rows, @Nullable String separator) {
    if (rows.isEmpty()) {
      return Optional.empty();
    }
    int first = firstOfTable(rows);
    Header top = rows.get(first);
    boolean headless = isData(top, rows.get(Math.min(first + 1, rows.size() - 1)));
    List<Header> table = rows.subList(first, rows.size());
    // In text, a cell beyond the first row's last makes its row unreadable.
    int width =
        separator != null
            ? top.names().size()
            : table.stream().mapToInt(Header::width).max().orElse(0);
    Map<Integer, String> names = new TreeMap<>();
    for (int i = 0; i < width; i++) {
      int column = i;
      if (table.stream().anyMatch(row -> !cell(row, column).isEmpty())) {
        names.put(column, headless ? "" : cell(top, column));
      }
    }
    return Optional.of(new Guess(top.line(), headless, names, width, separator));
  }

  /** A title fills few cells, or ends to the left of the row of names below it. */
  private static int firstOfTable(List<Header> rows) {
    int[] filled = rows.stream().mapToInt(Guess::filled).toArray();
    int[] sorted = IntStream.of(filled).sorted().toArray();
    int usual = sorted[sorted.length < 10 ? sorted.length - 1 : sorted.length * 3 / 4];
    int first = 0;
    while (2 * filled[first] <= usual && !(usual == 2 && rows.get(first).width() == 2)) {
      first++;
    }
    while (first + 1 < rows.size() && isTitleOf(rows.get(first), rows.get(first + 1))) {
      first++;
    }
    return first;
  }

  private static boolean isTitleOf(Header row, Header next) {
    boolean gap = next.line() > row.line() + 1;
    boolean narrower = row.width() < next.width() && filled(row) < filled(next);
    return isAllText(next)
        && (gap
            ? narrower || !isAllText(row)
            : narrower && filled(row) <= 2 && row.names().size() != 2);
  }

  private static boolean isAllText(Header row) {
    return row.names().stream().map(Guess::look).allMatch(look -> look.compareTo(Look.TEXT) <= 0);
  }

  /** Names may be years or dates, but then the row below them looks different. */
  private static boolean isData(Header row, Header next) {
    boolean values = false;
    for (int i = 0; i < row.names().size(); i++) {
      Look own = look(cell(row, i));
      Look below = look(cell(next, i));
      if (own != below && own != Look.EMPTY && below != Look.EMPTY) {
        return false;
      }
      values |= own == Look.DATE || (own == Look.NUMBER && !YEAR.matcher(cell(row, i)).matches());
    }
    return values;
  }

  private static Look look(String cell) {
    if (cell.isEmpty()) {
      return Look.EMPTY;
    }
    if (DATE.matcher(cell).matches()) {
      return Look.DATE;
    }
    return NUMBER.matcher(cell).matches() ? Look.NUMBER : Look.TEXT;
  }

  private static int filled(Header row) {
    return (int) row.names().stream().filter(name -> !name.isEmpty()).count();
  }

  private static String cell(Header row, int column) {
    return column < row.names().size() ? row.names().get(column) : "";
  }
}
