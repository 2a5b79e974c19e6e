package org.mapwright.runtime.library;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;

/** The bounds that keep every function small in memory and short in time. */
final class Limits {
  static final int LONGEST_TEXT = 1_000_000;
  static final int LONGEST_CONCATENATION = 64_000_000;

  private static final long MOST_COMPARISONS = 1_000_000_000;
  private static final int SHORT_PART = 100;

  private Limits() {}

  static Failure badArgument(String function, Object argument) {
    return new Failure(Fault.BAD_ARGUMENT, function, argument);
  }

  /** The argument, which must lie between both bounds. */
  static int between(String function, long argument, int lowest, int highest) {
    if (argument < lowest || argument > highest) {
      throw badArgument(function, argument);
    }
    return (int) argument;
  }

  /** The argument as an int: no text is so long that the difference would show. */
  static int atLeast(String function, long argument, int lowest) {
    return between(function, Math.min(argument, Integer.MAX_VALUE), lowest, Integer.MAX_VALUE);
  }

  /** Refuses a result of this length, unless the text that it is made from was as long already. */
  static void growth(String source, long length) {
    if (length > LONGEST_TEXT && length > source.length()) {
      throw tooLong(source, LONGEST_TEXT);
    }
  }

  static String grown(String source, CharSequence result) {
    growth(source, result.length());
    return result.toString();
  }

  static Failure tooLong(String source, int limit) {
    return new Failure(Fault.TOO_LONG, source, DataType.TEXT.sized(limit).word());
  }

  /** A search can take as many steps as the product of both lengths. */
  static void search(String function, String value, String part) {
    if (part.length() > SHORT_PART && (long) value.length() * part.length() > MOST_COMPARISONS) {
      throw badArgument(function, part);
    }
  }

  /**
   * The number with a scale that is not negative, and without zeros that alone make it too long.
   */
  static BigDecimal decimal(BigDecimal value) {
    if (value.scale() >= 0 && fits(value)) {
      return value;
    }
    BigDecimal shortest = value.stripTrailingZeros();
    if (!fits(shortest)) {
      throw tooManyDigits(shortest);
    }
    return shortest.scale() < 0 ? shortest.setScale(0, RoundingMode.UNNECESSARY) : shortest;
  }

  private static boolean fits(BigDecimal value) {
    return value.scale() <= DataType.MAX_DIGITS
        && value.precision() - Math.min(0L, value.scale()) <= DataType.MAX_DIGITS;
  }

  static Failure tooManyDigits(Object value) {
    return new Failure(Fault.OVERFLOW, value, "decimal");
  }

  static int places(String function, long places) {
    return between(function, places, -DataType.MAX_DIGITS, DataType.MAX_DIGITS);
  }

  static BigDecimal divisor(BigDecimal dividend, BigDecimal divisor) {
    if (divisor.signum() == 0) {
      throw new Failure(Fault.DIVISION_BY_ZERO, dividend);
    }
    return divisor;
  }

  /** The time so many units later, within the years 1 to 9999. */
  static LocalDateTime plus(LocalDateTime value, long amount, ChronoUnit unit) {
    try {
      LocalDateTime result = value.plus(amount, unit);
      if (result.getYear() >= 1 && result.getYear() <= DataType.LAST_YEAR) {
        return result;
      }
    } catch (DateTimeException | ArithmeticException e) {
      throw outsideCalendar(value.toLocalDate(), amount, unit);
    }
    throw outsideCalendar(value.toLocalDate(), amount, unit);
  }

  static Failure outsideCalendar(LocalDate value, long amount, ChronoUnit unit) {
    String sum = value + " + " + amount + " " + unit.name().toLowerCase(Locale.ROOT);
    return new Failure(Fault.OVERFLOW, sum, "date");
  }
}
