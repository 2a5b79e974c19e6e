package org.mapwright.runtime.source;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.Passage;
import org.mapwright.runtime.store.Pipeline;

/** Root objects of one type, in batches that threads can work on side by side. */
public interface Feed {
  int batches();

  /** Works on the batches side by side, by their numbers, as {@link Pipeline} does. */
  default <R> void run(int threads, Supplier<Function<Integer, R>> workers, Consumer<R> sink) {
    Pipeline.run(threads, batches(), workers, sink);
  }

  /** How much of {@link #batches} is behind it once so many are done. */
  default double progress(int done) {
    return done;
  }

  /** Null unless the roots only pass on the {@link Batch#columns} of their rows. */
  default @Nullable Passage passage() {
    return null;
  }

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

  /** The tables each of whose rows is in just one of its batches, and in no other feed. */
  default List<StagedRows> ownTables() {
    return List.of();
  }

  /** For one thread. A batch is good until the next is loaded. */
  IntFunction<Batch> loader(Context context);

  /** Some roots, in order, or some rows that belong to no root. */
  interface Batch {
    int size();

    /** A new object with its external fields and children, not mapped yet. */
    Item export(int index);

    /** For a feed that has a {@link #passage}. */
    default Columns columns() {
      throw new IllegalStateException("these roots are only to be had as objects");
    }

    /** Hears what has become of a root. */
    default void settle(int index, Fate fate) {}

    /** The size of its rows, to which that of its results is mostly in proportion. */
    default long bytes() {
      return size();
    }

    /** What the objects' source rows are in. */
    default byte[] records() {
      return new byte[0];
    }

    /** The number that tells a root from all others of its type. */
    default long ordinal(int index) {
      return index;
    }

    /**
     * Among the roots that the batch had in the last run, the first from {@code from} on with the
     * same own row as this one; or else -1.
     */
    default int twin(int index, int from) {
      return -1;
    }

    /**
     * Whether a root has just the rows of its twin and, if that is asked, with the same numbers.
     */
    default boolean agrees(int index, int twin, boolean inNumbers) {
      return false;
    }

    /** For rows that belong to no root: what the row's parent would have had as its key. */
    default @Nullable Orphan orphan(int index) {
      return null;
    }
  }

  /** The rows of a batch's roots, column by column. */
  interface Columns {
    ColumnCells column(int column);

    /** Whether a row of a view carries the fault of a row behind it. */
    boolean hasFault(int index);

    /** Says of an object that it is of this row. */
    void identify(int index, Item root);
  }

  /** A child's row with no parent, and the object that holds its events. */
  record Orphan(Item item, String key, Fate fate) {}
}
