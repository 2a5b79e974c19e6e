package org.mapwright.runtime.engine;

import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Failure;

/** Makes one row of a target structure. */
final class Delivery implements Step<Item> {
  private record Assignment(
      int index, Structure.Field field, Place place, Function<Item, ?> value) {}

  private final Structure structure;
  private final Place place;
  private final @Nullable Slot condition;
  private Assignment[] assignments = new Assignment[0];

  Delivery(Structure structure, Place place, @Nullable Slot condition) {
    this.structure = structure;
    this.place = place;
    this.condition = condition;
  }

  @SuppressWarnings("unchecked")
  void assign(int field, Place at, Function<? extends Item, ?> value) {
    assignments = Arrays.copyOf(assignments, assignments.length + 1);
    assignments[assignments.length - 1] =
        new Assignment(field, structure.field(field), at, (Function<Item, ?>) value);
  }

  @Override
  public void run(Item item) {
    if (condition != null
        && !Boolean.TRUE.equals(item.compute(condition.name, null, place, condition.computation))) {
      return;
    }
    Row row = new Row(structure, place);
    item.context.current = item;
    for (Assignment assignment : assignments) {
      Object value;
      try {
        value = assignment.field.accept(assignment.value.apply(item));
      } catch (Failure failure) {
        item.report(failure, name(assignment), assignment.place);
        value = Marker.FAILED;
      }
      row.values[assignment.index] = value;
      if (item.context.tracing) {
        item.traceValue(name(assignment), value, assignment.place);
      }
    }
    item.deliver(row);
  }

  private String name(Assignment assignment) {
    return structure.name() + "." + assignment.field.name();
  }
}
