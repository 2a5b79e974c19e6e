package org.mapwright.runtime.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Codes;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Failure;

/**
 * What an export and its object come to if they only pass columns on to the fields of one
 * structure. A row all of whose values fit on the way then needs no object.
 */
public final class Passage {
  /** In place of the column of a field that nothing assigns. */
  public static final int NO_COLUMN = -1;

  private final ObjectType type;
  private final Delivery delivery;
  private final int[] columns;

  /** The external field that each field gets its value from. */
  private final int[] slots;

  /** For each field, the types that its value passes before it gets there. */
  private final List<List<DataType>> ways = new ArrayList<>();

  private Passage(Export export, Delivery delivery) {
    this.type = export.type();
    this.delivery = delivery;
    this.columns = new int[delivery.structure.width()];
    this.slots = new int[columns.length];
    for (int field = 0; field < columns.length; field++) {
      Integer slot = delivery.copies.get(field);
      slots[field] = slot == null ? NO_COLUMN : slot;
      columns[field] = slot == null ? NO_COLUMN : requireNonNull(export.copies.get(slot));
      ways.add(
          slot == null
              ? List.of()
              : List.of(
                  requireNonNull(export.slots[columns[field]].type),
                  requireNonNull(type.slots[slot].type)));
    }
  }

  /** Null if anything else is done for a row: a filter, a rule, a child, or a value left unused. */
  public static @Nullable Passage of(Export export) {
    ObjectType type = export.type();
    return export.onlyCopies()
            && export.copies.size() == type.externals
            && type.condition == null
            && type.late.length == 0
            && type.early.length == 1
            && type.early[0] instanceof Delivery delivery
            && delivery.onlyCopies()
            && IntStream.range(0, type.externals).allMatch(delivery.copies::containsValue)
        ? new Passage(export, delivery)
        : null;
  }

  public Structure structure() {
    return delivery.structure;
  }

  public int column(int field) {
    return columns[field];
  }

  /** The {@link Codes#limit} of the values that reach a field as they are. */
  public long limit(int field) {
    Structure.Field target = structure().field(field);
    long limit = target.allowed().length > 0 ? -1 : Codes.limit(target.type());
    for (DataType step : ways.get(field)) {
      limit = Math.min(limit, Codes.limit(step));
    }
    return limit;
  }

  /**
   * What a field gets for a value of its column.
   *
   * @throws Failure if the value does not fit on the way
   */
  public @Nullable Object pass(int field, @Nullable Object value) {
    Object passed = value;
    for (DataType step : ways.get(field)) {
      passed = step.fit(passed);
    }
    return structure().field(field).accept(passed);
  }

  /** An empty row, of an object that has no values. The two stand in for one root after another. */
  public Row standIn(Context context) {
    return new Row(delivery, context.create(type, null));
  }

  /** Whether the field has a part of the object's key. */
  public boolean identifies(int field) {
    return IntStream.of(type.keys).anyMatch(slot -> slot == slots[field]);
  }

  /** Gives the stand-ins a value that has passed. */
  public void hold(Row standIn, int field, @Nullable Object value) {
    standIn.values[field] = value;
    if (slots[field] != NO_COLUMN) {
      standIn.item.values[slots[field]] = value;
    }
  }
}
