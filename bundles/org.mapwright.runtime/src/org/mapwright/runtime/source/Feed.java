package org.mapwright.runtime.source;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Item;

/** Root objects of one type, in batches that threads can work on side by side. */
public interface Feed {
  int batches();

  /** How many roots to make room for. */
  default long mostRoots() {
    return 0;
  }

  /** Tells a batch from the others, from run to run; -1 for one that has no roots. */
  default int id(int batch) {
    return -1;
  }

  /** Whether all rows are those of the last run, from the same lines. */
  default boolean isUnchanged() {
    return false;
  }

  /** Whether any row matches several parents. */
  default boolean repeatsRows() {
    return false;
  }

  /** For one thread. A batch is good until the next is loaded. */
  IntFunction<Batch> loader(Context context);

  /** Some roots, in order, or some rows that belong to no root. */
  interface Batch {
    int size();

    /** A new object with its external fields and children, not mapped yet. */
    Item export(int index);

    /** The size of its rows, to which that of its results is mostly in proportion. */
    default long bytes() {
      return size();
    }

    /** The number of a root's own row. */
    default int row(int index) {
      return index;
    }

    /** Whether a root has just the rows that it had in the last run, with the same numbers. */
    default boolean isUnchanged(int index) {
      return false;
    }

    /** For rows that belong to no root: what the row's parent would have had as its key. */
    default @Nullable Orphan orphan(int index) {
      return null;
    }
  }

  /** A child's row with no parent, and the object that holds its events. */
  record Orphan(Item item, String key, Fate fate) {}
}
