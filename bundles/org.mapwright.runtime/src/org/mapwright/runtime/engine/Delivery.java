package org.mapwright.runtime.engine;

import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Makes one row of a target structure. */
final class Delivery extends Step {
  final Structure structure;
  final Place place;

  /** Where each field is assigned. */
  final Place[] places;

  /** Its place among the deliveries of its object. */
  int position;

  @Nullable Merge merge;

  private final @Nullable Slot condition;
  private final BiConsumer<Item, Row>[] parts;

  @SuppressWarnings("unchecked")
  Delivery(
      Structure structure,
      Place place,
      @Nullable Slot condition,
      List<? extends BiConsumer<? extends Item, Row>> parts) {
    this.structure = structure;
    this.place = place;
    this.places = new Place[structure.width()];
    this.condition = condition;
    this.parts = (BiConsumer<Item, Row>[]) parts.toArray(new BiConsumer<?, ?>[0]);
  }

  @Override
  void run(Scope scope) {
    Item item = (Item) scope;
    if (condition != null
        && !Boolean.TRUE.equals(item.compute(condition.name, null, place, condition.computation))) {
      return;
    }
    Row row = new Row(this, item);
    item.context.current = item;
    for (BiConsumer<Item, Row> part : parts) {
      part.accept(item, row);
    }
    item.deliver(row);
  }

  String name(int field) {
    return structure.name() + "." + structure.field(field).name();
  }
}
