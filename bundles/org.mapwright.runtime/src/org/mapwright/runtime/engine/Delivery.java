package org.mapwright.runtime.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.DataType;

/** Makes one row of a target structure. */
final class Delivery extends Step {
  final Structure structure;
  final Place place;

  /** Where each field is assigned. */
  final Place[] places;

  /** The external field behind each field that is assigned one as it is. */
  final Map<Integer, Integer> copies = new HashMap<>();

  /** Its place among the deliveries of its object. */
  int position;

  @Nullable Merge merge;

  /** The size up to which each field takes any value, or -1; and -1 for all, to trace each. */
  final int[] sizes;

  final int[] noSizes;
  final int[] scales;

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
    this.sizes =
        ofFields(
            field ->
                field.allowed().length > 0
                    ? -1
                    : field.type().size() == DataType.ANY
                        ? Integer.MAX_VALUE
                        : field.type().size());
    this.noSizes = ofFields(field -> -1);
    this.scales =
        ofFields(
            field ->
                field.type().scale() == DataType.ANY ? Integer.MIN_VALUE : field.type().scale());
    this.condition = condition;
    this.parts = (BiConsumer<Item, Row>[]) parts.toArray(new BiConsumer<?, ?>[0]);
  }

  private int[] ofFields(ToIntFunction<Structure.Field> property) {
    return IntStream.range(0, structure.width())
        .mapToObj(structure::field)
        .mapToInt(property)
        .toArray();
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

  /** Whether it always makes a row of its own, and computes none of its fields. */
  boolean onlyCopies() {
    return condition == null
        && merge == null
        && Stream.of(places).filter(Objects::nonNull).count() == copies.size();
  }

  /** Whether a field takes a null, or a text that is the very literal that it allows. */
  @SuppressWarnings("ReferenceEquality")
  boolean takes(int number, @Nullable Object text) {
    Structure.Field field = structure.field(number);
    boolean taken = text == null && field.type().isOptional();
    for (Object allowed : field.allowed()) {
      taken |= allowed == text;
    }
    return taken;
  }

  String name(int field) {
    return structure.name() + "." + structure.field(field).name();
  }
}
