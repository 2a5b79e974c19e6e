package org.mapwright.runtime.source;

import java.util.List;
import java.util.Optional;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.KeyHash;

/**
 * The roots' rows by the values that their children join on. Where this fits in memory, it links
 * the children in place of the export database, which would first need a copy of all their keys. A
 * slot is 96 bits of a key's hash, and the row's number.
 */
final class RootIndex {
  private static final int SLOT_BYTES = 16;

  /** Where very many roots share a key, the database does better. */
  private static final int LONGEST_PROBE = 256;

  private static final long ROW = 0xFFFF_FFFFL;
  private static final int AT_ONCE = 256;

  private final long[] slots;
  private final int mask;

  /** Whether any two roots may have one key. */
  private boolean shared;

  private RootIndex(int size) {
    slots = new long[2 * size];
    mask = size - 1;
  }

  /** Empty if the index would take more memory than this. */
  static Optional<RootIndex> of(StagedRows roots, List<Integer> columns, long memory) {
    long size = Long.highestOneBit(roots.rows() * 3 / 2 + 1) * 2;
    if (size * SLOT_BYTES > Math.min(memory, Integer.MAX_VALUE)) {
      return Optional.empty();
    }
    RootIndex index = new RootIndex((int) size);
    int[] cells = columns.stream().mapToInt(Integer::intValue).toArray();
    KeyHash key = new KeyHash();
    Bytes buffer = new Bytes(0);
    for (int block = 0; block < roots.spool().blocks(); block++) {
      SourceRow row = new SourceRow().over(roots.spool().read(block, buffer));
      while (row.advance()) {
        if (row.isReadable() && roots.hash(row, cells, key) && !index.add(key, row.number())) {
          return Optional.empty();
        }
      }
    }
    return Optional.of(index);
  }

  private boolean add(KeyHash key, int row) {
    for (int probe = 0; probe < LONGEST_PROBE; probe++) {
      int slot = 2 * (((int) key.high() + probe) & mask);
      shared |= slots[slot] == key.high();
      if (slots[slot + 1] == 0) {
        slots[slot] = key.high();
        slots[slot + 1] = (key.low() & ~ROW) | row;
        return true;
      }
    }
    return false;
  }

  /** Gives each of the hand's rows to the roots that it matches, or else to none. */
  void link(Hand hand, StagedRows children, int[] cells, int level) {
    SourceRow row = new SourceRow().over(hand.rows);
    KeyHash key = new KeyHash();
    int[] records = new int[AT_ONCE];
    long[] hashes = new long[2 * AT_ONCE];
    long[] firsts = new long[AT_ONCE];
    for (boolean more = true; more; ) {
      int count = 0;
      while (count < AT_ONCE && (more = row.advance())) {
        if (children.joins(row)) {
          boolean keyed = children.hash(row, cells, key);
          hashes[2 * count] = key.high();
          hashes[2 * count + 1] = keyed ? key.low() & ~ROW : ROW;
          records[count++] = row.start();
        } else {
          hand.add(row.start(), Hand.ASIDE, 0, level);
        }
      }
      // The slots lie far apart. In a loop of its own, the processor fetches many at once.
      for (int i = 0; i < count; i++) {
        firsts[i] = slots[2 * ((int) hashes[2 * i] & mask) + 1];
      }
      for (int i = 0; i < count; i++) {
        match(hand, records[i], level, hashes[2 * i], hashes[2 * i + 1], firsts[i]);
      }
    }
  }

  private void match(Hand hand, int record, int level, long high, long low, long first) {
    boolean orphan = true;
    int slot = (int) high & mask;
    for (long entry = first; entry != 0; entry = slots[2 * slot + 1]) {
      if ((entry & ~ROW) == low && slots[2 * slot] == high) {
        hand.add(record, (int) entry, (int) entry, level);
        if (!shared) {
          return;
        }
        orphan = false;
      }
      slot = (slot + 1) & mask;
    }
    if (orphan) {
      hand.add(record, Hand.ORPHAN, 0, level);
    }
  }
}
