package org.mapwright.runtime.director;

import org.mapwright.runtime.report.Misses;
import org.mapwright.runtime.store.Bytes;

/**
 * A cursor over the receipts of one batch. A receipt is all that one root added to a run, in these
 * parts, each with its length.
 */
final class Receipt {
  /** The numbers of what it has read; see {@link Uses}. */
  static final int USES = 0;

  /** See {@link Counters}. */
  static final int COUNTS = 1;

  static final int HASHES = 2;
  static final int SERIALS = 3;
  static final int FATES = 4;
  static final int EVENTS = 5;

  /** Its entry in the {@link Directory}, if its type has any. */
  static final int ENTRY = 6;

  /** See {@link Misses}. */
  static final int MISSES = 7;

  /** For each structure that has rows of it: its number, and the length of those in its file. */
  static final int ROWS = 8;

  private final Bytes receipts;
  private final int[] starts = new int[ROWS + 2];
  private int start;

  private int number = -1;

/** Before the first receipt. */
Receipt(Bytes receipts) {
  this.receipts = receipts;
}

/** False at the end. */
  boolean advance() {
    number++;
start = starts[ROWS + 1];
    if (start < receipts.size()) {
      starts[0] = start;
      for (int part = 0; part <= ROWS; part++) {
        starts[part + 1] = from(part) + Bytes.intAt(array(), starts[part]);
      }
    }
    return exists();
  }

  boolean exists() {
    return start < receipts.size();
  }

  /** Its place among those of its batch. */
int number() {
  return number;
}

byte[] array() {
    return receipts.array();
  }

  int from(int part) {
    return starts[part] + Integer.BYTES;
  }

  int to(int part) {
    return starts[part + 1];
  }

  int length(int part) {
    return to(part) - from(part);
  }

  void copy(int part, Bytes out) {
    out.put(array(), from(part), length(part));
  }

  /** {@code place} is where it belongs among the new receipts. */
void keepIn(Patchwork all, int place) {
  all.keep(start, starts[ROWS + 1], place);
}
}
