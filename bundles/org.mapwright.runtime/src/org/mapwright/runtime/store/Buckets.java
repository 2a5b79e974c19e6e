package org.mapwright.runtime.store;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Deals records out to spools, with a small buffer for each. One thread uses one instance. */
public final class Buckets {
  /** Enough for a small run. A buffer that outgrows this gets its full size at once. */
  private static final int FIRST_SIZE = 256;

  private final List<Spool> spools;
  private final Bytes[] buffers;
  private final int blockSize;

  public Buckets(List<Spool> spools, int blockSize) {
    this.spools = spools;
    this.blockSize = blockSize;
    this.buffers = new Bytes[spools.size()];
    Arrays.setAll(buffers, bucket -> new Bytes(FIRST_SIZE));
  }

  public static List<Spool> spools(Scratch scratch, int count) {
    return Stream.generate(() -> new Spool(scratch)).limit(count).toList();
  }

  /** The buffer to which one whole record of about this size is to be appended. */
  public Bytes next(int bucket, int recordSize) {
    if (buffers[bucket].size() + recordSize > blockSize) {
      flush(bucket);
    }
    if (buffers[bucket].array().length == FIRST_SIZE
        && buffers[bucket].size() + recordSize > FIRST_SIZE) {
      buffers[bucket].room(blockSize - buffers[bucket].size());
    }
    return buffers[bucket];
  }

  private void flush(int bucket) {
    spools.get(bucket).add(buffers[bucket]);
    if (buffers[bucket].resize(0).array().length > 2 * blockSize) {
      buffers[bucket] = new Bytes(0);
    }
  }

  public void flush() {
    for (int bucket = 0; bucket < buffers.length; bucket++) {
      flush(bucket);
    }
  }
}
