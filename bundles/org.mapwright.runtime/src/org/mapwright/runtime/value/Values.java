package org.mapwright.runtime.value;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The one spelling and the one order of values, whatever the machine's locale or time zone. */
public final class Values {
  private static final int BRIEF = 2000;

  private Values() {}

  /** The value as output files hold it; empty for null. */
  public static String text(@Nullable Object value) {
    if (value instanceof BigDecimal decimal) {
      return decimal.toPlainString();
    }
    if (value instanceof LocalDateTime timestamp) {
      return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(timestamp);
    }
    return value == null ? "" : value.toString();
  }

  /** The value for a message: cut if it is very long. */
  public static String brief(@Nullable Object value) {
    String text = text(value);
    return text.length() <= BRIEF
        ? text
        : text.substring(0, text.offsetByCodePoints(0, BRIEF / 2)) + "…";
  }

  /** The value as a map would spell it. */
  public static String literal(@Nullable Object value) {
    if (value instanceof String) {
      return '"'
          + brief(value).replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n")
          + '"';
    }
    return value == null ? "null" : text(value);
  }

  /** Several values in parentheses. */
  public static String tuple(List<?> values) {
    return values.stream().map(Values::literal).collect(Collectors.joining(", ", "(", ")"));
  }

  /** A key as {@code events.csv} shows it: its parts with a bar between them. */
  public static String key(List<?> values) {
    StringJoiner key = new StringJoiner("|");
    values.forEach(value -> key.add(text(value)));
    return key.toString();
  }

  /** Orders two values of one kind, null first. */
  @SuppressWarnings("unchecked")
  public static int compare(@Nullable Object left, @Nullable Object right) {
    if (left == null || right == null) {
      return Boolean.compare(left != null, right != null);
    }
    // The tests for the common kinds spare a call through an interface.
    if (left instanceof LocalDate date) {
      return date.compareTo((LocalDate) right);
    }
    if (left instanceof Long number) {
      return number.compareTo((Long) right);
    }
    if (left instanceof String text) {
      return text.compareTo((String) right);
    }
    return left instanceof BigDecimal decimal
        ? decimal.compareTo((BigDecimal) right)
        : ((Comparable<Object>) left).compareTo(right);
  }

  /** Makes numbers that are equal also {@code equals}: 1.50 and 1.5. */
  public static @Nullable Object normal(@Nullable Object value) {
    return value instanceof BigDecimal decimal ? decimal.stripTrailingZeros() : value;
  }
}
