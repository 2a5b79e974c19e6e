package org.mapwright.runtime.engine;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.DataType;

/** One named value of an object or a source row, computed when it is first needed. */
final class Slot {
  final String name;
  final @Nullable DataType type;
  final Place place;
  final Function<Scope, @Nullable Object> computation;

  /** Whether other roots read it, through a relationship. */
  boolean shared;

  @SuppressWarnings("unchecked")
  Slot(
      String name, @Nullable DataType type, Place place, Function<? extends Scope, ?> computation) {
    this.name = name;
    this.type = type;
    this.place = place;
    this.computation = (Function<Scope, @Nullable Object>) computation;
  }
}
