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
  private static final long UNREADABLE = 1;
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
    for (int block = 0; block < roots.spool().blocks(); block++) {
      Bytes records = roots.spool().borrow(block, block + 1);
      Keys keys = index.new Keys(roots, cells, records);
      while (keys.fetch()) {
        if (!index.addAll(keys)) {
          return Optional.empty();
        }
      }
      roots.spool().giveBack(records);
    }
    return Optional.of(index);
  }

  /** The hashes of some rows of a block at a time, with their slots brought into the cache. */
  private final class Keys {
    final Bytes block;
    final int[] records = new int[AT_ONCE];

    /** The second word is {@link #ROW} for a null, and {@link #UNREADABLE} for no key at all. */
    final long[] hashes = new long[2 * AT_ONCE];

    final long[] firsts = new long[AT_ONCE];
    int count;
    private final StagedRows rows;
    private final int[] cells;
    private final SourceRow row;
    private final KeyHash key = new KeyHash();

    Keys(StagedRows rows, int[] cells, Bytes block) {
      this.rows = rows;
      this.cells = cells;
      this.block = block;
      this.row = new SourceRow().over(block);
    }

    /** False at the end of the block. */
    boolean fetch() {
      count = 0;
      while (count < AT_ONCE && row.advance()) {
        hash();
      }
      // The slots lie far apart. In a loop of its own, the processor fetches many at once.
      for (int i = 0; i < count; i++) {
        int slot = (int) hashes[2 * i] & mask;
        firsts[i] = slots[2 * slot + 1];
        // A slot can lie across two lines of the cache, and the next is often needed too.
        touched += slots[2 * slot] + slots[2 * (slot + 1 & mask) + 1];
      }
      return count > 0;
    }

    private void hash() {
      long low =
          !rows.joins(row) ? UNREADABLE : rows.hash(row, cells, key) ? key.low() & ~ROW : ROW;
      hashes[2 * count] = key.high();
      hashes[2 * count + 1] = low;
      records[count++] = row.start();
    }

    /** Only keeps the compiler from dropping the reads of the next slots. */
    @SuppressWarnings("UnusedVariable")
    private long touched;
  }

  private boolean addAll(Keys keys) {
    for (int i = 0; i < keys.count; i++) {
      int row = Bytes.intAt(keys.block.array(), keys.records[i] + Integer.BYTES);
      long low = keys.hashes[2 * i + 1];
      // An unreadable row, whose number is negative, is no root.
      if (row > 0 && (low & ROW) == 0 && !add(keys.hashes[2 * i], low | row)) {
        return false;
      }
    }
    return true;
  }

  private boolean add(long high, long entry) {
    for (int probe = 0; probe < LONGEST_PROBE; probe++) {
      int slot = 2 * (((int) high + probe) & mask);
      shared |= slots[slot] == high;
      if (slots[slot + 1] == 0) {
        slots[slot] = high;
        slots[slot + 1] = entry;
        return true;
      }
    }
    return false;
  }

  /** Gives each of the hand's rows to the roots that it matches, or else to none. */
  void link(Hand hand, StagedRows children, int[] cells, int level) {
    Keys keys = new Keys(children, cells, hand.rows);
    while (keys.fetch()) {
      matchAll(hand, keys, level);
    }
  }

  private void matchAll(Hand hand, Keys keys, int level) {
    for (int i = 0; i < keys.count; i++) {
      match(
          hand, keys.records[i], level, keys.hashes[2 * i], keys.hashes[2 * i + 1], keys.firsts[i]);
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
      hand.add(record, low == UNREADABLE ? Hand.ASIDE : Hand.ORPHAN, 0, level);
    }
  }
}
