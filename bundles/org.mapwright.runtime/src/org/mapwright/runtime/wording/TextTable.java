package org.mapwright.runtime.wording;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Columns of text for a terminal or a log. */
public final class TextTable {
  private final int words;
  private final List<List<String>> rows = new ArrayList<>();

  /** The first {@code words} columns are set to the left, the numbers after them to the right. */
  public TextTable(int words, String... header) {
    this.words = words;
    rows.add(List.of(header));
  }

  /** Counts get their thousands marked. */
  public void add(Object... cells) {
    rows.add(
        Stream.of(cells)
            .map(cell -> cell instanceof Long count ? Figures.count(count) : cell.toString())
            .toList());
  }

  /** The table after an empty line; nothing if it has no rows. */
  public String section() {
    return rows.size() < 2 ? "" : "\n" + text();
  }

  public String text() {
    return aligned(rows, column -> column >= words);
  }

  /** Rows of equal length, with the cells of some columns set to the right. */
  public static String aligned(List<List<String>> rows, IntPredicate toTheRight) {
    int[] widths = new int[rows.get(0).size()];
    Arrays.setAll(
        widths, column -> rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0));
    StringBuilder out = new StringBuilder();
    for (List<String> row : rows) {
      StringJoiner line = new StringJoiner("  ");
      for (int column = 0; column < widths.length; column++) {
        String gap = " ".repeat(widths[column] - row.get(column).length());
        line.add(toTheRight.test(column) ? gap + row.get(column) : row.get(column) + gap);
      }
      out.append(line.toString().stripTrailing()).append('\n');
    }
    return out.toString();
  }
}
