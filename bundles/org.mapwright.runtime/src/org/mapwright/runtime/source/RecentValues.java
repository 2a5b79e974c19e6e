package org.mapwright.runtime.source;

import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.value.Format;

/**
 * What the short cells of one column have lately converted to. Codes, currencies and standard texts
 * repeat, and are then neither decoded nor hashed again. A column that does not repeat gives up.
 */
final class RecentValues {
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
  private final long[] keys = new long[WORDS << BITS];
  private final @Nullable Object[] values = new Object[1 << BITS];
  private int credit = PATIENCE;

  RecentValues(Format format) {
    this.format = format;
  }

  boolean pays() {
    return credit >= 0;
  }

  @Nullable Object read(byte[] utf8, int from, int to) {
    int length = to - from;
    if (length >= WIDTH || from + WIDTH > utf8.length) {
      return format.read(utf8, from, to);
    }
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
    value = format.read(utf8, from, to);
    values[slot] = value;
    keys[at] = first;
    keys[at + 1] = second;
    keys[at + 2] = third;
    keys[at + 3] = last;
    return value;
  }
}
