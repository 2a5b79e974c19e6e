package org.mapwright.runtime.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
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
  private static final int LONGEST_NUMBER = 24;
  private static final int LONG_DIGITS = 18;

  private final Bytes bytes;

  public CsvBuffer(int capacity) {
    bytes = new Bytes(capacity);
  }

  public Bytes bytes() {
    return bytes;
  }

  public CsvBuffer row(List<?> cells) {
    cells.forEach(this::cell);
    return endRow();
  }

  public CsvBuffer row(Row row) {
    for (int field = 0, width = row.structure().width(); field < width; field++) {
      cell(row.get(field));
    }
    return endRow();
  }

  private CsvBuffer endRow() {
    bytes.array()[bytes.size() - 1] = '\n';
    return this;
  }

  private void cell(@Nullable Object value) {
    if (value instanceof String text) {
      text(text);
    } else if (value instanceof Long number && number != Long.MIN_VALUE) {
      number(number, 0);
    } else if (value instanceof BigDecimal decimal && isSmall(decimal)) {
      number(decimal.scaleByPowerOfTen(decimal.scale()).longValue(), decimal.scale());
    } else if (value instanceof LocalDate date) {
      date(date);
    } else if (value != null) {
      text(Values.text(value));
    }
    bytes.putByte(',');
  }

  private static boolean isSmall(BigDecimal decimal) {
    return decimal.scale() >= 0
        && decimal.scale() <= LONG_DIGITS
        && decimal.precision() <= LONG_DIGITS;
  }

  private void text(String text) {
    int length = text.length();
    byte[] out = bytes.room(2 * length);
    int at = bytes.size();
    for (int i = 0; i < length; i++) {
      char c = text.charAt(i);
      if (c < 0x80 && (c > ',' || !isSpecial(c))) {
        out[at++] = (byte) c;
      } else if (c >= 0x80 && c < 0x800) {
        out[at++] = (byte) (0xC0 | c >> 6);
        out[at++] = (byte) (0x80 | c & 0x3F);
      } else {
        unusualText(text);
        return;
      }
    }
    if (length == 0) {
      bytes.putByte('"').putByte('"');
    } else {
      bytes.resize(at);
    }
  }

  private static boolean isSpecial(int c) {
    return c == ',' || c == '"' || c == '\n' || c == '\r';
  }

  private void unusualText(String text) {
    byte[] utf8 = text.getBytes(UTF_8);
    for (byte b : utf8) {
      if (isSpecial(b)) {
        bytes
            .putByte('"')
            .put(text.indexOf('"') < 0 ? utf8 : text.replace("\"", "\"\"").getBytes(UTF_8))
            .putByte('"');
        return;
      }
    }
    bytes.put(utf8);
  }

  private void number(long unscaled, int scale) {
    byte[] out = bytes.room(LONGEST_NUMBER);
    int start = bytes.size();
    if (unscaled < 0) {
      out[start++] = '-';
    }
    long rest = Math.abs(unscaled);
    int digits = 1;
    for (long bound = 10; digits <= LONG_DIGITS && rest >= bound; bound *= 10) {
      digits++;
    }
    int end = start + Math.max(digits, scale + 1) + Integer.signum(scale);
    if (scale > 0) {
      rest = digits(rest, out, end - scale, end);
      out[end - scale - 1] = '.';
    }
    digits(rest, out, start, end - scale - Integer.signum(scale));
    bytes.resize(end);
  }

  /** Writes the number's last digits, and returns the others. */
  private static long digits(long number, byte[] out, int from, int to) {
    long rest = number;
    for (int at = to - 1; at >= from; at--) {
      long higher = rest / 10;
      out[at] = (byte) ('0' + (rest - 10 * higher));
      rest = higher;
    }
    return rest;
  }

  private void date(LocalDate date) {
    byte[] out = bytes.room(10);
    int at = bytes.size();
    twoDigits(out, at, date.getYear() / 100);
    twoDigits(out, at + 2, date.getYear() % 100);
    out[at + 4] = '-';
    twoDigits(out, at + 5, date.getMonthValue());
    out[at + 7] = '-';
    twoDigits(out, at + 8, date.getDayOfMonth());
    bytes.resize(at + 10);
  }

  private static void twoDigits(byte[] out, int at, int value) {
    out[at] = (byte) ('0' + value / 10);
    out[at + 1] = (byte) ('0' + value % 10);
  }
}
