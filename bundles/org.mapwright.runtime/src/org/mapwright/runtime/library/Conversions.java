package org.mapwright.runtime.library;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.DatePattern;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;

/** Reads and writes values as text, by the same formats as source columns. */
public final class Conversions {
  private static final int LONGEST_PATTERN = 200;
  private static final Format INTEGER = Format.of(Kind.INTEGER, Format.STANDARD);
  private static final Format DECIMAL = Format.of(Kind.DECIMAL, Format.STANDARD);
  private static final Cache<DateTimeFormatter> PRINTERS =
      new Cache<>(pattern -> DatePattern.printer(bounded(pattern)));
  private static final Map<String, Cache<Format>> READERS =
      Map.of(
          "readDecimal",
          formats(Kind.DECIMAL),
          "toBoolean",
          formats(Kind.BOOLEAN),
          "toDate",
          formats(Kind.DATE),
          "toTimestamp",
          formats(Kind.TIMESTAMP));

  /** The last digit, 0 to 9: without a sign, positive, negative. */
  private static final String OVERPUNCH = "0123456789{ABCDEFGHI}JKLMNOPQR";

  private Conversions() {}

  private static Cache<Format> formats(Kind kind) {
    return new Cache<>(pattern -> Format.of(kind, bounded(pattern)));
  }

  private static String bounded(String pattern) {
    if (pattern.length() > LONGEST_PATTERN) {
      throw new IllegalArgumentException(
          "shorten the pattern to " + LONGEST_PATTERN + " characters");
    }
    return pattern;
  }

  static void checkPattern(String function, String pattern) {
    Cache<?> patterns = function.equals("formatDate") ? PRINTERS : READERS.get(function);
    if (patterns != null) {
      patterns.get(pattern);
    }
  }

  private static <T> T compiled(String function, Cache<T> patterns, String pattern) {
    try {
      return patterns.get(pattern);
    } catch (IllegalArgumentException e) {
      throw Limits.badArgument(function, pattern);
    }
  }

  private static @Nullable Object read(String function, String value, String pattern) {
    return compiled(function, requireNonNull(READERS.get(function)), pattern)
        .read(Texts.trim(value));
  }

  public static String toText(Object value) {
    return Values.text(value);
  }

  public static @Nullable Long toInteger(String value) {
    try {
      return (Long) INTEGER.read(Texts.trim(value));
    } catch (Failure e) {
      // A fraction, or too many digits, must raise the flag like any other text that is no integer.
      throw new Failure(Fault.INVALID_VALUE, value, "integer");
    }
  }

  public static @Nullable BigDecimal toDecimal(String value) {
    return (BigDecimal) DECIMAL.read(Texts.trim(value));
  }

  public static @Nullable BigDecimal readDecimal(String value, String pattern) {
    return (BigDecimal) read("readDecimal", value, pattern);
  }

  public static @Nullable Long readOverpunch(String value) {
    String text = Texts.trim(value);
    if (text.isEmpty()) {
      return null;
    }
    String digits = text.substring(0, text.length() - 1);
    int last = OVERPUNCH.indexOf(text.charAt(digits.length()));
    if (last < 0 || !Texts.digitsOf(digits).equals(digits)) {
      throw notZoned(value);
    }
    try {
      return Long.valueOf((last >= 20 ? "-" : "") + digits + (last % 10));
    } catch (NumberFormatException e) {
      throw notZoned(value);
    }
  }

  private static Failure notZoned(String value) {
    return new Failure(Fault.INVALID_VALUE, value, "integer (overpunch)");
  }

  public static @Nullable Boolean toBoolean(String value, String pattern) {
    return (Boolean) read("toBoolean", value, pattern);
  }

  public static @Nullable LocalDate toDate(String value, String pattern) {
    return (LocalDate) read("toDate", value, pattern);
  }

  public static @Nullable LocalDateTime toTimestamp(String value, String pattern) {
    return (LocalDateTime) read("toTimestamp", value, pattern);
  }

  public static String formatDate(LocalDateTime value, String pattern) {
    return compiled("formatDate", PRINTERS, pattern).format(value);
  }

  public static String formatDecimal(BigDecimal value, String point, String grouping) {
    if (point.length() > 1 || grouping.length() > 1) {
      throw Limits.badArgument("formatDecimal", point.length() > 1 ? point : grouping);
    }
    StringBuilder text = new StringBuilder(value.abs().toPlainString());
    int whole = text.length();
    if (value.scale() > 0) {
      whole -= value.scale() + 1;
      text.replace(whole, whole + 1, point);
    }
    for (int at = whole - 3; at > 0; at -= 3) {
      text.insert(at, grouping);
    }
    return (value.signum() < 0 ? "-" : "") + text;
  }
}
