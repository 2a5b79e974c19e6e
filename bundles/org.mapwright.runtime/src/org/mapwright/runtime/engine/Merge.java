package org.mapwright.runtime.engine;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Values;

/**
 * The part of a delivery that waits until its root is mapped, as it needs the target's elements.
 */
public final class Merge {
  /** How the delivery comes by its element. */
  public enum Verb {
    CREATE,
    FIND_OR_CREATE,
    FIND
  }

  /**
   * The generated code.
   *
   * @param placed assigns the fields that read the enclosing element
   * @param hiddenKey gives the values of {@code $ID}
   * @param found assigns the fields that read the present values
   * @param missing reacts to an element that is not there
   */
  public record Code<T>(
      List<BiConsumer<T, Row>> placed,
      @Nullable Function<T, List<?>> hiddenKey,
      List<BiConsumer<T, Row>> found,
      @Nullable Consumer<T> missing) {}

  private final Delivery delivery;
  private final Verb verb;
  private final List<Integer> identifying;
  private final Code<Item> code;

  @SuppressWarnings("unchecked")
  Merge(Delivery delivery, Verb verb, List<Integer> identifying, Code<? extends Item> code) {
    this.delivery = delivery;
    this.verb = verb;
    this.code = (Code<Item>) code;
    this.identifying =
        code.hiddenKey == null
            ? identifying
            : Stream.concat(identifying.stream(), Stream.of(structure().width())).toList();
  }

  public Structure structure() {
    return delivery.structure;
  }

  public Verb verb() {
    return verb;
  }

  /** The fields that find the element. {@code $ID} counts as a field after the last. */
  public List<Integer> identifying() {
    return identifying;
  }

  public boolean assigns(int field) {
    return delivery.places[field] != null;
  }

  /**
   * Computes all that does not depend on the element itself.
   *
   * @return the row's values, and then {@code $ID} as one text
   */
  public @Nullable Object[] place(Row row, @Nullable Row enclosing) {
    Item item = row.item;
    item.context.current = item;
    item.context.enclosing = enclosing;
    code.placed.forEach(part -> part.accept(item, row));
    if (row.failed) {
      throw Failure.REPORTED;
    }
    @Nullable Object[] values = Arrays.copyOf(row.values, row.values.length + 1);
    if (code.hiddenKey != null) {
      List<?> parts = code.hiddenKey.apply(item);
      values[row.values.length] =
          parts.contains(null)
              ? null
              : parts.stream().map(Merge::spelled).collect(Collectors.joining(", "));
    }
    return values;
  }

  private static String spelled(Object part) {
    return part instanceof String text
        ? '"' + text.replace("\"", "\"\"") + '"'
        : Values.text(Values.normal(part));
  }

  /** Computes the rest. {@code present} is null for a new element. */
  public void complete(Row row, @Nullable Object @Nullable [] present) {
    row.item.context.present = present;
    code.found.forEach(part -> part.accept(row.item, row));
    if (row.failed) {
      throw Failure.REPORTED;
    }
  }

  /** From now on, the row shows the element as this delivery has left it. */
  public void conclude(Row row, @Nullable Object[] element, boolean found) {
    System.arraycopy(element, 0, row.values, 0, row.values.length);
    row.item.trace(
        () ->
            TracedStep.remark(
                structure().name() + (found ? " is found" : " is created"), delivery.place));
  }

  /** Takes back the row of an update that has found nothing, and reacts as the map says. */
  public void miss(Row row, Failure otherwise) {
    row.item.withdraw(row);
    if (code.missing == null) {
      throw otherwise;
    }
    code.missing.accept(row.item);
  }

  /** An element as a row of no object. */
  public Row restore(Context context, List<?> element) {
    Row row = new Row(delivery, context.detach());
    Arrays.setAll(row.values, element::get);
    return row;
  }
}
