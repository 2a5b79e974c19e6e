package org.mapwright.project.diff;

import java.util.Arrays;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.output.RawRow;
import org.mapwright.runtime.store.Bytes;

/** Rows in one array, which can be found by a hash and taken out. */
final class RowStore {
  private static final int NUMBER = 8;
  private static final int LENGTH = 16;

  /** A record has a hash, a row's number and its length before its bytes. */
  static final int HEAD = 20;

  private final Bytes records = new Bytes(0);
  private final RawRow row = new RawRow();

  /** For each row, where its record starts, or -1 once it is taken; and the next of its bucket. */
  private int[] starts = new int[64];

  private int[] next = new int[64];

  /** The first and the last row of each bucket, plus one. Rows of one key keep their order. */
  private int[] heads = new int[128];

  private int[] tails = new int[128];
  private int count;

  static void write(long hash, RawRow row, Bytes out) {
    row.copyTo(out.putLong(hash).putLong(row.number()).putInt(row.length()));
  }

  /** Moves a row to the record at a position, and returns the position of the next. */
  static int read(byte[] array, int at, RawRow row) {
    int end = at + HEAD + Bytes.intAt(array, at + LENGTH);
    row.moveTo(array, at + HEAD, end, Bytes.longAt(array, at + NUMBER));
    return end;
  }

  void add(long hash, RawRow added) {
    if (count == starts.length) {
      grow();
    }
    starts[count] = records.size();
    write(hash, added, records);
    link(count++);
  }

  private void grow() {
    starts = Arrays.copyOf(starts, 4 * count);
    next = new int[starts.length];
    heads = new int[2 * starts.length];
    tails = new int[heads.length];
    IntStream.range(0, count).filter(index -> starts[index] >= 0).forEach(this::link);
  }

  private void link(int index) {
    int bucket = bucket(Bytes.longAt(records.array(), starts[index]));
    next[index] = 0;
    if (heads[bucket] == 0) {
      heads[bucket] = index + 1;
    } else {
      next[tails[bucket] - 1] = index + 1;
    }
    tails[bucket] = index + 1;
  }

  private int bucket(long hash) {
    return (int) hash & (heads.length - 1);
  }

  /** Takes out the first row with this hash that fits. It is good until the next call. */
  @Nullable RawRow take(long hash, Predicate<RawRow> fits) {
    int bucket = bucket(hash);
    for (int previous = 0, link = heads[bucket];
        link != 0;
        previous = link, link = next[link - 1]) {
      if (Bytes.longAt(records.array(), starts[link - 1]) == hash) {
        read(records.array(), starts[link - 1], row);
        if (fits.test(row)) {
          unlink(bucket, previous, link);
          return row;
        }
      }
    }
    return null;
  }

  private void unlink(int bucket, int previous, int link) {
    starts[link - 1] = -1;
    if (previous == 0) {
      heads[bucket] = next[link - 1];
    } else {
      next[previous - 1] = next[link - 1];
    }
    tails[bucket] = tails[bucket] == link ? previous : tails[bucket];
  }

  /** With those that were taken. */
  int rows() {
    return count;
  }

  /** With those of the rows that were taken. */
  int bytes() {
    return records.size();
  }

  /** Hands over each row that is left, with its hash, and is empty then. */
  void drain(ObjLongConsumer<RawRow> action) {
    for (int index = 0; index < count; index++) {
      if (starts[index] >= 0) {
        read(records.array(), starts[index], row);
        action.accept(row, Bytes.longAt(records.array(), starts[index]));
      }
    }
    count = 0;
    records.resize(0);
    Arrays.fill(heads, 0);
  }
}
