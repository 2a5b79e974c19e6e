package org.mapwright.runtime.source;

import org.mapwright.runtime.engine.PlainJoin;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.KeyHash;

/**
 * The rows of a joined table in memory, by a hash of their keys. Those of one key keep their order.
 */
final class JoinIndex {
  private static final long RECORD = 0xFFFF_FFFFL;
  private static final int BYTES_PER_ROW = 80;

  /** Half a line of the processor's cache, as a record may start anywhere in one. */
  private static final int LINE = 32;

  /** Each after four bytes that say where the next of its key is; 0 if there is none. */
  private final Bytes records;

  /** A slot is 96 bits of a key's hash, and where its first record is. */
  private final long[] slots;

  private final int mask;

  static long size(StagedRows table) {
    return table.spool().bytes() + BYTES_PER_ROW * table.rows();
  }

  /**
   * Rows that fail their tests are left out, unless the join is outer: there they still count as
   * partners.
   */
  JoinIndex(StagedRows table, PlainJoin.Input plan) {
    int size = Integer.highestOneBit((int) (table.rows() * 3 / 2 + 1)) * 2;
    records = new Bytes((int) (table.spool().bytes() + Integer.BYTES * table.rows() + 2 * LINE));
    slots = new long[2 * size];
    mask = size - 1;
    int[] lasts = new int[size];
    int[] keys = plan.keys().stream().mapToInt(Integer::intValue).toArray();
    JoinInput input = new JoinInput(table, plan);
    KeyHash key = new KeyHash();
    Bytes block = new Bytes(0);
    for (int number = 0; number < table.spool().blocks(); number++) {
      input.cells.over(table.spool().read(number, block));
      while (input.advance()) {
        boolean joins = plan.outer() || input.passes();
        key.start(0);
        for (int i = 0; joins && i < keys.length; i++) {
          joins = input.addTo(key, keys[i]);
        }
        if (joins) {
          add(key.finish(), block.array(), input.cells.start(), lasts);
        }
      }
    }
  }

  private void add(KeyHash key, byte[] block, int start, int[] lasts) {
    int at = records.putInt(0).size();
    records.put(block, start, Bytes.intAt(block, start));
    int slot = slot(key.high(), key.low());
    if (slots[2 * slot + 1] == 0) {
      slots[2 * slot] = key.high();
      slots[2 * slot + 1] = (key.low() & ~RECORD) | at;
    } else {
      records.setInt(lasts[slot] - Integer.BYTES, at);
    }
    lasts[slot] = at;
  }

  private int slot(long high, long low) {
    int slot = (int) high & mask;
    while (slots[2 * slot + 1] != 0
        && (slots[2 * slot] != high || ((slots[2 * slot + 1] ^ low) & ~RECORD) != 0)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  /** Where the first record of a key is; 0 if it has none. */
  int first(long high, long low) {
    return (int) slots[2 * slot(high, low) + 1];
  }

  /**
   * Finds the {@link #first} records of some keys, and brings them into the cache. They lie far
   * apart, and in loops without branches the processor fetches many at once. The result only keeps
   * the reads alive.
   */
  long fetch(long[] hashes, int[] found, int count) {
    long sum = 0;
    for (int i = 0; i < count; i++) {
      int slot = (int) hashes[2 * i] & mask;
      sum += slots[2 * slot] + slots[2 * (slot + 1 & mask) + 1];
    }
    for (int i = 0; i < count; i++) {
      found[i] = first(hashes[2 * i], hashes[2 * i + 1]);
    }
    byte[] array = records.array();
    for (int i = 0; i < count; i++) {
      sum += array[found[i]] + array[found[i] + LINE];
    }
    return sum;
  }

  /** Moves a cursor to a record, and returns where the next of its key is. */
  int visit(int record, SourceRow cursor) {
    cursor.moveTo(records.array(), record);
    return Bytes.intAt(records.array(), record - Integer.BYTES);
  }
}
