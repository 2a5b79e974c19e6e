package org.mapwright.runtime.store;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Large buffers that are used again, as fresh memory costs more than the work done in it. */
public final class Spare {
  private static final int SMALLEST = 1 << 12;

  private final List<Bytes> buffers = new ArrayList<>();

  /** What is left of the share of the heap that idle buffers may take. */
  private long room = Runtime.getRuntime().maxMemory() / 16;

  /** An empty buffer for about so many bytes: the smallest that holds them, or else a new one. */
  public Bytes take(long expected) {
    Bytes idle = expected < SMALLEST ? null : smallest(expected);
    return idle == null
        ? new Bytes((int) Math.min(1 << 30, expected + expected / 8))
        : idle.resize(0);
  }

  private synchronized @Nullable Bytes smallest(long expected) {
    int best = -1;
    long bestSize = 4 * expected;
    for (int i = 0; i < buffers.size(); i++) {
      int size = buffers.get(i).array().length;
      if (size >= expected && size < bestSize) {
        best = i;
        bestSize = size;
      }
    }
    room += best < 0 ? 0 : bestSize;
    return best < 0 ? null : buffers.remove(best);
  }

  public synchronized void give(Bytes buffer) {
    int size = buffer.array().length;
    if (size >= SMALLEST) {
      buffers.add(buffer);
      for (room -= size; room < 0; ) {
        room += buffers.remove(0).array().length;
      }
    }
  }
}
