package org.mapwright.runtime.engine;

import java.util.List;

/** Which roots a run maps. The others count as filtered. Any thread may ask and tell. */
public interface Selection {
  Selection ALL = new Selection() {};

  /** Whether this can leave any root out. */
  default boolean isPartial() {
    return false;
  }

  /** Decides on a root that has its external fields. */
  default boolean takes(Item root) {
    return true;
  }

  /** A root looks for those of a relationship that have these values. */
  default void needs(Relationship relationship, List<?> values) {}

  /** A root has been mapped, and has its rows. */
  default void mapped(Item root) {}

  /** An attempt to map all roots begins. */
  default void begin() {}

  /** Takes in what the last attempt has shown. Returns whether the run must map again. */
  default boolean advance() {
    return false;
  }
}
