package org.mapwright.runtime.store;

/**
 * Numbers of up to 60 bits and a sign in as few bytes as they need, with no branch on how many that
 * is: the lowest three bits say it. An instance is a cursor over some.
 */
public final class ShortNumbers {
  /** No number may be further from zero. */
  public static final long LARGEST = (1L << 60) - 1;

  private static final int LENGTH_BITS = 3;

  private byte[] array = new byte[0];
  private int at;
  private int end;

  public static Bytes put(Bytes out, long number) {
    long word = (number << 1 ^ number >> 63) << LENGTH_BITS;
    int more = (63 - Long.numberOfLeadingZeros(word | 1)) / Byte.SIZE;
    Bytes.setLong(out.room(Long.BYTES), out.size(), word | more);
    return out.resize(out.size() + 1 + more);
  }

  /** Appends the other's bytes from a place on, with their number before them. */
  public static Bytes putCounted(Bytes out, Bytes other, int from) {
    put(out, other.size() - from);
    return from == other.size() ? out : out.put(other.array(), from, other.size() - from);
  }

  /** The array must go on for seven bytes after the last number. */
  public ShortNumbers over(byte[] bytes, int from, int to) {
    array = bytes;
    at = from;
    end = to;
    return this;
  }

  public boolean hasNext() {
    return at < end;
  }

  public long next() {
    long word = Bytes.longAt(array, at);
    int more = (int) word & (1 << LENGTH_BITS) - 1;
    at += 1 + more;
    long folded = (word & -1L >>> 56 - Byte.SIZE * more) >>> LENGTH_BITS;
    return folded >>> 1 ^ -(folded & 1);
  }

  /** Where the next one starts. */
  public int position() {
    return at;
  }

  public void skip(int bytes) {
    at += bytes;
  }
}
