package org.mapwright.connectors.excel;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.Refusal;

/**
 * A rectangle of cells. Rows count from 1, and columns from 0.
 *
 * @param sheet null if the range does not say
 */
record Range(@Nullable String sheet, int top, int left, int bottom, int right) {
  static final Range ALL = new Range(null, 1, 0, Integer.MAX_VALUE, Integer.MAX_VALUE);

  private static final Pattern CELLS =
      Pattern.compile(
          "(?:'?(.+?)'?!)?(?=.*[:\\d])([A-Z]{0,3})(\\d{0,7})(?::([A-Z]{0,3})(\\d{0,7}))?",
          Pattern.CASE_INSENSITIVE);

  /** Reads {@code B3:F99}, {@code B3:F}, {@code B:F} or {@code B3}, which is open at its end. */
  static Optional<Range> parse(String text) {
    Matcher cells = CELLS.matcher(text.strip().replaceAll("\\$(?![^!]*!)", ""));
    if (!cells.matches()) {
      return Optional.empty();
    }
    String sheet = cells.group(1);
    Range range =
        new Range(
            sheet == null ? null : sheet.replace("''", "'"),
            row(cells.group(3), ALL.top),
            column(cells.group(2), ALL.left),
            row(cells.group(5), ALL.bottom),
            column(cells.group(4), ALL.right));
    return Optional.of(range).filter(each -> each.top <= each.bottom && each.left <= each.right);
  }

  /** The declared cells, or those of the defined name or the table that is so called. */
  static Range of(TableFile file, Archive archive, Workbook workbook) throws IOException {
    String declared = file.layout().range();
    Range range = declared == null ? ALL : parse(declared).orElse(null);
    if (range == null) {
      Map<String, Range> named = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
      workbook
          .names()
          .forEach((name, cells) -> parse(cells).ifPresent(each -> named.put(name, each)));
      for (Map.Entry<String, String> sheet : workbook.sheets().entrySet()) {
        addTables(archive, sheet.getKey(), sheet.getValue(), named);
      }
      range = named.get(declared);
      if (range == null) {
        throw new Refusal(
            file.path()
                + " has no range or table "
                + declared
                + "; name cells, such as B3:F99"
                + (named.isEmpty() ? "" : ", or one of " + String.join(", ", named.keySet())));
      }
    }
    int top = Math.max(range.top, file.layout().skip() + 1);
    return new Range(range.sheet, top, range.left, range.bottom, range.right);
  }

  private static void addTables(
      Archive archive, String sheet, String part, Map<String, Range> named) throws IOException {
    for (Table table : tables(archive, part)) {
      Range cells = table.cells;
      named.put(
          table.name,
          new Range(
              sheet, cells.top, cells.left, cells.bottom - (table.hasTotals ? 1 : 0), cells.right));
    }
  }

  /** The rows in which the tables of a sheet add themselves up. */
  static List<Range> totals(Archive archive, String part) throws IOException {
    return tables(archive, part).stream()
        .filter(Table::hasTotals)
        .map(Table::cells)
        .map(cells -> new Range(null, cells.bottom, cells.left, cells.bottom, cells.right))
        .toList();
  }

  boolean holds(Row row) {
    return row.number() >= top
        && row.number() <= bottom
        && row.cells().stream().allMatch(cell -> cell.column() >= left && cell.column() <= right);
  }

  private record Table(String name, Range cells, boolean hasTotals) {}

  private static List<Table> tables(Archive archive, String part) throws IOException {
    List<Table> tables = new ArrayList<>();
    for (Archive.Link link : part.isEmpty() ? List.<Archive.Link>of() : archive.linksIfAny(part)) {
      Part table = link.type().endsWith("/table") ? archive.part(link.part()) : null;
      if (table != null && table.nextInside(0, "table")) {
        tables.add(
            new Table(
                table.attribute("displayName"),
                parse(table.attribute("ref")).orElse(ALL),
                table.attribute("totalsRowCount").equals("1")));
      }
    }
    return tables;
  }

  private static int row(@Nullable String digits, int open) {
    return digits == null || digits.isEmpty() ? open : Integer.parseInt(digits);
  }

  private static int column(@Nullable String letters, int open) {
    if (letters == null || letters.isEmpty()) {
      return open;
    }
    return letters.toUpperCase(Locale.ROOT).chars().reduce(0, (sum, c) -> 26 * sum + c - 'A' + 1)
        - 1;
  }
}
