package org.mapwright.runtime.director;

import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.source.TableReader;

/** Which roots a run traces and hands back: none in a real run, all in a test, one to explain. */
public interface Watch {
  Watch NOTHING = root -> false;

  /** Decides on a root that has been exported and not mapped. */
  boolean wants(Item root);

  /** Sees each root that is delivered, traced or not, on any thread and in each attempt. */
  default void delivered(Item root) {}

  /** As much of a table as is to be read. */
  default TableReader reads(String file, TableReader whole) {
    return whole;
  }

  default boolean wantsAll() {
    return false;
  }

  /** Whether an event that stops a real run only rejects its root. */
  default boolean outlastsStops() {
    return this != NOTHING;
  }
}
