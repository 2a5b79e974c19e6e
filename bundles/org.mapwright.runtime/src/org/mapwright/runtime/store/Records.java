package org.mapwright.runtime.store;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Numbered lists of values that can be replaced, outside the heap once they are many. One thread.
 */
public final class Records {
  private static final int LARGEST_SEGMENT = 1 << 25;

  /** Before the values: the room that they have, and their length. */
  private static final int HEADER = 2 * Integer.BYTES;

  private final Regions regions;
  private final List<ByteBuffer> segments = new ArrayList<>();
  private final Longs addresses;
  private final Bytes buffer = new Bytes(256);

  public Records(Regions regions) {
    this.regions = regions;
    this.addresses = new Longs(regions, 0);
    segments.add(regions.region(256));
  }

  public int size() {
    return Math.toIntExact(addresses.size());
  }

  public List<@Nullable Object> get(int number) {
    long address = addresses.get(number);
    ByteBuffer segment = segments.get((int) (address >>> 32));
    int length = segment.getInt((int) address + Integer.BYTES);
    segment.get((int) address + HEADER, buffer.resize(0).room(length), 0, length);
    return ValueCodec.decode(buffer.resize(length).buffer());
  }

  /** Replaces a record or, with the next number, adds one. */
  public void set(int number, List<?> values) {
    buffer.resize(0);
    values.forEach(value -> ValueCodec.write(value, buffer));
    if (number == size()) {
      addresses.add(allocate(buffer.size()));
    }
    long address = addresses.get(number);
    if (segments.get((int) (address >>> 32)).getInt((int) address) < buffer.size()) {
      // With room to spare, a record that keeps growing is seldom moved.
      address = allocate(buffer.size() + buffer.size() / 4);
      addresses.set(number, address);
    }
    segments
        .get((int) (address >>> 32))
        .putInt((int) address + Integer.BYTES, buffer.size())
        .put((int) address + HEADER, buffer.array(), 0, buffer.size());
  }

  private long allocate(int room) {
    ByteBuffer last = segments.get(segments.size() - 1);
    if (last.remaining() < HEADER + room) {
      last =
          regions.region(
              Math.max(HEADER + room, 2 * Math.min(LARGEST_SEGMENT / 2, last.capacity())));
      segments.add(last);
    }
    int at = last.position();
    last.putInt(room).position(at + HEADER + room);
    return (long) (segments.size() - 1) << 32 | at;
  }
}
