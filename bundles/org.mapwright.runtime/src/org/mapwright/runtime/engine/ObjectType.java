package org.mapwright.runtime.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.DataType;

/** A business object of the Target Map: its values, and the steps that map it, in order. */
public final class ObjectType {
  static final ObjectType DETACHED =
      builder(
              "",
              new Place("", 0),
              rules -> {
                throw new IllegalStateException();
              })
          .build();

  final Function<Rules, ? extends Item> factory;
  final Slot[] slots;
  final int externals;
  final int[] keys;
  final @Nullable Slot condition;
  final Step[] early;
  final Step[] late;
  final @Nullable SiblingOrder order;

  /** Whether this type or one below it has late steps. */
  final boolean finishes;

  private final String name;
  private final Place place;
  private final List<ObjectType> children;
  private final List<Relationship> relationships;
  private final List<Merge> merges;
  private final boolean remembers;
  private int number;

  private ObjectType(Builder<?> builder) {
    merges = List.copyOf(builder.merges);
    remembers = builder.remembers;
    name = builder.name;
    place = builder.place;
    factory = builder.factory;
    slots = builder.slots.toArray(Slot[]::new);
    externals = builder.externals;
    keys = builder.keys.stream().mapToInt(Integer::intValue).toArray();
    condition = builder.condition;
    early = builder.early.toArray(Step[]::new);
    late = builder.late.toArray(Step[]::new);
    order = builder.order.isEmpty() ? null : new SiblingOrder(builder.order);
    children = List.copyOf(builder.children);
    relationships = List.copyOf(builder.relationships);
    finishes = late.length > 0 || children.stream().anyMatch(child -> child.finishes);
    // The root is built last, and so has the last word.
    List<ObjectType> all = hierarchy().toList();
    for (int i = 0; i < all.size(); i++) {
      all.get(i).number = i;
    }
  }

  public static <T extends Item> Builder<T> builder(
      String name, Place place, Function<Rules, T> factory) {
    return new Builder<>(name, place, factory);
  }

  public String name() {
    return name;
  }

  public Place place() {
    return place;
  }

  public List<ObjectType> children() {
    return children;
  }

  /** Its place in the {@link #hierarchy} of its root. */
  public int number() {
    return number;
  }

  public boolean hasKey() {
    return keys.length > 0;
  }

  /** This type and all below it, parents first. */
  public Stream<ObjectType> hierarchy() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(ObjectType::hierarchy));
  }

  /** The relationships of this type and of all below it. */
  public Stream<Relationship> allRelationships() {
    return hierarchy().flatMap(type -> type.relationships.stream());
  }

  /** The deliveries to shared structures, of this type and of all below it. */
  public Stream<Merge> allMerges() {
    return hierarchy().flatMap(type -> type.merges.stream());
  }

  /** Whether what a root of this type makes depends on the roots before it. */
  public boolean needsOrder() {
    return hierarchy().anyMatch(type -> type.remembers || !type.merges.isEmpty());
  }

  /** The types behind those of its relationships that related objects read. */
  List<String> sharedTargets() {
    return relationships.stream()
        .filter(
            relationship ->
                Stream.of(slots)
                    .anyMatch(slot -> slot.shared && slot.name.equals(relationship.name())))
        .map(Relationship::target)
        .toList();
  }

  /** Values are numbered in the order in which they are declared here, external fields first. */
  public static final class Builder<T extends Item> {
    private final String name;
    private final Place place;
    private final Function<Rules, T> factory;
    private final List<Slot> slots = new ArrayList<>();
    private final List<Integer> keys = new ArrayList<>();
    private final List<Step> early = new ArrayList<>();
    private final List<Step> late = new ArrayList<>();
    private final List<ObjectType> children = new ArrayList<>();
    private final List<Relationship> relationships = new ArrayList<>();
    private final List<Merge> merges = new ArrayList<>();
    private boolean remembers;
    private int externals;
    private @Nullable Slot condition;
    private final List<SiblingOrder.Criterion> order = new ArrayList<>();
    private @Nullable Delivery delivery;

    private Builder(String name, Place place, Function<Rules, T> factory) {
      this.name = name;
      this.place = place;
      this.factory = factory;
    }

    public void key(String field, DataType type, Place at) {
      keys.add(slots.size());
      external(field, type, at);
    }

    public void external(String field, DataType type, Place at) {
      slots.add(new Slot(field, type, at, item -> null));
      externals++;
    }

    public void when(Function<T, Boolean> holds) {
      condition = new Slot("when", null, place, holds);
    }

    public void orderedBy(int slot, boolean descending) {
      order.add(new SiblingOrder.Criterion(slot, descending));
    }

    public void let(String value, @Nullable DataType type, Place at, Function<T, ?> computation) {
      int slot = slots.size();
      slots.add(new Slot(value, type, at, computation));
      early.add(new Step.Force(slot));
    }

    public void relationship(
        Relationship relationship, Place at, Function<T, List<?>> values, Consumer<T> onMissing) {
      relationships.add(relationship);
      let(
          relationship.name(),
          null,
          at,
          item ->
              item.context
                  .environment
                  .directory()
                  .follow(item, relationship, values.apply(item), () -> onMissing.accept(item)));
    }

    public void child(ObjectType child) {
      children.add(child);
      let(child.name, null, child.place, item -> ((Item) item).mapChildren(child));
    }

    public void check(String rule, Place at, Consumer<T> call) {
      early.add(new Step.Check(rule, at, call));
    }

    /** The parts assign the fields, a few dozen each, so that none is too long to be optimised. */
    public void deliver(
        Structure structure,
        Place at,
        @Nullable Function<T, Boolean> when,
        List<BiConsumer<T, Row>> parts) {
      int position = delivery == null ? 0 : delivery.position + 1;
      delivery =
          new Delivery(
              structure,
              at,
              when == null ? null : new Slot("deliver " + structure.name(), null, at, when),
              parts);
      delivery.position = position;
      early.add(delivery);
    }

    /** Says how the last delivery comes by its element. */
    public void merge(Merge.Verb verb, List<Integer> identifying, Merge.Code<T> code) {
      Merge merge = new Merge(requireNonNull(delivery), verb, identifying, code);
      delivery.merge = merge;
      merges.add(merge);
    }

    /** Says that the object calls {@code seenBefore}. */
    public void remembers() {
      remembers = true;
    }

    /** Says where a field of the last delivery is assigned. */
    public void field(int field, Place at) {
      requireNonNull(delivery).places[field] = at;
    }

    /** The same, for a field that gets the value of an external one as it is. */
    public void copy(int field, Place at, int slot) {
      field(field, at);
      requireNonNull(delivery).copies.put(field, slot);
    }

    /** Puts off the last step until all of the root's children are known. */
    public void late() {
      late.add(early.remove(early.size() - 1));
    }

    /** Keeps the last value for the objects that are related to this one. */
    public void shared() {
      slots.get(slots.size() - 1).shared = true;
    }

    public ObjectType build() {
      return new ObjectType(this);
    }
  }
}
