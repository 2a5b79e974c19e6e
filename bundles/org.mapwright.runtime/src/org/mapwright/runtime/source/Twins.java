package org.mapwright.runtime.source;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Origin;
import org.mapwright.runtime.store.Bytes;

/** Finds the roots of a range again among those of the last run, wherever their rows now stand. */
final class Twins {
  private final RootRows now;
  private final RootRows then;

  /** For each export, the number of its parent's. */
  private final int[] parents;

  private @Nullable Map<ByteBuffer, Deque<Integer>> byCells;

  Twins(RootRows now, RootRows then, int[] parents) {
    this.now = now;
    this.then = then;
    this.parents = parents;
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

  /** Whether a root has the rows of its twin, under the same parents and in the same order. */
  boolean agree(int root, int twin, boolean inNumbers) {
    boolean same =
        now.size(root) == then.size(twin)
            && (!inNumbers
                || number(now, now.record(root, 0)) == number(then, then.record(twin, 0)));
    boolean deep = false;
    for (int i = 1; same && i < now.size(root); i++) {
      int ours = now.record(root, i);
      int theirs = then.record(twin, i);
      same = isAlike(ours, theirs, inNumbers);
      deep |= parents[level(now, ours)] > 0;
    }
    return same && (!deep || haveSameParents(root, twin));
  }

  private boolean isAlike(int ours, int theirs, boolean inNumbers) {
    int number = number(now, ours);
    int other = number(then, theirs);
    // The sign says whether the row is readable.
    return (inNumbers ? number == other : (number ^ other) >= 0)
        && level(now, ours) == level(then, theirs)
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

  private boolean haveSameParents(int root, int twin) {
    Map<Long, Integer> earlierNumbers = new HashMap<>();
    for (int i = 1; i < now.size(root); i++) {
      int ours = now.record(root, i);
      earlierNumbers.put(
          Origin.of(level(now, ours), Math.abs(number(now, ours))),
          Math.abs(number(then, then.record(twin, i))));
    }
    for (int i = 1; i < now.size(root); i++) {
      int ours = now.record(root, i);
      int above = parents[level(now, ours)];
      Integer parent = earlierNumbers.get(Origin.of(above, parent(now, ours)));
      if (above > 0 && !Objects.equals(parent, parent(then, then.record(twin, i)))) {
        return false;
      }
    }
    return true;
  }

  private static int number(RootRows rows, int record) {
    return Bytes.intAt(rows.records(), record + Integer.BYTES);
  }

  private static int level(RootRows rows, int record) {
    return Entry.level(rows.records(), record - Entry.RECORD);
  }

  private static int parent(RootRows rows, int record) {
    return Entry.parent(rows.records(), record - Entry.RECORD);
  }
}
