package org.mapwright.runtime.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Origin;
import org.mapwright.runtime.store.Bytes;

/** The rows of one range, grouped by root. Within a root they stay by export, then by row. */
final class RootRows {
  /** How many entries are fetched ahead. */
  private static final int AHEAD = 64;

  /** Three reads this far apart fetch a short entry, and what is read past the end of its cells. */
  private static final int STRIDE = 52;

  private final byte[] records;
  private final int bytes;

  /** Where each record is; the roots' own alone, if they have not been dealt. */
  private int[] offsets = new int[0];

  /** For each root, the first of its offsets. */
  private int[] starts = new int[0];

  private int roots;
  private int fetched;

  /** Only keeps the compiler from dropping the reads that fetch the entries. */
  @SuppressWarnings("UnusedVariable")
  private int touched;

  private int from;
  private int to;
  private @Nullable Map<Long, List<Integer>> byParent;

  RootRows(Deal.Range range, Bytes content) {
    records = content.array();
    bytes = content.size();
    if (Entry.isOne(records, 0)) {
      group(range);
    } else {
      list(content);
    }
  }

  /** For roots that have not been dealt. */
  RootRows(Bytes content) {
    records = content.array();
    bytes = content.size();
    list(content);
  }

  private void group(Deal.Range range) {
    int[] counts = new int[range.last() - range.first() + 1];
    offsets = new int[count(counts, range.first())];
    starts = new int[counts.length + 1];
    for (int root = 0; root < counts.length; root++) {
      int count = counts[root];
      counts[root] = starts[roots];
      if (count > 0) {
        starts[roots + 1] = starts[roots] + count;
        roots++;
      }
    }
    place(counts, range.first());
  }

  private int count(int[] counts, int first) {
    int total = 0;
    for (int at = 0; at < bytes; at = Entry.next(records, at)) {
      counts[Entry.root(records, at) - first]++;
      total++;
    }
    return total;
  }

  private void place(int[] next, int first) {
    for (int at = 0; at < bytes; at = Entry.next(records, at)) {
      offsets[next[Entry.root(records, at) - first]++] = at + Entry.RECORD;
    }
  }

  private void list(Bytes content) {
    offsets = new int[1 << 10];
    for (SourceRow row = new SourceRow().over(content); row.advance(); ) {
      if (roots == offsets.length) {
        offsets = Arrays.copyOf(offsets, 4 * roots);
      }
      offsets[roots] = row.start();
      roots += row.isReadable() ? 1 : 0;
    }
    starts = new int[roots + 1];
    Arrays.setAll(starts, root -> root);
  }

  int bytes() {
    return bytes;
  }

  int roots() {
    return roots;
  }

  byte[] records() {
    return records;
  }

  /** How many rows a root has, its own included. */
  int size(int root) {
    return starts[root + 1] - starts[root];
  }

  /** Where one of those is. The root's own comes first. */
  int record(int root, int index) {
    return offsets[starts[root] + index];
  }

  /** The number of a record's row; negative if that is unreadable. */
  int number(int record) {
    return RowBlock.number(records, record);
  }

  /** The export of a record that is not a root's own. */
  int level(int record) {
    return Entry.level(records, record - Entry.RECORD);
  }

  /** Turns to a root, and returns its own record. */
  int select(int root) {
    from = starts[root];
    to = starts[root + 1];
    byParent = null;
    if (to > fetched && to > from + 1) {
      fetch(Math.max(from, fetched), Math.min(offsets.length, to + AHEAD));
    }
    return offsets[from];
  }

  /** The entries lie far apart. In a loop of its own, the processor fetches many at once. */
  private void fetch(int first, int end) {
    int last = records.length - 1;
    int sum = 0;
    for (int i = first; i < end; i++) {
      int at = offsets[i] - Entry.RECORD;
      sum +=
          records[at]
              + records[Math.min(last, at + STRIDE)]
              + records[Math.min(last, at + 2 * STRIDE)];
    }
    touched += sum;
    fetched = end;
  }

  /** The number of rows of the current root. */
  int size() {
    return to - from;
  }

  /** Where one of those is, if it is of this export; or else -1. */
  int recordOf(int level, int index) {
    int record = offsets[from + index];
    return level(record) == level ? record : -1;
  }

  /** The records that a deeper export has under one row of its parent. */
  List<Integer> under(int level, int parentRow) {
    if (byParent == null) {
      byParent = new HashMap<>();
      for (int i = from + 1; i < to; i++) {
        long key = Origin.of(level(offsets[i]), Entry.parent(records, offsets[i] - Entry.RECORD));
        byParent.computeIfAbsent(key, absent -> new ArrayList<>()).add(offsets[i]);
      }
    }
    return byParent.getOrDefault(Origin.of(level, parentRow), List.of());
  }
}
