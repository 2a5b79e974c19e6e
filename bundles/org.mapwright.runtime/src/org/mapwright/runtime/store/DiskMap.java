package org.mapwright.runtime.store;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A hash table from bytes to any number of values, outside the heap. One thread writes it; once
 * that is done, any number may read.
 */
public final class DiskMap {
  private static final int SLOT = 16;
  private static final int MOST_SLOTS = 1 << 26;
  private static final int LARGEST_SEGMENT = 1 << 26;

  /** An entry: the address of the key's previous entry, two lengths, the key, the value. */
  private static final int HEADER = 16;

  private final Regions regions;
  private final List<ByteBuffer> segments = new ArrayList<>();

  /** Open addressing. A slot is a hash and the address of that key's latest entry. */
  private List<ByteBuffer> pages;

  private long slots = 16;
  private long keys;

  public DiskMap(Regions regions) {
    this.regions = regions;
    this.pages = allocate(slots);
    segments.add(regions.region(256).position(1));
  }

  public boolean isEmpty() {
    return keys == 0;
  }

  /** Makes room for so many keys at once, which spares growing step by step. */
  public void expect(long count) {
    if (count > slots / 2) {
      rehash(Long.highestOneBit(count) * 4);
    }
  }

  public void add(byte[] key, byte[] value) {
    if (++keys > slots / 2) {
      rehash(slots * (slots < 1 << 20 ? 4 : 2));
    }
    long hash = hash(key);
    long slot = find(key, hash);
    long previous = address(pages, slot);
    if (previous != 0) {
      keys--;
    }
    ByteBuffer segment = segmentWith(HEADER + key.length + value.length);
    long address = (long) (segments.size() - 1) << 32 | segment.position();
    segment.putLong(previous).putInt(key.length).putInt(value.length).put(key).put(value);
    set(slot, hash, address);
  }

  public boolean contains(byte[] key) {
    return keys > 0 && address(pages, find(key, hash(key))) != 0;
  }

  /** The key's latest value. */
  public @Nullable ByteBuffer last(byte[] key) {
    long address = address(pages, find(key, hash(key)));
    return address == 0 ? null : value(address);
  }

  /** The key's values, in the order in which they were added. */
  public List<ByteBuffer> get(byte[] key) {
    List<ByteBuffer> values = new ArrayList<>(1);
    long address = address(pages, find(key, hash(key)));
    for (; address != 0; address = segment(address).getLong((int) address)) {
      values.add(value(address));
    }
    Collections.reverse(values);
    return values;
  }

  /** Visits every value, in the order in which they were added. */
  public Stream<ByteBuffer> values() {
    return IntStream.range(0, segments.size())
        .boxed()
        .flatMap(
            number -> {
              ByteBuffer segment = segments.get(number);
              return IntStream.iterate(
                      number == 0 ? 1 : 0,
                      at -> at < segment.position(),
                      at -> at + HEADER + segment.getInt(at + 8) + segment.getInt(at + 12))
                  .mapToObj(at -> value((long) number << 32 | at));
            });
  }

  private ByteBuffer value(long address) {
    ByteBuffer segment = segment(address);
    int at = (int) address;
    byte[] value = new byte[segment.getInt(at + 12)];
    segment.get(at + HEADER + segment.getInt(at + 8), value);
    return ByteBuffer.wrap(value).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static long hash(byte[] key) {
    KeyHash hash = new KeyHash();
    hash.add(key, 0, key.length);
    return hash.finish().high();
  }

  private long find(byte[] key, long hash) {
    for (long slot = hash & (slots - 1); ; slot = (slot + 1) & (slots - 1)) {
      long address = address(pages, slot);
      if (address == 0 || (hashAt(pages, slot) == hash && holds(address, key))) {
        return slot;
      }
    }
  }

  private boolean holds(long address, byte[] key) {
    ByteBuffer segment = segment(address);
    byte[] stored = new byte[segment.getInt((int) address + 8)];
    segment.get((int) address + HEADER, stored);
    return Arrays.equals(stored, key);
  }

  private ByteBuffer segment(long address) {
    return segments.get((int) (address >>> 32));
  }

  private ByteBuffer segmentWith(int room) {
    ByteBuffer last = segments.get(segments.size() - 1);
    if (last.remaining() < room) {
      int growth = last.capacity() < 1 << 20 ? last.capacity() : last.capacity() / 8;
      last =
          regions.region(
              Math.max(room, Math.min(LARGEST_SEGMENT - growth, last.capacity()) + growth));
      segments.add(last);
    }
    return last;
  }

  private static long hashAt(List<ByteBuffer> table, long slot) {
    return table.get((int) (slot / MOST_SLOTS)).getLong((int) (slot % MOST_SLOTS) * SLOT);
  }

  private static long address(List<ByteBuffer> table, long slot) {
    return table.get((int) (slot / MOST_SLOTS)).getLong((int) (slot % MOST_SLOTS) * SLOT + 8);
  }

  private void set(long slot, long hash, long address) {
    int at = (int) (slot % MOST_SLOTS) * SLOT;
    pages.get((int) (slot / MOST_SLOTS)).putLong(at, hash).putLong(at + 8, address);
  }

  private List<ByteBuffer> allocate(long count) {
    List<ByteBuffer> table = new ArrayList<>();
    for (long left = count; left > 0; left -= MOST_SLOTS) {
      table.add(regions.region((int) Math.min(left, MOST_SLOTS) * SLOT));
    }
    return table;
  }

  private void rehash(long newSlots) {
    List<ByteBuffer> old = pages;
    long oldSlots = slots;
    slots = newSlots;
    pages = allocate(slots);
    for (long from = 0; from < oldSlots; from++) {
      if (address(old, from) != 0) {
        long slot = hashAt(old, from) & (slots - 1);
        while (address(pages, slot) != 0) {
          slot = (slot + 1) & (slots - 1);
        }
        set(slot, hashAt(old, from), address(old, from));
      }
    }
  }
}
