package org.mapwright.runtime.store;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.mapwright.runtime.value.Refusal;

/** A growing array of bytes, written at its end. */
public final class Bytes {
  private static final VarHandle INT =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle LONG =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final int LARGEST = Integer.MAX_VALUE - 16;

  private byte[] array;
  private int size;

  public Bytes(int capacity) {
    array = new byte[capacity];
  }

  public static int intAt(byte[] array, int at) {
    return (int) INT.get(array, at);
  }

  public static long longAt(byte[] array, int at) {
    return (long) LONG.get(array, at);
  }

  public static void setLong(byte[] array, int at, long value) {
    LONG.set(array, at, value);
  }

  /** The backing array, valid until the next write. */
  public byte[] array() {
    return array;
  }

  public int size() {
    return size;
  }

  /** Cuts the content, or takes in bytes that were written straight into {@link #room}. */
  public Bytes resize(int newSize) {
    size = newSize;
    return this;
  }

  /** Drops the content, and takes a new array. */
  void reset(int capacity) {
    array = new byte[capacity];
    size = 0;
  }

  /** Makes room for more bytes, and returns the backing array. */
  public byte[] room(int more) {
    if (more > array.length - size) {
      grow(more);
    }
    return array;
  }

  private void grow(int more) {
    if ((long) size + more > LARGEST) {
      throw new Refusal("one root object has more than 2 GB of data, which is the limit");
    }

    array =
        Arrays.copyOf(
            array, (int) Math.min(LARGEST, Math.max((long) size + more, 2L * array.length)));
  }

  public Bytes putByte(int value) {
    room(1)[size++] = (byte) value;
    return this;
  }

  public Bytes putInt(int value) {
    INT.set(room(Integer.BYTES), size, value);
    size += Integer.BYTES;
    return this;
  }

  public void setInt(int at, int value) {
    INT.set(array, at, value);
  }

  public Bytes putLong(long value) {
    LONG.set(room(Long.BYTES), size, value);
    size += Long.BYTES;
    return this;
  }

  public Bytes putLongs(long first, long second) {
    byte[] out = room(2 * Long.BYTES);
    LONG.set(out, size, first);
    LONG.set(out, size + Long.BYTES, second);
    size += 2 * Long.BYTES;
    return this;
  }

  public Bytes put(byte[] source, int from, int length) {
    System.arraycopy(source, from, room(length), size, length);
    size += length;
    return this;
  }

  public Bytes put(byte[] source) {
    return put(source, 0, source.length);
  }

  /** Appends the other's bytes with their number before them. */
  public Bytes putCounted(Bytes other) {
    return putInt(other.size).put(other.array, 0, other.size);
  }

  /** Reads what {@link #putCounted} wrote. */
  public static Bytes counted(ByteBuffer in) {
    Bytes bytes = new Bytes(in.getInt());
    in.get(bytes.array);
    return bytes.resize(bytes.array.length);
  }

  public static int checksum(byte[] array, int from, int length) {
    CRC32C sum = new CRC32C();
    sum.update(array, from, length);
    return (int) sum.getValue();
  }

  public byte[] toArray() {
    return Arrays.copyOf(array, size);
  }

  public ByteBuffer buffer() {
    return ByteBuffer.wrap(array, 0, size).order(ByteOrder.LITTLE_ENDIAN);
  }
}
