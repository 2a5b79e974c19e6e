package org.mapwright.runtime.director;

import org.mapwright.runtime.report.Misses;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.ShortNumbers;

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

  /** Each as its difference from the one before. */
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
  private final int[] starts = new int[ROWS + 1];
  private final int[] ends = new int[ROWS + 1];
  private final ShortNumbers numbers = new ShortNumbers();
  private int start;
  private int number = -1;

  /** Before the first receipt. */
  Receipt(Bytes receipts) {
    this.receipts = receipts;
    receipts.room(Long.BYTES);
  }

  void advance() {
    number++;
    start = ends[ROWS];
    numbers.over(array(), start, receipts.size());
    for (int part = 0; part <= ROWS && exists(); part++) {
      int length = (int) numbers.next();
      starts[part] = numbers.position();
      numbers.skip(length);
      ends[part] = numbers.position();
    }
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
    return starts[part];
  }

  int to(int part) {
    return ends[part];
  }

  /** Good until the next call. */
  ShortNumbers numbers(int part) {
    return numbers.over(array(), from(part), to(part));
  }

  int length(int part) {
    return to(part) - from(part);
  }

  void copy(int part, Bytes out) {
    if (length(part) > 0) {
      out.put(array(), from(part), length(part));
    }
  }

  /** {@code place} is where it belongs among the new receipts. */
  void keepIn(Patchwork all, int place) {
    all.keep(start, ends[ROWS], place);
  }
}
