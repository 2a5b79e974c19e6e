package org.mapwright.connectors.excel;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.mapwright.connectors.control.NoValue;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;

/** Spells the typed cells of one column so that its format reads back the very same value. */
record CellSpelling(Kind kind, Format format, boolean from1904) {
  /** Excel keeps and shows 15 digits. The rest of what it stores is binary noise. */
  private static final MathContext EXCEL_DIGITS = new MathContext(15, RoundingMode.HALF_UP);

  private static final Pattern WHOLE = Pattern.compile("0|-?[1-9]\\d{0,17}");
  private static final int LONGEST_NUMBER = 400;
  private static final long DAY_MILLIS = 86_400_000;
  private static final int LAST_YEAR = 9999;

  /** Excel counts a 29 February 1900, which never was. */
  private static final int FALSE_LEAP_DAY = 60;

  /** One for each wanted column. */
  static List<CellSpelling> of(TableFile file, Workbook workbook) {
    return file.columns().stream()
        .map(column -> new CellSpelling(column.kind(), column.format(), workbook.from1904()))
        .toList();
  }

  static CellSpelling plain(Workbook workbook) {
    return new CellSpelling(Kind.TEXT, Format.of(Kind.TEXT, Format.STANDARD), workbook.from1904());
  }

  /** A time of day is text, and so is a number that is shown with leading zeros. */
  Kind kindOf(Cell cell) {
    if (cell.type() == Cell.Type.TEXT || cell.type() == Cell.Type.BOOLEAN) {
      return cell.type() == Cell.Type.TEXT ? Kind.TEXT : Kind.BOOLEAN;
    }
    String text = show(cell);
    if (text.indexOf('-', 1) > 0) {
      return text.contains(":") ? Kind.TIMESTAMP : Kind.DATE;
    }
    if (text.contains(".") && !text.contains(":")) {
      return Kind.DECIMAL;
    }
    return WHOLE.matcher(text).matches() ? Kind.INTEGER : Kind.TEXT;
  }

  String show(Row row) {
    return String.join("\t", row.texts(this::show));
  }

  String spell(Cell cell) throws NoValue {
    String stored = cell.stored();
    try {
      return switch (cell.type()) {
        case TEXT -> stored;
        case NUMBER -> number(stored.strip(), cell.style());
        case BOOLEAN -> truth(stored.equals("1") || stored.equals("true"));
        case ISO_DATE -> isoDate(stored);
        case ERROR -> throw new NoValue("holds the error " + stored);
        case UNCALCULATED ->
            throw new NoValue(
                "holds a formula with no stored value; open the workbook in Excel and save it");
      };
    } catch (NumberFormatException | ArithmeticException | DateTimeException e) {
      throw new NoValue("holds " + stored + ", which is no valid number or date");
    }
  }

  /** For people: what has no value stands as it is stored. */
  String show(Cell cell) {
    try {
      return spell(cell);
    } catch (NoValue e) {
      return cell.stored();
    }
  }

  private String truth(boolean value) {
    return kind == Kind.BOOLEAN
        ? format.spell(value)
        : String.valueOf(value).toUpperCase(Locale.ROOT);
  }

  private String isoDate(String stored) {
    if (stored.indexOf('T') < 1) {
      return stored.contains(":") ? stored : moment(LocalDate.parse(stored).atStartOfDay());
    }
    return moment(LocalDateTime.from(DateTimeFormatter.ISO_DATE_TIME.parse(stored)));
  }

  private String number(String stored, NumberStyle style) throws NoValue {
    if (stored.length() > LONGEST_NUMBER) {
      throw new NoValue("holds a number of more than 400 digits");
    }
    BigDecimal exact = new BigDecimal(stored);
    if (Math.abs((long) exact.scale()) > LONGEST_NUMBER) {
      throw new NoValue("holds " + stored + ", a number of more than 400 digits");
    }
    if (style.meaning() == NumberStyle.Meaning.DATE) {
      return moment(date(exact));
    }
    // Other programs write long whole numbers out in full, and mean every digit.
    boolean whole = exact.scale() == 0 && stored.indexOf('.') < 0;
    BigDecimal number = whole ? exact : exact.round(EXCEL_DIGITS).stripTrailingZeros();
    if (kind == Kind.INTEGER || kind == Kind.DECIMAL) {
      return format.spell(number);
    }
    return style.meaning() == NumberStyle.Meaning.TIME
        ? time(exact)
        : padded(number, style.digits());
  }

  private static String padded(BigDecimal number, int digits) {
    String plain = number.abs().toPlainString();
    int zeros = number.scale() > 0 ? 0 : Math.max(0, digits - plain.length());
    return (number.signum() < 0 ? "-" : "") + "0".repeat(zeros) + plain;
  }

  private LocalDateTime date(BigDecimal days) throws NoValue {
    Duration since = duration(days);
    long day = since.toDays();
    LocalDate origin =
        from1904
            ? LocalDate.of(1904, 1, 1)
            : LocalDate.of(1899, 12, day < FALSE_LEAP_DAY ? 31 : 30);
    LocalDateTime moment = origin.atStartOfDay().plus(since);
    boolean noDay = !from1904 && (day == 0 || day == FALSE_LEAP_DAY);
    if (noDay || since.isNegative() || moment.getYear() > LAST_YEAR) {
      throw new NoValue(
          "is formatted as a date, but day " + days.toPlainString() + " is not in the calendar");
    }
    return moment;
  }

  /** Outside a date column this is ISO, so that a date is never taken for its count of days. */
  private String moment(LocalDateTime moment) {
    boolean dated = kind == Kind.DATE || kind == Kind.TIMESTAMP;
    return (dated ? format : Format.of(Kind.TIMESTAMP, Format.STANDARD)).spell(moment);
  }

  private String time(BigDecimal days) throws NoValue {
    if (kind == Kind.TIMESTAMP && days.compareTo(BigDecimal.valueOf(FALSE_LEAP_DAY)) > 0) {
      return moment(date(days));
    }
    Duration time = duration(days.abs());
    String clock =
        String.format(
            Locale.ROOT,
            "%02d:%02d:%02d.%03d",
            time.toHours(),
            time.toMinutesPart(),
            time.toSecondsPart(),
            time.toMillisPart());
    return (days.signum() < 0 ? "-" : "") + clock.replace(".000", "");
  }

  private static Duration duration(BigDecimal days) {
    BigDecimal millis = days.multiply(BigDecimal.valueOf(DAY_MILLIS));
    return Duration.ofMillis(millis.setScale(0, RoundingMode.HALF_UP).longValueExact());
  }
}
