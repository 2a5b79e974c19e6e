package org.mapwright.runtime.source;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Pipeline;

/**
 * The rows of a joined table in memory, by a hash of their keys. Each is a record with only the
 * cells that are needed after the join, and its fault as one more. Before that stand the low half
 * of the hash, where the previous record of the key is, and the row's state.
 */
final class JoinIndex {
  /** A bit of a state, beside those of the verdict of the {@link JoinFilter}. */
  static final int FAULTY = 4;

  private static final int STATE = 1;
  private static final int PREVIOUS = STATE + Integer.BYTES;
  private static final int HEAD = PREVIOUS + Long.BYTES;

  /** The first record, which stands for no row. */
  static final int NONE = HEAD;

  private static final long TAG = 0xFFFF_FFFF_0000_0000L;

  /** So far into a record is fetched with its head, which may lie in another line of the cache. */
  private static final int FIRST_CELLS = 24;

  private final JoinedTable table;
  private Bytes records = new Bytes(0);

  /** A slot is 32 bits of the high half of a key's hash, and where its last record is. */
  private final long[] slots;

  private final int mask;
  private boolean repeats;
  private int largest;

  /** The records of one block, and the high half of the hash of each. */
  private record Part(Bytes records, Bytes highs) {}

  /**
   * @throws Joiner.TooLarge if it would take more than this memory
   */
  JoinIndex(JoinedTable table, int threads, long memory) {
    this.table = table;
    long width = Long.highestOneBit(table.rows.rows() * 5 / 4 + 1) * 2;
    long left = Math.min(memory, Integer.MAX_VALUE / 2) - Long.BYTES * width;
    if (left <= 0) {
      throw new Joiner.TooLarge();
    }
    slots = new long[(int) width];
    mask = slots.length - 1;
    addNone();
    int blocks = table.rows.spool().blocks();
    int[] done = {0};
    Pipeline.<Part>run(
        threads,
        blocks,
        () -> new Worker()::read,
        part -> {
          makeRoom(part.records.size(), (double) ++done[0] / blocks, left);
          add(part);
          table.rows.spool().giveBack(part.records);
        });
    records.room(FIRST_CELLS);
  }

  /** Grows to what all records will take by the look of those so far, as doubling wastes much. */
  private void makeRoom(int more, double share, long memory) {
    long needed = (long) records.size() + more + FIRST_CELLS;
    if (needed > memory) {
      throw new Joiner.TooLarge();
    }
    if (needed > records.array().length) {
      int capacity = (int) Math.min(memory, (long) (needed * 1.125 / share));
      records = new Bytes(capacity).put(records.array(), 0, records.size());
    }
  }

  /** The memory that it takes. */
  long size() {
    return records.array().length + (long) Long.BYTES * slots.length;
  }

  private void addNone() {
    RowBlock none = new RowBlock(records.putLong(0).putInt(NONE).putByte(0));
    none.beginRow(0);
    IntStream.rangeClosed(0, table.width()).forEach(cell -> none.absent());
    none.endRow();
    ColumnBatch row = new ColumnBatch(table.rows);
    row.at(records.array(), new int[] {NONE}, 1);
    records.array()[NONE - STATE] = (byte) table.filter(row).judge(1)[0];
  }

  private void add(Part part) {
    int record = records.size() + HEAD;
    byte[] all = records.put(part.records.array(), 0, part.records.size()).array();
    for (int at = 0; at < part.highs.size(); at += Long.BYTES) {
      long high = Bytes.longAt(part.highs.array(), at);
      int slot = slot(high, low(record));
      if (slots[slot] != 0) {
        records.setInt(record - PREVIOUS, (int) slots[slot]);
        repeats = true;
      }
      slots[slot] = (high & TAG) | record;
      largest = Math.max(largest, Bytes.intAt(all, record));
      record += Bytes.intAt(all, record) + HEAD;
    }
  }

  private long low(int record) {
    return Bytes.longAt(records.array(), record - HEAD);
  }

