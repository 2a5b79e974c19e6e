package org.mapwright.runtime.value;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * Usual values as numbers, so that many can be compared and written with no object for each. The
 * code of an integer is itself, that of an amount its cents, and those of dates and timestamps hold
 * their fields in bits. Within a kind, codes have the order of their values.
 */
public final class Codes {
  /** Stands for a value that has no code. */
  public static final long UNUSUAL = Format.UNUSUAL;

  public static final long NULL = UNUSUAL + 1;

  private static final int MOST_DIGITS = 18;

  /** Small enough that no difference of two codes overflows. */
  private static final long LARGEST = 999_999_999_999_999_999L;

  private static final int TIME_BITS = 18;

  private Codes() {}

  public static boolean isUsual(long code) {
    return code > NULL;
  }

  /** Whether a code is of a value that fits under a {@link #limit}. */
  public static boolean isWithin(long code, long limit) {
    return code >= -limit && code <= limit;
  }

  /**
   * The largest code of the values that a type holds as they are; -1 if there are none. For a text
   * it is the length.
   */
  public static long limit(DataType type) {
    if (type.size() == DataType.ANY) {
      return LARGEST;
    }
    if (type.kind() == Kind.TEXT) {
      return type.size();
    }
    return type.kind() == Kind.DECIMAL && type.scale() != Format.SCALE_OF_CENTS
        ? -1
        : BigDecimal.TEN.pow(Math.min(type.size(), MOST_DIGITS)).longValue() - 1;
  }

  /** Amounts that differ only in trailing zeros have one code. */
  public static long of(@Nullable Object value) {
    if (value instanceof Long number) {
      return isWithin(number, LARGEST) ? number : UNUSUAL;
    }
    if (value instanceof BigDecimal amount) {
      BigDecimal cents = amount.scaleByPowerOfTen(Format.SCALE_OF_CENTS).stripTrailingZeros();
      boolean whole = cents.scale() <= 0 && cents.precision() - cents.scale() <= MOST_DIGITS;
      return whole ? cents.longValue() : UNUSUAL;
    }
    if (value instanceof LocalDate date) {
      return ofDate(date.getYear(), date.getMonthValue(), date.getDayOfMonth());
    }
    if (value instanceof LocalDateTime time && time.getNano() == 0) {
      return ofTimestamp(
          of(time.toLocalDate()), time.getHour(), time.getMinute(), time.getSecond());
    }
    return value == null ? NULL : UNUSUAL;
  }

  /** For a usual code of any kind but text. */
  public static Object value(Kind kind, long code) {
    if (kind == Kind.DATE) {
      return LocalDate.of(year(code), month(code), day(code));
    }
    if (kind == Kind.TIMESTAMP) {
      return ((LocalDate) value(Kind.DATE, date(code)))
          .atTime(hour(code), minute(code), second(code));
    }
    return kind == Kind.DECIMAL ? BigDecimal.valueOf(code, Format.SCALE_OF_CENTS) : (Object) code;
  }

  static long ofDate(int year, int month, int day) {
    return (long) year << 9 | (long) month << 5 | day;
  }

  public static int year(long date) {
    return (int) (date >> 9);
  }

  public static int month(long date) {
    return (int) date >> 5 & 15;
  }

  public static int day(long date) {
    return (int) date & 31;
  }

  static long ofTimestamp(long date, int hour, int minute, int second) {
    return date << TIME_BITS | (long) hour << 12 | (long) minute << 6 | second;
  }

  public static long date(long timestamp) {
    return timestamp >> TIME_BITS;
  }

  public static int hour(long timestamp) {
    return (int) timestamp >> 12 & 63;
  }

  public static int minute(long timestamp) {
    return (int) timestamp >> 6 & 63;
  }

  public static int second(long timestamp) {
    return (int) timestamp & 63;
  }
}
