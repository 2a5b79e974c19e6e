package org.mapwright.runtime.store;

/**
 * Looks at the eight bytes of a word at once. A result has the top bit set in each byte that fits.
 */
public final class Words {
  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long LOW_BITS = 0x7F7F7F7F7F7F7F7FL;

  private Words() {}

  public static long matches(long word, int wanted) {
    return below(word ^ wanted * EACH_BYTE, 1);
  }

  /** The limit is at most 128. */
  public static long below(long word, int limit) {
    return ~((word & LOW_BITS) + (0x80 - limit) * EACH_BYTE | word | LOW_BITS);
  }

  public static long beyondAscii(long word) {
    return word & ~LOW_BITS;
  }

  /** The place of the first byte that fits; 8 if none does. */
  public static int first(long result) {
    return Long.numberOfTrailingZeros(result) >>> 3;
  }
}
