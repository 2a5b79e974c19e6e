package org.mapwright.runtime.source;

import org.mapwright.runtime.store.Bytes;

/**
 * A record of a {@link RowBlock}, and before it where the row belongs: a tag, the root's row number
 * and the parent's. The tag is negative, as no record's size is, and holds the number of the
 * export.
 */
final class Entry {
  static final int ROOT = 4;
  static final int PARENT = 8;
  static final int RECORD = 12;

  /** The row has an earlier entry, for another parent. */
  private static final int REPEAT = 1 << 30;

  private Entry() {}

  static int tag(int level, boolean repeat) {
    return Integer.MIN_VALUE | (repeat ? REPEAT : 0) | level;
  }

  /** Whether an entry starts here, and not a record that has not been dealt. */
  static boolean isOne(byte[] bytes, int at) {
    return Bytes.intAt(bytes, at) < 0;
  }

  static boolean isRepeat(int tag) {
    return (tag & REPEAT) != 0;
  }

  static int level(byte[] entries, int at) {
    return Bytes.intAt(entries, at) & REPEAT - 1;
  }

  static int root(byte[] entries, int at) {
    return Bytes.intAt(entries, at + ROOT);
  }

  static int parent(byte[] entries, int at) {
    return Bytes.intAt(entries, at + PARENT);
  }

  /** The number of the entry's own row. */
  static int row(byte[] entries, int at) {
    return Math.abs(Bytes.intAt(entries, at + RECORD + Integer.BYTES));
  }

  static int next(byte[] entries, int at) {
    return at + RECORD + Bytes.intAt(entries, at + RECORD);
  }
}