  /** The slot of a key, or the free one that it would get. */
  private int slot(long high, long low) {
    int slot = (int) high & mask;
    while (slots[slot] != 0
        && (((slots[slot] ^ high) & TAG) != 0 || low((int) slots[slot]) != low)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  /** Finds the last record of each key, or {@link #NONE}. One for each thread. */
  Finder finder() {
    return new Finder();
  }

  /**
   * Slots and records lie far apart. Each is fetched in a loop that does nothing else, in which the
   * processor waits for many at once.
   */
  final class Finder {
    private int[] found = new int[0];

    /** The keys that have not come to their tag or to a free slot, and the slot that each is at. */
    private int[] open = new int[0];

    private long[] seen = new long[0];

    int[] find(JoinKeys keys, int count) {
      if (found.length < count) {
        found = ColumnBatch.room(found, count);
        open = new int[found.length];
        seen = new long[found.length];
      }
      for (int key = 0; key < count; key++) {
        open[key] = key;
      }
      for (int step = 0, left = count; left > 0; step++) {
        fetchSlots(keys.highs, step, left);
        left = sift(keys.highs, left);
      }
      fetchRecords(count);
      confirm(keys, count);
      return found;
    }

    private void fetchSlots(long[] highs, int step, int count) {
      for (int i = 0; i < count; i++) {
        seen[i] = slots[(int) highs[open[i]] + step & mask];
      }
    }

    /** Returns how many keys stay open. */
    private int sift(long[] highs, int count) {
      int left = 0;
      for (int i = 0; i < count; i++) {
        int key = open[i];
        found[key] = Math.max(NONE, (int) seen[i]);
        open[left] = key;
        left += (int) ((-((seen[i] ^ highs[key]) >>> Integer.SIZE) & -(int) seen[i]) >>> 63);
      }
      return left;
    }

    private void fetchRecords(int count) {
      byte[] all = records.array();
      for (int key = 0; key < count; key++) {
        seen[key] = Bytes.longAt(all, found[key] - HEAD);
        open[key] = all[found[key] + FIRST_CELLS];
      }
    }

    /** Two keys may have one tag. */
    private void confirm(JoinKeys keys, int count) {
      for (int key = 0; key < count; key++) {
        if (((seen[key] ^ keys.lows[key]) & (NONE - found[key]) >> 31) != 0) {
          found[key] = Math.max(NONE, (int) slots[slot(keys.highs[key], keys.lows[key])]);
        }
      }
    }
  }

  /** The record of the same key from the row before; {@link #NONE} if there is none. */
  int previous(int record) {
    return Bytes.intAt(records.array(), record - PREVIOUS);
  }

  int state(int record) {
    return records.array()[record - STATE];
  }

  byte[] records() {
    return records.array();
  }

  /** Whether any key has several rows. */
  boolean repeats() {
    return repeats;
  }

  /** The size of the largest record. */
  int largest() {
    return largest;
  }

  /** Makes the records of one block after the other. */
  private final class Worker {
    private final ColumnBatch rows = new ColumnBatch(table.rows);
    private final JoinKeys keys = table.keys(rows);
    private final JoinFilter filter = table.filter(rows);
    private final Bytes buffer = new Bytes(0);

    Part read(int block) {
      rows.over(table.rows.spool().read(block, buffer));
      @Nullable String[] faults = new String[rows.size()];
      rows.faults(table.plan.reading(), faults);
      int[] verdicts = filter.judge(rows.size());
      keys.hash(rows.size());
      RowBlock out = new RowBlock(table.rows.spool().file().spare().take(buffer.size()));
      Bytes highs = new Bytes(Long.BYTES * rows.size());
      for (int row = 0; row < rows.size(); row++) {
        // In an outer join, a row that fails its tests still counts as a partner.
        if (keys.lows[row] != JoinKeys.NO_KEY
            && (table.plan.outer() || (verdicts[row] & JoinFilter.FAILS) == 0)) {
          highs.putLong(keys.highs[row]);
          write(row, verdicts[row], faults[row], out);
        }
      }
      return new Part(out.bytes(), highs);
    }

    private void write(int row, int verdict, @Nullable String fault, RowBlock out) {
      out.bytes()
          .putLong(keys.lows[row])
          .putInt(NONE)
          .putByte(verdict | (fault == null ? 0 : FAULTY));
      out.beginRow(rows.number(row));
      for (int column = 0; column < table.width(); column++) {
        if (table.neededLater.get(column)) {
          rows.column(column).copy(row, out);
        } else {
          out.absent();
        }
      }
      out.cell(fault);
      out.endRow();
    }
  }
}
