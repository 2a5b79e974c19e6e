package org.mapwright.runtime.engine;

import java.math.BigDecimal;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Failure;

/** A row of a target structure. It is written only if its root is accepted. */
public final class Row {
  final Delivery delivery;
  final Item item;
  private final int[] sizes;
  final @Nullable Object[] values;
  @Nullable Row next;
  boolean failed;

  Row(Delivery delivery, Item item) {
    this.delivery = delivery;
    this.item = item;
    this.sizes = item.context.tracing ? delivery.noSizes : delivery.sizes;
    this.values = new Object[delivery.places.length];
  }

  /**
   * Assigns a field.
   *
   * @throws Failure if the field does not take the value
   */
  public void set(int field, @Nullable Object value) {
    put(field, delivery.structure.field(field).accept(value));
  }

  // These take the usual values at a glance, and leave all others to the one above.

  public void set(int field, @Nullable String value) {
    if (value != null && value.length() <= sizes[field]) {
      values[field] = value;
    } else if (item.context.tracing || !delivery.takes(field, value)) {
      set(field, (Object) value);
    } else {
      values[field] = value;
    }
  }

  public void set(int field, @Nullable Long value) {
    if (value != null && sizes[field] == Integer.MAX_VALUE) {
      values[field] = value;
    } else {
      set(field, (Object) value);
    }
  }

  public void set(int field, @Nullable BigDecimal value) {
    if (value != null
        && value.scale() == delivery.scales[field]
        && value.precision() <= sizes[field]) {
      values[field] = value;
    } else {
      set(field, (Object) value);
    }
  }

  public void set(int field, @Nullable LocalDate value) {
    if (value != null
        && sizes[field] > 0
        && value.getYear() > 0
        && value.getYear() <= DataType.LAST_YEAR) {
      values[field] = value;
    } else {
      set(field, (Object) value);
    }
  }

  /** Reports why the field has no value. */
  public void fail(int field, Failure failure) {
    item.report(failure, delivery.name(field), delivery.places[field]);
    failed = true;
    put(field, Marker.FAILED);
  }

  private void put(int field, @Nullable Object value) {
    values[field] = value;
    if (item.context.tracing) {
      item.traceValue(delivery.name(field), value, delivery.places[field]);
    }
  }

  public Structure structure() {
    return delivery.structure;
  }

  /** The object that delivers it. */
  public Item item() {
    return item;
  }

  /** Null unless its structure is shared. */
  public @Nullable Merge merge() {
    return delivery.merge;
  }

  /** Where the map delivers it. */
  public Place place() {
    return delivery.place;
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
        "a failed value is about to be delivered to " + structure().name());
  }
}
