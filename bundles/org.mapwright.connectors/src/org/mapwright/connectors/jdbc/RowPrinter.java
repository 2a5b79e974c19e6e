package org.mapwright.connectors.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.mapwright.runtime.delivery.CsvRow;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.store.KeyHash;
import org.mapwright.runtime.value.Kind;

/**
 * Hashes rows so that one that is delivered and one that is read back agree if their values do,
 * however the database spells them: 5.0 and 5.00, or a date and its midnight. For one thread.
 */
final class RowPrinter {
  private static final int DATE = "yyyy-MM-dd".length();

  /** What makes no difference to a cell. */
  private enum Leeway {
    NONE,
    TRAILING_BLANKS,
    TRAILING_ZEROS,
    TIME_ZEROS,
    TRUTH_WORD,
    LETTER_CASE,
    ORDER_AND_BLANKS
  }

  private final Leeway[] leeways;
  private final int[] all;
  private final KeyHash hash = new KeyHash();

  RowPrinter(Structure structure, List<TableColumn> columns) {
    all = IntStream.range(0, columns.size()).toArray();
    leeways = new Leeway[columns.size()];
    Arrays.setAll(leeways, i -> leeway(structure.field(i).type().kind(), columns.get(i)));
  }

  private static Leeway leeway(Kind field, TableColumn column) {
    return switch (field == Kind.BOOLEAN || column.kind() == Kind.TEXT ? field : column.kind()) {
      case INTEGER, DECIMAL -> Leeway.TRAILING_ZEROS;
      case DATE, TIMESTAMP -> Leeway.TIME_ZEROS;
      case BOOLEAN -> Leeway.TRUTH_WORD;
      case TEXT -> leewayOfText(column);
    };
  }

  private static Leeway leewayOfText(TableColumn column) {
    return switch (column.typeName()) {
      case "uuid", "uniqueidentifier" -> Leeway.LETTER_CASE;
      case "jsonb" -> Leeway.ORDER_AND_BLANKS;
      default -> column.isPadded() ? Leeway.TRAILING_BLANKS : Leeway.NONE;
    };
  }

  Print of(CsvRow row) {
    return of(row, all);
  }

  Print of(CsvRow row, int... cells) {
    hash.start(0);
    for (int cell : cells) {
      if (row.isNull(cell)) {
        hash.add(null);
      } else {
        add(leeways[cell], row.array(), row.from(cell), row.to(cell));
      }
    }
    hash.finish();
    return new Print(hash.high(), hash.low());
  }

  private void add(Leeway leeway, byte[] text, int from, int to) {
    switch (leeway) {
      case NONE -> hash.add(text, from, to);
      case TRAILING_BLANKS -> hash.add(text, from, without(text, from, to, ' ', ' '));
      case TRAILING_ZEROS -> hash.add(text, from, endOfNumber(text, from, to));
      case TIME_ZEROS -> addMoment(text, from, to);
      default -> hash.add(plain(leeway, new String(text, from, to - from, UTF_8)));
    }
  }

  private static String plain(Leeway leeway, String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    if (leeway == Leeway.TRUTH_WORD) {
      return switch (lower) {
        case "1", "t" -> "true";
        case "0", "f" -> "false";
        default -> lower;
      };
    }
    return leeway == Leeway.LETTER_CASE
        ? lower
        : Arrays.toString(text.chars().filter(c -> c > ' ').sorted().toArray());
  }

  private static int endOfNumber(byte[] text, int from, int to) {
    for (int at = to - 1; text[to - 1] == '0' && at >= from; at--) {
      if (text[at] == '.') {
        int end = without(text, at, to, '0', '0');
        return end == at + 1 ? at : end;
      }
    }
    return to;
  }

  /** A blank or a T stands between the date and the time. */
  private void addMoment(byte[] text, int from, int to) {
    hash.add(text, from, Math.min(to, from + DATE));
    int time = from + DATE + 1;
    int end = without(text, time, to, '.', '0');
    while (end > time && text[end - 1] == ':') {
      end = without(text, time, end - 1, '0', '0');
    }
    if (end > time) {
      hash.add(text, time, end);
    }
  }

  /** The end of the text without the trailing characters of a range. */
  private static int without(byte[] text, int from, int to, char first, char last) {
    int end = to;
    while (end > from && text[end - 1] >= first && text[end - 1] <= last) {
      end--;
    }
    return end;
  }
}
