package org.mapwright.runtime.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Row;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.value.Values;

/**
 * Writes values straight into the bytes of a CSV file: UTF-8, commas, quotes where RFC 4180 needs
 * them. Null is an empty cell, and empty text is {@code ""}. A library would take a string for each
 * cell, and making those costs more than all the rest of the writing.
 */
public final class CsvBuffer {
  /** Enough for any number or date, and for the comma after it. */
  private static final int CELL = 48;

  /** From this length on, the JDK encodes a text faster. */
  private static final int LONG_TEXT = 64;

  /** A buffer that gets less than this is not worth remembering texts for. */
  private static final int WARM = 1 << 16;

  private static final int LONG_DIGITS = 18;
  private static final int EIGHT_DIGITS = 100_000_000;
  private static final long ZEROS = 0x3030303030303030L;

  /** Those of a date. */
  private static final long HYPHENS = (long) '-' << 32 | (long) '-' << 56;

  /** The two digits of each number below a hundred. */
  private static final long[] PAIRS =
      LongStream.range(0, 100).map(number -> '0' + number / 10 | '0' + number % 10 << 8).toArray();

  /** For each ASCII character, whether it calls for quotes. */
  private static final boolean[] SPECIAL = new boolean[0x80];

  static {
    ",\"\n\r".chars().forEach(c -> SPECIAL[c] = true);
  }

  /** More columns' texts would crowd each other out of the processor's cache. */
  private static final int MOST_REMEMBERED = 48;

  private Bytes bytes;
  private final @Nullable RecentTexts[] recent = new RecentTexts[MOST_REMEMBERED];

  public CsvBuffer(int capacity) {
    this(new Bytes(capacity));
  }

  public CsvBuffer(Bytes bytes) {
    this.bytes = bytes;
  }

  public Bytes bytes() {
    return bytes;
  }

  /** Goes on in another buffer. */
  public void turnTo(Bytes next) {
    bytes = next;
  }

  public CsvBuffer row(List<?> cells) {
    return row(cells.toArray());
  }

  public CsvBuffer row(Row row) {
    return row(row.cells());
  }

  private CsvBuffer row(@Nullable Object[] cells) {
    int reserve = CELL * cells.length;
    byte[] out = bytes.room(reserve);
    int at = bytes.size();
    for (int column = 0; column < cells.length; column++) {
      Object value = cells[column];
      int end = value instanceof String text ? known(column, text, out, at) : usual(value, out, at);
      if (end < 0) {
        end = other(column, value, at);
        out = bytes.room(reserve);
      }
      out[end] = ',';
      at = end + 1;
    }
    out[at - 1] = '\n';
    bytes.resize(at);
    return this;
  }

  private int known(int column, String text, byte[] out, int at) {
    RecentTexts texts = column < recent.length ? recent[column] : null;
    return texts == null ? -1 : texts.write(text, out, at);
  }

  /** Writes any value, and returns its end. */
  private int other(int column, @Nullable Object value, int at) {
    String text = value instanceof String given ? given : Values.text(value);
    bytes.resize(at);
    int end = text.length() < LONG_TEXT ? text(text, bytes.room(2 * LONG_TEXT), at) : -1;
    end = end < 0 ? unusual(text) : bytes.resize(end).size();
    if (column < recent.length && at > WARM) {
      RecentTexts texts = recent[column];
      if (texts == null) {
        recent[column] = new RecentTexts();
      } else {
        texts.remember(text, bytes.room(RecentTexts.WIDTH), at, end);
      }
    }
    return end;
  }

  /** Writes a number or a date and returns its end; or returns -1, for a value that is rare. */
  private static int usual(@Nullable Object value, byte[] out, int at) {
    if (value == null) {
      return at;
    }
    if (value instanceof Long number) {
      return integer(number, out, at);
    }
    if (value instanceof BigDecimal decimal) {
      return decimal(decimal, out, at);
    }
    return value instanceof LocalDate date ? date(date, out, at) : -1;
  }

  private int unusual(String text) {
    byte[] utf8 = text.getBytes(UTF_8);
    boolean quoted = utf8.length == 0;
    for (byte b : utf8) {
      quoted |= b >= 0 && SPECIAL[b];
    }
    if (quoted) {
      bytes
          .putByte('"')
          .put(text.indexOf('"') < 0 ? utf8 : text.replace("\"", "\"\"").getBytes(UTF_8))
          .putByte('"');
    } else {
      bytes.put(utf8);
    }
    return bytes.size();
  }

  private static int text(String text, byte[] out, int start) {
    int at = start;
    boolean special = text.isEmpty();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < 0x80) {
        special |= SPECIAL[c];
        out[at++] = (byte) c;
      } else {
        special |= c >= 0x800;
        out[at++] = (byte) (0xC0 | c >> 6);
        out[at++] = (byte) (0x80 | c & 0x3F);
      }
    }
    return special ? -1 : at;
  }

  private static int decimal(BigDecimal decimal, byte[] out, int start) {
    int scale = decimal.scale();
    if (scale < 0 || scale >= Long.BYTES || decimal.precision() > LONG_DIGITS) {
      return -1;
    }
    long unscaled = decimal.scaleByPowerOfTen(scale).longValue();
    out[start] = '-';
    return digits(Math.abs(unscaled), scale, out, start + (int) (unscaled >>> 63));
  }

  private static int integer(long number, byte[] out, int start) {
    if (number >= 0 && number < 100) {
      int one = (int) number - 10 >>> 31;
      Bytes.setLong(out, start, PAIRS[(int) number] >>> Byte.SIZE * one);
      return start + 2 - one;
    }
    out[start] = '-';
    return number == Long.MIN_VALUE
        ? -1
        : digits(Math.abs(number), 0, out, start + (int) (number >>> 63));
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

  private static int date(LocalDate date, byte[] out, int at) {
    int century = date.getYear() / 100;
    Bytes.setLong(
        out,
        at,
        PAIRS[century]
            | PAIRS[date.getYear() - 100 * century] << 16
            | PAIRS[date.getMonthValue()] << 40
            | HYPHENS);
    Bytes.setLong(out, at + Long.BYTES, PAIRS[date.getDayOfMonth()]);
    return at + 10;
  }
}
