package org.mapwright.runtime.output;

import org.jspecify.annotations.Nullable;

/**
 * The bytes that the short texts of one column have lately been written as. A column that does not
 * repeat gives up.
 */
final class RecentTexts {
  /** So many bytes are copied for any text, which is faster than copying a few exactly. */
  static final int WIDTH = 4 * Long.BYTES;

  private static final int BITS = 8;
  private static final int PATIENCE = 1 << 10;

  private final @Nullable String[] texts = new String[1 << BITS];

  /** The last byte of each is the length. */
  private final byte[] spellings = new byte[WIDTH << BITS];

  private int credit = PATIENCE;

  boolean mayHave(String text) {
    return credit >= 0 && text.length() < WIDTH;
  }

  /** Writes the text and returns its end, or returns -1 if it is not known. */
  int write(String text, byte[] out, int at) {
    int slot = slot(text);
    if (!text.equals(texts[slot])) {
      credit--;
      return -1;
    }
    credit = Math.min(PATIENCE, credit + 1);
    System.arraycopy(spellings, slot * WIDTH, out, at, WIDTH);
    return at + spellings[slot * WIDTH + WIDTH - 1];
  }

  void remember(String text, byte[] out, int from, int to) {
    if (to - from < WIDTH) {
      int slot = slot(text);
      texts[slot] = text;
      System.arraycopy(out, from, spellings, slot * WIDTH, to - from);
      spellings[slot * WIDTH + WIDTH - 1] = (byte) (to - from);
    }
  }

  private static int slot(String text) {
    return text.hashCode() * 0x9E3779B9 >>> Integer.SIZE - BITS;
  }
}
