package org.mapwright.runtime.output;

import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.store.Bytes;

/**
 * The bytes that the short texts of one column have lately been written as. A column that does not
 * repeat gives up.
 */
final class RecentTexts {
  private static final int WORDS = 4;

  /** So many bytes are copied for any text, which is faster than copying a few exactly. */
  static final int WIDTH = WORDS * Long.BYTES;

  private static final int BITS = 8;
  private static final int PATIENCE = 1 << 10;

  private final @Nullable String[] texts = new String[1 << BITS];

  /** They spare a look at a text that has long left the processor's cache. */
  private final int[] hashes = new int[1 << BITS];

  /** The last byte of each is the length. */
  private final long[] spellings = new long[WORDS << BITS];

  private int credit = PATIENCE;

  /** Writes the text and returns its end, or returns -1 if it is not known. */
  int write(String text, byte[] out, int at) {
    if (credit < 0 || text.length() >= WIDTH) {
      return -1;
    }
    int slot = slot(text);
    if (hashes[slot] != text.hashCode() || !text.equals(texts[slot])) {
      credit--;
      return -1;
    }
    credit = Math.min(PATIENCE, credit + 1);
    long last = spellings[WORDS * slot + 3];
    Bytes.setLong(out, at + 24, last);
    Bytes.setLong(out, at + 16, spellings[WORDS * slot + 2]);
    Bytes.setLong(out, at + 8, spellings[WORDS * slot + 1]);
    Bytes.setLong(out, at, spellings[WORDS * slot]);
    return at + (int) (last >>> 56);
  }

  /** The bytes must go on for {@link #WIDTH} from the text's start. */
  void remember(String text, byte[] out, int from, int to) {
    if (to - from < WIDTH && credit >= 0) {
      int slot = slot(text);
      texts[slot] = text;
      hashes[slot] = text.hashCode();
      for (int word = 0; word < WORDS; word++) {
        spellings[WORDS * slot + word] = Bytes.longAt(out, from + word * Long.BYTES);
      }
      spellings[WORDS * slot + 3] =
          spellings[WORDS * slot + 3] << 8 >>> 8 | (long) (to - from) << 56;
    }
  }

  private static int slot(String text) {
    return text.hashCode() * 0x9E3779B9 >>> Integer.SIZE - BITS;
  }
}
