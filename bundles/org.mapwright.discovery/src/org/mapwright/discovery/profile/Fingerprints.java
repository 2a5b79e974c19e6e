package org.mapwright.discovery.profile;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The distinct hashes of a column's cells. Past its capacity it keeps those below a limit, which
 * are a fair sample, and the same one for equal values of any other column.
 */
final class Fingerprints {
  private static final int BUCKET_BITS = 10;
  private static final int BUCKETS = 1 << BUCKET_BITS;
  private static final int FEW = 1 << 13;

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

  /** Hashes are spread evenly, so two passes by their first bits leave little to compare. */
  private void sort() {
    if (size < FEW) {
      Arrays.sort(hashes, 0, size);
      return;
    }
    long[] dealt = new long[size];
    int shift = Long.SIZE - Long.numberOfLeadingZeros(limit) - BUCKET_BITS;
    int[] starts = deal(hashes, 0, size, dealt, shift);
    IntStream.range(0, BUCKETS)
        .parallel()
        .forEach(
            bucket -> {
              int[] runs =
                  deal(dealt, starts[bucket], starts[bucket + 1], hashes, shift - BUCKET_BITS);
              for (int run = 0; run < BUCKETS; run++) {
                Arrays.sort(hashes, runs[run], runs[run + 1]);
              }
            });
  }

  /**
   * Copies a range in the order of some of its bits. Returns where each bucket starts, and the last
   * ends.
   */
  private static int[] deal(long[] source, int from, int to, long[] target, int shift) {
    int[] starts = new int[BUCKETS + 1];
    starts[0] = from;
    for (int i = from; i < to; i++) {
      starts[((int) (source[i] >>> shift) & (BUCKETS - 1)) + 1]++;
    }
    for (int bucket = 0; bucket < BUCKETS; bucket++) {
      starts[bucket + 1] += starts[bucket];
    }
    int[] next = starts.clone();
    for (int i = from; i < to; i++) {
      target[next[(int) (source[i] >>> shift) & (BUCKETS - 1)]++] = source[i];
    }
    return starts;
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
    int there = 0;
    for (int i = 0; i < compared; i++) {
      there = other.seek(hashes[i], there);
      missing += there < other.size && other.hashes[there] == hashes[i] ? 0 : 1;
      if (missing > (1 - least) * compared) {
        return 0;
      }
    }
    return compared == 0 ? 0 : 1 - (double) missing / compared;
  }

  /**
   * The first place from a start whose hash is no less. Those of two columns lie close, as a rule.
   */
  private int seek(long hash, int start) {
    int step = 4;
    while (start + step < size && hashes[start + step - 1] < hash) {
      step *= 4;
    }
    int at = Arrays.binarySearch(hashes, start, Math.min(size, start + step), hash);
    return at < 0 ? -at - 1 : at;
  }
}
