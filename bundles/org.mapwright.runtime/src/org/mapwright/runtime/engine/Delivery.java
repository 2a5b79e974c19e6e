package org.mapwright.runtime.engine;

import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Failure;

/** Makes one row of a target structure. */
final class Delivery extends Step {
  /** {@code source} is a slot whose values fit the field as they are, or else -1. */
  private record Assignment(
      int index, Structure.Field field, Place place, Function<Item, ?> value, int source) {}

  private final Structure structure;
  private final Place place;
  private final @Nullable Slot condition;
  private Assignment[] assignments = new Assignment[0];

  Delivery(Structure structure, Place place, @Nullable Slot condition) {
    this.structure = structure;
    this.place = place;
    this.condition = condition;
  }

  void copy(int field, Place at, int slot, Slot source) {
    Structure.Field target = structure.field(field);
    assign(
        field,
        at,
        (Item item) -> item.valueAt(slot),
        target.allowed().length == 0 && source.fits(target.type()) ? slot : -1);
  }

  @SuppressWarnings("unchecked")
  void assign(int field, Place at, Function<? extends Item, ?> value, int source) {
    assignments = Arrays.copyOf(assignments, assignments.length + 1);
    assignments[assignments.length - 1] =
        new Assignment(field, structure.field(field), at, (Function<Item, ?>) value, source);
  }

  @Override
  void run(Scope scope) {
    Item item = (Item) scope;
    if (condition != null
        && !Boolean.TRUE.equals(item.compute(condition.name, null, place, condition.computation))) {
      return;
    }
    Row row = new Row(structure, place);
    item.context.current = item;
    for (Assignment assignment : assignments) {
      Object held = assignment.source < 0 ? null : item.values[assignment.source];
      Object value = held == null || held instanceof Marker ? compute(assignment, item, row) : held;
      row.values[assignment.index] = value;
      if (item.context.tracing) {
        item.traceValue(name(assignment), value, assignment.place);
      }
    }
    item.deliver(row);
  }

  private @Nullable Object compute(Assignment assignment, Item item, Row row) {
    try {
      return assignment.field.accept(assignment.value.apply(item));
    } catch (Failure failure) {
      item.report(failure, name(assignment), assignment.place);
      row.failed = true;
      return Marker.FAILED;
    }
  }

  private String name(Assignment assignment) {
    return structure.name() + "." + assignment.field.name();
  }
}
