package org.mapwright.runtime.engine;

import java.util.List;

/** A generated Target Map. */
public interface TargetEngine extends MapEngine {
  /** In the order of their numbers. */
  List<Structure> structures();

  /** The root objects, each after all that it has a relationship to. */
  List<ObjectType> roots();
}
