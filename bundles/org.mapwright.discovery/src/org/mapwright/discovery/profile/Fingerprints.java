package org.mapwright.discovery.profile;

import java.util.Arrays;

/**
 * The distinct hashes of a column's cells. Past its capacity it keeps those below a limit, which
 * are a fair sample, and the same one for equal values of any other column.
 */
final class Fingerprints {
  private static final int BUCKET_BITS = 11;

  private final int capacity;
  private long[] hashes = new long[16];
  private int size;
  private long limit = Long.MAX_VALUE;
  private boolean repeats;

  Fingerprints(int capacity) {
    this.capacity = capacity;
  }

  void add(long hash, long count) {
    repeats |= count > 1;
    long positive = hash >>> 1;
    if (size == hashes.length) {
      makeRoom();
    }
    if (positive <= limit) {
      hashes[size++] = positive;
    }
  }

  private void makeRoom() {
    if (size < capacity) {
      hashes = Arrays.copyOf(hashes, Math.min(capacity, 2 * size));
      return;
    }
    settle();
    if (size > capacity / 4 * 3) {
      keep(capacity / 2);
    }
  }

  /** Sorts the hashes, and drops the repeated ones. */
  void settle() {
    sort();
    int distinct = 0;
    for (int i = 0; i < size; i++) {
      if (distinct == 0 || hashes[i] != hashes[distinct - 1]) {
        hashes[distinct++] = hashes[i];
      }
    }
    repeats |= distinct < size;
    size = distinct;
  }

  /**
   * Hashes are spread evenly, so one pass by their first bits leaves runs that fit the processor's
   * cache.
   */
  private void sort() {
    int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(limit) - BUCKET_BITS);
    int[] next = new int[(1 << BUCKET_BITS) + 1];
    for (int i = 0; i < size; i++) {
      next[(int) (hashes[i] >>> shift) + 1]++;
    }
    for (int bucket = 1; bucket < next.length; bucket++) {
      next[bucket] += next[bucket - 1];
    }
    long[] dealt = new long[hashes.length];
    for (int i = 0; i < size; i++) {
      dealt[next[(int) (hashes[i] >>> shift)]++] = hashes[i];
    }
    for (int bucket = 0; bucket < next.length - 1; bucket++) {
      Arrays.sort(dealt, bucket == 0 ? 0 : next[bucket - 1], next[bucket]);
    }
    hashes = dealt;
  }

  private void keep(int most) {
    if (size > most) {
      size = most;
      limit = hashes[most - 1];
    }
  }

  /** Gives back the memory for all but so many. Only after {@link #settle}, as all that follows. */
  void shrink(int most) {
    keep(most);
    hashes = Arrays.copyOf(hashes, size);
  }

  boolean isExact() {
    return limit == Long.MAX_VALUE;
  }

  boolean repeats() {
    return repeats;
  }

  long distinct() {
    return isExact() ? size : Math.round(size * ((double) Long.MAX_VALUE / limit));
  }

  /**
   * The share of this column's values that the other has too; 0 as soon as it must be less than the
   * least.
   */
  double shareIn(Fingerprints other, double least) {
    int at = Arrays.binarySearch(hashes, 0, size, other.limit);
    int compared = at < 0 ? -at - 1 : at + 1;
    int missing = 0;
    for (int i = 0; i < compared; i++) {
      missing += Arrays.binarySearch(other.hashes, 0, other.size, hashes[i]) < 0 ? 1 : 0;
      if (missing > (1 - least) * compared) {
        return 0;
      }
    }
    return compared == 0 ? 0 : 1 - (double) missing / compared;
  }
}
