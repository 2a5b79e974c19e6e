package org.mapwright.runtime.value;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads up to eight digits at once, with no branch that depends on their number. */
final class Digits {
  /** What stands for text that is not of the usual kind. */
  static final long NONE = -1;

  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ZEROS = 0x3030303030303030L;

  private Digits() {}

  /** One to eight digits. */
  static long plain(byte[] utf8, int from, int to) {
    return fits(from, to) ? value(ending(utf8, from, to)) : NONE;
  }

  /** Two digits; far below zero if they are none. */
  static int two(byte[] utf8, int at) {
    int tens = utf8[at] - '0';
    int ones = utf8[at + 1] - '0';
    return (tens | ones | 9 - tens | 9 - ones) < 0 ? -100_000 : 10 * tens + ones;
  }

  /** One to sixteen digits. */
  static long whole(byte[] utf8, int from, int to) {
    if (to - from <= Long.BYTES) {
      return plain(utf8, from, to);
    }
    long high = plain(utf8, from, to - Long.BYTES);
    long low = plain(utf8, to - Long.BYTES, to);
    return (high | low) < 0 ? NONE : high * 100_000_000 + low;
  }

  /**
   * As {@link #plain}, or up to six with the group's mark before the last three and no leading
   * zero.
   */
  static long grouped(byte[] utf8, int from, int to, int mark) {
    if (!fits(from, to)) {
      return NONE;
    }
    long word = ending(utf8, from, to);
    int length = to - from;
    // All bits are set if the mark is there.
    long marked = (word >>> 32 & 0xFF ^ mark & 0xFFFF_FFFFL) - 1 >> 63;
    long closed = word & 0xFFFF_FF00_0000_0000L | (word & 0xFFFF_FFFFL) << 8 | '0';
    long misplaced = marked & (length - 5 | 7 - length | utf8[from] - '1') >> 31;
    return value(closed & marked | word & ~marked) | misplaced;
  }

  private static boolean fits(int from, int to) {
    return to > from && to - from <= Long.BYTES && to >= Long.BYTES;
  }

  /** The text, with zeros before it. */
  private static long ending(byte[] utf8, int from, int to) {
    long own = -1L << Byte.SIZE * (Long.BYTES - (to - from));
    return (long) WORD.get(utf8, to - Long.BYTES) & own | ZEROS & ~own;
  }

  /** Each step joins all neighbouring groups of digits at once. */
  private static long value(long word) {
    long ones = word - ZEROS;
    if (((ones | word + 0x4646464646464646L) & 0x8080808080808080L) != 0) {
      return NONE;
    }
    long twos = ones * 10 + (ones >>> 8) & 0x00FF_00FF_00FF_00FFL;
    long fours = twos * 100 + (twos >>> 16) & 0x0000_FFFF_0000_FFFFL;
    return fours * 10_000 + (fours >>> 32) & 0xFFFF_FFFFL;
  }
}
