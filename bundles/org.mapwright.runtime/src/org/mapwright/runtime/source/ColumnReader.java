package org.mapwright.runtime.source;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;

/**
 * Converts the cells of one column, and remembers what the short ones have lately given. Codes,
 * currencies and standard texts repeat, and are then neither decoded nor hashed again. A column
 * that does not repeat gives that up.
 */
final class ColumnReader {
  private static final int WORDS = 4;
  private static final int WIDTH = WORDS * Long.BYTES;
  private static final int BITS = 8;
  private static final int PATIENCE = 1 << 10;
  private static final long SPREAD = 0x9E3779B97F4A7C15L;

  /** For each length, the bytes of each word that belong to the cell. */
  private static final long[] MASKS = new long[WORDS * WIDTH];

  static {
    for (int length = 0; length < WIDTH; length++) {
      for (int at = 0; at < length; at++) {
        MASKS[WORDS * length + at / Long.BYTES] |= 0xFFL << Byte.SIZE * (at % Long.BYTES);
      }
    }
  }

  private final Format format;
  private final DataType type;
  private final boolean inCents;

  /** Whether its type holds whatever its format reads. */
  private final boolean unlimited;

  private final long[] keys = new long[WORDS << BITS];
  private final @Nullable Object[] values = new Object[1 << BITS];
  private int credit = PATIENCE;

  ColumnReader(Column column) {
    format = column.format();
    type = column.type();
    inCents = type.kind() == Kind.DECIMAL && Format.holdsCents(type);
    unlimited = type.kind() != Kind.DECIMAL && type.size() == DataType.ANY;
  }

  /** The value as the column's type holds it; null if there is none, or if it does not fit. */
  @Nullable Object read(byte[] utf8, int from, int to) {
    if (inCents) {
      long cents = format.cents(utf8, from, to);
      return cents == Format.UNUSUAL ? null : BigDecimal.valueOf(cents, Format.SCALE_OF_CENTS);
    }
    return credit < 0 || to - from >= WIDTH || from + WIDTH > utf8.length
        ? convert(utf8, from, to)
        : recall(utf8, from, to);
  }

  private @Nullable Object convert(byte[] utf8, int from, int to) {
    try {
      Object value = format.read(utf8, from, to);
      return unlimited ? value : type.fit(value);
    } catch (Failure e) {
      return null;
    }
  }

  private @Nullable Object recall(byte[] utf8, int from, int to) {
    int length = to - from;
    long first = Bytes.longAt(utf8, from) & MASKS[WORDS * length];
    long second = Bytes.longAt(utf8, from + 8) & MASKS[WORDS * length + 1];
    long third = Bytes.longAt(utf8, from + 16) & MASKS[WORDS * length + 2];
    long last = Bytes.longAt(utf8, from + 24) & MASKS[WORDS * length + 3] | (long) length << 56;
    int slot =
        (int) ((first * SPREAD + second + 31 * (third + last)) * SPREAD >>> Long.SIZE - BITS);
    int at = WORDS * slot;
    Object value = values[slot];
    if (value != null
        && (keys[at] ^ first | keys[at + 1] ^ second | keys[at + 2] ^ third | keys[at + 3] ^ last)
            == 0) {
      credit = Math.min(PATIENCE, credit + 1);
      return value;
    }
    credit--;
    value = convert(utf8, from, to);
    values[slot] = value;
    keys[at] = first;
    keys[at + 1] = second;
    keys[at + 2] = third;
    keys[at + 3] = last;
    return value;
  }
}
