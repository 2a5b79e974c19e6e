package org.mapwright.runtime.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Origin;
import org.mapwright.runtime.store.Bytes;

/** The entries of one range, grouped by root. Within a root they stay by export, then by row. */
final class RootRows {
  private static final int CACHE_LINE = 64;

  private final byte[] entries;
  private final int[] offsets;
  private final int[] starts;
  private final int roots;
  private final int bytes;
  private int[] levels = new int[64];

  /** Only keeps the compiler from dropping the reads that fetch the rest of each entry. */
  @SuppressWarnings("UnusedVariable")
  private int touched;

  private int compared;
  private int from;
  private int to;
  private @Nullable Map<Long, List<Integer>> byParent;

  RootRows(Deal.Range range, Bytes content) {
    entries = content.array();
    bytes = content.size();
    int[] counts = new int[range.last() - range.first() + 1];
    int total = 0;
    for (int at = 0; at < content.size(); at = Entry.next(entries, at)) {
      counts[Entry.root(entries, at) - range.first()]++;
      total++;
    }
    starts = new int[counts.length + 1];
    int found = 0;
    for (int root = 0; root < counts.length; root++) {
      int count = counts[root];
      counts[root] = starts[found];
      if (count > 0) {
        starts[found + 1] = starts[found] + count;
        found++;
      }
    }
    roots = found;
    offsets = new int[total];
    for (int at = 0; at < content.size(); at = Entry.next(entries, at)) {
      offsets[counts[Entry.root(entries, at) - range.first()]++] = at;
    }
  }

  int bytes() {
    return bytes;
  }

  int roots() {
    return roots;
  }

  byte[] entries() {
    return entries;
  }

  int row(int root) {
    return Entry.root(entries, offsets[starts[root]]);
  }

  /** Whether the others have a root with the same entries. Roots are asked for in their order. */
  boolean isSameIn(RootRows other, int root) {
    while (other.compared < other.roots && other.row(other.compared) < row(root)) {
      other.compared++;
    }
    int twin = other.compared;
    int count = starts[root + 1] - starts[root];
    boolean same = twin < other.roots && other.starts[twin + 1] - other.starts[twin] == count;
    for (int i = 0; i < count && same; i++) {
      int at = offsets[starts[root] + i];
      int otherAt = other.offsets[other.starts[twin] + i];
      same =
          Arrays.equals(
              entries,
              at,
              Entry.next(entries, at),
              other.entries,
              otherAt,
              Entry.next(other.entries, otherAt));
    }
    return same;
  }

  /** Turns to a root, and returns its own entry. */
  int select(int root) {
    from = starts[root];
    to = starts[root + 1];
    byParent = null;
    if (levels.length < to - from) {
      levels = new int[2 * (to - from)];
    }
    // The entries lie far apart. In a loop of its own, the processor fetches many at once.
    for (int i = from; i < to; i++) {
      levels[i - from] = Entry.level(entries, offsets[i]);
      touched += entries[Math.min(entries.length - 1, offsets[i] + CACHE_LINE)];
    }
    return offsets[from];
  }

  /** Visits the entries that an export directly under the root has. */
  void each(int level, IntConsumer action) {
    for (int i = from + 1; i < to; i++) {
      if (levels[i - from] == level) {
        action.accept(offsets[i]);
      }
    }
  }

  /** Visits the entries that a deeper export has under one row of its parent. */
  void each(int level, int parentRow, IntConsumer action) {
    if (byParent == null) {
      byParent = new HashMap<>();
      for (int i = from + 1; i < to; i++) {
        int at = offsets[i];
        long key = Origin.of(levels[i - from], Entry.parent(entries, at));
        byParent.computeIfAbsent(key, absent -> new ArrayList<>()).add(at);
      }
    }
    byParent.getOrDefault(Origin.of(level, parentRow), List.of()).forEach(action::accept);
  }
}
