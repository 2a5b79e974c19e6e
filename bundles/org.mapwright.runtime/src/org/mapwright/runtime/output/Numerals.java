package org.mapwright.runtime.output;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.value.Codes;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;

/**
 * Spells numbers and dates into bytes, as {@code Values.text} does into strings. Each method
 * returns the end of its text, and may write some bytes past that.
 */
final class Numerals {
  private static final int LONG_DIGITS = 18;
  private static final int EIGHT_DIGITS = 100_000_000;
  private static final long ZEROS = 0x3030303030303030L;

  /** Those of a date. */
  private static final long HYPHENS = (long) '-' << 32 | (long) '-' << 56;

  /** The two digits of each number below a hundred. */
  private static final long[] PAIRS =
      LongStream.range(0, 100).map(number -> '0' + number / 10 | '0' + number % 10 << 8).toArray();

  private static final long COLONS = (long) ':' << 16 | (long) ':' << 40;

  private Numerals() {}

  /** Returns -1 for a value that is no number or date, or is rare. */
  static int of(@Nullable Object value, byte[] out, int at) {
    if (value == null) {
      return at;
    }
    if (value instanceof Long number) {
      return integer(number, out, at);
    }
    if (value instanceof BigDecimal decimal) {
      return decimal(decimal, out, at);
    }
    if (value instanceof LocalDate date) {
      return date(date.getYear(), date.getMonthValue(), date.getDayOfMonth(), out, at);
    }
    long code = value instanceof LocalDateTime ? Codes.of(value) : Codes.UNUSUAL;
    return Codes.isUsual(code) ? timestamp(code, out, at) : -1;
  }

  /** For a usual one of the {@link Codes}. */
  static int of(Kind kind, long code, byte[] out, int at) {
    if (kind == Kind.DATE) {
      return date(code, out, at);
    }
    return kind == Kind.TIMESTAMP
        ? timestamp(code, out, at)
        : signed(code, kind == Kind.DECIMAL ? Format.SCALE_OF_CENTS : 0, out, at);
  }

  private static int decimal(BigDecimal decimal, byte[] out, int start) {
    int scale = decimal.scale();
    if (scale < 0 || scale >= Long.BYTES || decimal.precision() > LONG_DIGITS) {
      return -1;
    }
    return signed(decimal.scaleByPowerOfTen(scale).longValue(), scale, out, start);
  }

  private static int signed(long unscaled, int scale, byte[] out, int start) {
    out[start] = '-';
    return digits(Math.abs(unscaled), scale, out, start + (int) (unscaled >>> 63));
  }

  private static int integer(long number, byte[] out, int start) {
    if (number >= 0 && number < 100) {
      int one = (int) number - 10 >>> 31;
      Bytes.setLong(out, start, PAIRS[(int) number] >>> Byte.SIZE * one);
      return start + 2 - one;
    }
    return number == Long.MIN_VALUE ? -1 : signed(number, 0, out, start);
  }

  /** Writes a point before the last {@code scale} digits. No loop depends on their number. */
  private static int digits(long number, int scale, byte[] out, int start) {
    boolean high = number >= EIGHT_DIGITS;
    int at = high ? digits(number / EIGHT_DIGITS, 0, out, start) : start;
    long digits = eightDigits(high ? (int) (number % EIGHT_DIGITS) : (int) number);
    int leadingZeros =
        high ? 0 : Long.numberOfTrailingZeros(digits | 1L << 56 - Byte.SIZE * scale) / Byte.SIZE;
    Bytes.setLong(out, at, (digits + ZEROS) >>> leadingZeros * Byte.SIZE);
    int end = at + Long.BYTES - leadingZeros;
    if (scale == 0) {
      return end;
    }
    Bytes.setLong(out, end - scale, (digits + ZEROS) >>> 56 - Byte.SIZE * scale & ~0xFF | '.');
    return end + 1;
  }

  /**
   * A digit in each byte, the first in the lowest. Each step halves all groups of digits at once.
   */
  private static long eightDigits(int number) {
    long high = number * 109_951_163L >>> 40;
    return ones(twos(high | number - 10_000 * high << 32));
  }

  private static long twos(long fours) {
    long hundreds = (fours * 10_486 >>> 20) & 0x7F_0000_007FL;
    return hundreds | (fours - 100 * hundreds) << 16;
  }

  private static long ones(long twos) {
    long tens = (twos * 103 >>> 10) & 0x000F_000F_000F_000FL;
    return tens | (twos - 10 * tens) << 8;
  }

  private static int date(long code, byte[] out, int at) {
    return date(Codes.year(code), Codes.month(code), Codes.day(code), out, at);
  }

  private static int date(int year, int month, int day, byte[] out, int at) {
    int century = year / 100;
    Bytes.setLong(
        out, at, PAIRS[century] | PAIRS[year - 100 * century] << 16 | PAIRS[month] << 40 | HYPHENS);
    Bytes.setLong(out, at + Long.BYTES, PAIRS[day]);
    return at + 10;
  }

  private static int timestamp(long code, byte[] out, int start) {
    int at = date(Codes.date(code), out, start);
    out[at] = 'T';
    Bytes.setLong(
        out,
        at + 1,
        PAIRS[Codes.hour(code)]
            | PAIRS[Codes.minute(code)] << 24
            | PAIRS[Codes.second(code)] << 48
            | COLONS);
    return at + 1 + Long.BYTES;
  }
}
