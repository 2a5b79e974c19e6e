package org.mapwright.runtime.engine;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Format;

/** One named value of an object or a source row, computed when it is first needed. */
final class Slot {
  final String name;
  final @Nullable DataType type;
  final Place place;
  final Function<Scope, @Nullable Object> computation;

  /** For a source column, which is converted and not computed. */
  @Nullable Format format;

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

  /** Whether each value of this slot fits a field of that type as it is. */
  boolean fits(@Nullable DataType field) {
    return type != null && field != null && (type.equals(field) || type.optional().equals(field));
  }
}
