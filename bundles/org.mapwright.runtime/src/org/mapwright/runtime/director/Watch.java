package org.mapwright.runtime.director;

import org.mapwright.runtime.engine.Item;

/** Which roots a run traces and hands back: none in a real run, all in a test, one to explain. */
public interface Watch {
  Watch NOTHING = root -> false;

  /** Decides on a root that has been exported and not mapped. */
  boolean wants(Item root);

  default boolean wantsAll() {
    return false;
  }

  /** Whether an event that stops a real run only rejects its root. */
  default boolean outlastsStops() {
    return this != NOTHING;
  }
}
