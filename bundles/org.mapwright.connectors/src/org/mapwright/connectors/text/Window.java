package org.mapwright.connectors.text;

import java.io.IOException;
import java.io.InputStream;

/** The bytes of a stream that have been read and not yet taken. */
public final class Window {
  private static final int FIRST_SIZE = 1 << 16;

  private final InputStream in;
  private byte[] bytes = new byte[0];
  private int from;
  private int to;
  private long taken;
  private boolean drained;

  Window(InputStream in) {
    this.in = in;
  }

  /** Reads until this many bytes are at hand, and returns how many of them are. */
  public int fill(int wanted) throws IOException {
    // A run has all of its files open at once, so a small one must not hold much.
    while (to - from < wanted && !drained) {
      readUpTo(Math.min(wanted, Math.max(FIRST_SIZE, 4 * bytes.length)));
    }
    if (from == to && drained) {
      bytes = new byte[0];
      from = 0;
      to = 0;
    }
    return Math.min(wanted, to - from);
  }

  private void readUpTo(int size) throws IOException {
    int held = to - from;
    byte[] target = size > bytes.length ? new byte[size] : bytes;
    System.arraycopy(bytes, from, target, 0, held);
    bytes = target;
    from = 0;
    to = held + in.readNBytes(bytes, held, size - held);
    drained = to < size;
  }

  /** Valid until the next {@link #fill}. */
  public byte[] bytes() {
    return bytes;
  }

  public int from() {
    return from;
  }

  public void skip(int length) {
    from += length;
    taken += length;
  }

  /** Of the bytes read so far, from 0 to 1. */
  double shareTaken() {
    return from == to ? 1 : (double) taken / (taken + to - from);
  }
}
