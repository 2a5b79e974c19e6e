package org.mapwright.runtime.store;

import java.util.List;

/**
 * Deals pairs of numbers out to spools. All buffers are one array, as finding a buffer of its own
 * for each pair would wait for memory. One thread uses one instance.
 */
public final class PairBuckets {
  public static final int SIZE = 2 * Long.BYTES;

  /** Enough for a small run. */
  private static final int FIRST_SIZE = 1 << 8;

  private final List<Spool> spools;
  private final int fullSize;
  private final int[] sizes;
  private final Bytes block = new Bytes(0);
  private int size = FIRST_SIZE;
  private byte[] buffers;

  /** {@code fullSize} is the most bytes that wait for each spool. */
  public PairBuckets(List<Spool> spools, int fullSize) {
    this.spools = spools;
    this.fullSize = fullSize;
    this.sizes = new int[spools.size()];
    this.buffers = new byte[size * sizes.length];
  }

  public void add(int bucket, long first, long second) {
    if (sizes[bucket] == size) {
      makeRoom(bucket);
    }
    int at = bucket * size + sizes[bucket];
    sizes[bucket] += SIZE;
    Bytes.setLong(buffers, at, first);
    Bytes.setLong(buffers, at + Long.BYTES, second);
  }

  private void makeRoom(int full) {
    if (size == fullSize) {
      flush(full);
      return;
    }
    byte[] larger = new byte[fullSize * sizes.length];
    for (int bucket = 0; bucket < sizes.length; bucket++) {
      System.arraycopy(buffers, bucket * size, larger, bucket * fullSize, sizes[bucket]);
    }
    buffers = larger;
    size = fullSize;
  }

  private void flush(int bucket) {
    spools.get(bucket).add(block.resize(0).put(buffers, bucket * size, sizes[bucket]));
    sizes[bucket] = 0;
  }

  public void flush() {
    for (int bucket = 0; bucket < sizes.length; bucket++) {
      flush(bucket);
    }
  }
}
