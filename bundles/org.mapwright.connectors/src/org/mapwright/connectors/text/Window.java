package org.mapwright.connectors.text;

import java.io.IOException;
import java.io.InputStream;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Spare;

/** The bytes of a stream that have been read and not yet taken. */
public final class Window {
  private static final int FIRST_SIZE = 1 << 16;

  private final InputStream in;
  private Bytes buffer = new Bytes(0);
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
      readUpTo(Math.min(wanted, Math.max(FIRST_SIZE, 4 * bytes().length)));
    }
    if (from == to && drained) {
      buffer = new Bytes(0);
      from = 0;
      to = 0;
    }
    return Math.min(wanted, to - from);
  }

  private void readUpTo(int size) throws IOException {
    int held = to - from;
    Bytes target = size > bytes().length ? new Bytes(size) : buffer;
    System.arraycopy(bytes(), from, target.array(), 0, held);
    buffer = target;
    from = 0;
    to = held + in.readNBytes(bytes(), held, size - held);
    drained = to < size;
  }

  /** Valid until the next {@link #fill}. */
  public byte[] bytes() {
    return buffer.array();
  }

  public int from() {
    return from;
  }

  public void skip(int length) {
    from += length;
    taken += length;
  }

  /** Takes the first bytes in a buffer of their own. Where they are most, it moves out instead. */
  Bytes lend(int length, Spare spare) {
    if (from > 0 || to > 2 * length) {
      Bytes copy = spare.take(length).put(bytes(), from, length);
      skip(length);
      return copy;
    }
    Bytes lent = buffer.resize(length);
    buffer = spare.take(drained ? to - length : to).put(lent.array(), length, to - length);
    to -= length;
    taken += length;
    return lent;
  }

  /** Of the bytes read so far, from 0 to 1. */
  double shareTaken() {
    return from == to ? 1 : (double) taken / (taken + to - from);
  }
}
