package org.mapwright.runtime.store;

import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Values;

/**
 * A 128-bit hash of some values, by the rounds of MurmurHash3. It takes the values as they are: a
 * library would need them as bytes first, which costs more than the hash.
 */
public final class KeyHash {
  private static final long C1 = 0x87c37b91114253d5L;
  private static final long C2 = 0x4cf5ad432745937fL;

  private long high;
  private long low;

  /** Equal values are one key only within one space. */
  public KeyHash start(int space) {
    high = space * C1;
    low = space * C2;
    return this;
  }

  public void add(@Nullable Object value) {
    if (value instanceof Long number) {
      addNumber(number);
    } else if (value == null) {
      round(0, 2);
    } else {
      text(value instanceof String text ? text : Values.text(Values.normal(value)));
    }
  }

  public void addNumber(long number) {
    round(number, 1);
  }

  /** Text in UTF-8, which does not hash as the same string does. */
  public void add(byte[] utf8, int from, int to) {
    int at = from;
    for (; to - at >= 2 * Long.BYTES; at += 2 * Long.BYTES) {
      round(Bytes.longAt(utf8, at), Bytes.longAt(utf8, at + Long.BYTES));
      low = Long.rotateLeft(low, 1); // So that no such round can pass for the last of a text.
    }
    // The last byte of the last round is free, and says how many of the others count.
    round(word(utf8, at, to), word(utf8, at + Long.BYTES, to) | (to - at + 1L) << 56);
  }

  /** Up to eight bytes, with zeros from {@code to} on. */
  public static long word(byte[] utf8, int at, int to) {
    if (at >= to) {
      return 0;
    }
    long word = at + Long.BYTES <= utf8.length ? Bytes.longAt(utf8, at) : lastBytes(utf8, at);
    return word & -1L >>> Byte.SIZE * Math.max(0, at + Long.BYTES - to);
  }

  private static long lastBytes(byte[] utf8, int from) {
    long word = 0;
    for (int at = utf8.length - 1; at >= from; at--) {
      word = word << Byte.SIZE | utf8[at] & 0xFF;
    }
    return word;
  }

  private void text(String text) {
    int length = text.length();
    round(length, 3);
    for (int at = 0; at < length; at += 8) {
      round(
          chars(text, at, Math.min(length, at + 4)), chars(text, at + 4, Math.min(length, at + 8)));
    }
  }

  private static long chars(String text, int from, int to) {
    long packed = 0;
    for (int at = from; at < to; at++) {
      packed = packed << Character.SIZE | text.charAt(at);
    }
    return packed;
  }

  private void round(long first, long second) {
    high =
        (Long.rotateLeft(high ^ Long.rotateLeft(first * C1, 31) * C2, 27) + low) * 5 + 0x52dce729;
    low =
        (Long.rotateLeft(low ^ Long.rotateLeft(second * C2, 33) * C1, 31) + high) * 5 + 0x38495ab5;
  }

  /** The lowest two bits are left free. */
  public KeyHash finish() {
    long first = mix(high + low);
    long second = mix(high + 2 * low);
    high = first + second;
    low = (high + second) & ~3L;
    return this;
  }

  /** Lets each bit change half of all. */
  public static long mix(long value) {
    long mixed = (value ^ value >>> 33) * 0xff51afd7ed558ccdL;
    mixed = (mixed ^ mixed >>> 33) * 0xc4ceb9fe1a85ec53L;
    return mixed ^ mixed >>> 33;
  }

  public long high() {
    return high;
  }

  public long low() {
    return low;
  }
}
