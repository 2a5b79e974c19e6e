package org.mapwright.runtime.source;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.store.Bytes;

/** Finds the roots of a range again among those of the last run, wherever their rows now stand. */
final class Twins {
  private final RootRows now;
  private final RootRows then;

  private @Nullable Map<ByteBuffer, Deque<Integer>> byCells;

  Twins(RootRows now, RootRows then) {
    this.now = now;
    this.then = then;
  }

  /** The first earlier root from this one on that has the root's own cells; or else -1. */
  int find(int root, int from) {
    if (from < then.roots() && haveSameCells(now.record(root, 0), then.record(from, 0))) {
      return from;
    }
    if (byCells == null) {
      byCells = new HashMap<>();
      for (int each = from; each < then.roots(); each++) {
        byCells.computeIfAbsent(cells(then, each), key -> new ArrayDeque<>(1)).add(each);
      }
    }
    Deque<Integer> alike = byCells.getOrDefault(cells(now, root), new ArrayDeque<>(0));
    while (!alike.isEmpty() && alike.getFirst() < from) {
      alike.removeFirst();
    }
    return alike.isEmpty() ? -1 : alike.getFirst();
  }

  private static ByteBuffer cells(RootRows rows, int root) {
    int at = rows.record(root, 0);
    return ByteBuffer.wrap(
        rows.records(), at + RowBlock.HEADER, Bytes.intAt(rows.records(), at) - RowBlock.HEADER);
  }

  /**
   * Whether a root has the rows of its twin, in the same order. Their cells then give them the same
   * parents.
   */
  boolean agree(int root, int twin, boolean inNumbers) {
    boolean same =
        now.size(root) == then.size(twin)
            && (!inNumbers || now.number(now.record(root, 0)) == then.number(then.record(twin, 0)));
    for (int i = 1; same && i < now.size(root); i++) {
      same = isAlike(now.record(root, i), then.record(twin, i), inNumbers);
    }
    return same;
  }

  private boolean isAlike(int ours, int theirs, boolean inNumbers) {
    int number = now.number(ours);
    int other = then.number(theirs);
    // The sign says whether the row is readable.
    return (inNumbers ? number == other : (number ^ other) >= 0)
        && now.level(ours) == then.level(theirs)
        && haveSameCells(ours, theirs);
  }

  private boolean haveSameCells(int ours, int theirs) {
    return Arrays.equals(
        now.records(),
        ours + RowBlock.HEADER,
        ours + Bytes.intAt(now.records(), ours),
        then.records(),
        theirs + RowBlock.HEADER,
        theirs + Bytes.intAt(then.records(), theirs));
  }
}
