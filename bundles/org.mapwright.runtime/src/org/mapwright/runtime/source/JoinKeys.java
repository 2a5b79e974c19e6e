package org.mapwright.runtime.source;

import org.mapwright.runtime.store.KeyHash;

/** The hashes of the keys of some rows. It serves batch after batch. */
final class JoinKeys {
  /** In place of the low half, where a key has a null. No hash is odd. */
  static final long NO_KEY = 1;

  long[] highs = new long[0];
  long[] lows = new long[0];

  private final ColumnCells[] parts;
  private final JoinFilter terms;
  private final KeyHash key = new KeyHash();

  /** A row that does not meet the terms has no key. */
  JoinKeys(ColumnCells[] parts, JoinFilter terms) {
    this.parts = parts;
    this.terms = terms;
  }

  /** Hashes the rows that the parts are at. */
  void hash(int count) {
    if (highs.length < count) {
      highs = new long[count + count / 8];
      lows = new long[highs.length];
    }
    int[] verdicts = terms.judge(count);
    for (int row = 0; row < count; row++) {
      boolean whole = verdicts[row] == JoinFilter.HOLDS;
      key.start(0);
      for (ColumnCells part : parts) {
        whole &= part.addTo(key, row);
      }
      highs[row] = key.finish().high();
      lows[row] = whole ? key.low() : NO_KEY;
    }
  }
}
