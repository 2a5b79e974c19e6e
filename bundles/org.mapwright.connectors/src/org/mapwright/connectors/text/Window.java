package org.mapwright.connectors.text;

import java.io.IOException;
import java.io.InputStream;

/** The bytes of a stream that have been read and not yet taken. */
public final class Window {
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
    int held = to - from;
    if (held < wanted && !drained) {
      byte[] target = wanted > bytes.length ? new byte[wanted] : bytes;
      System.arraycopy(bytes, from, target, 0, held);
      bytes = target;
      from = 0;
      to = held + in.readNBytes(bytes, held, wanted - held);
      drained = to < wanted;
    }
    return Math.min(wanted, to - from);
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
