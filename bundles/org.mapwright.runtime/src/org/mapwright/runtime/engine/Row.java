package org.mapwright.runtime.engine;

import org.jspecify.annotations.Nullable;

/** A row of a target structure. It is written only if its root is accepted. */
public final class Row {
  final Structure structure;
  final Place place;
  final @Nullable Object[] values;
  @Nullable Row next;
  boolean failed;

  Row(Structure structure, Place place) {
    this.structure = structure;
    this.place = place;
    this.values = new Object[structure.width()];
  }

  public Structure structure() {
    return structure;
  }

  /** Where the map delivers it. */
  public Place place() {
    return place;
  }

  /** The same object's next row. */
  public @Nullable Row next() {
    return next;
  }

  /** Whether an event has left the field without a value. */
  public boolean hasFailed(int field) {
    return values[field] == Marker.FAILED;
  }

  public @Nullable Object get(int field) {
    if (hasFailed(field)) {
      throw failedValue();
    }
    return values[field];
  }

  /** All values, not to be changed. */
  public @Nullable Object[] cells() {
    if (failed) {
      throw failedValue();
    }
    return values;
  }

  private IllegalStateException failedValue() {
    return new IllegalStateException(
        "a failed value is about to be delivered to " + structure.name());
  }
}
