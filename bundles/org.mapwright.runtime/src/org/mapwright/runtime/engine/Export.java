package org.mapwright.runtime.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Values;

/** Makes one business object of each row of a source. */
public final class Export {
  final Slot[] slots;

  /** The column of each external field that is assigned one as it is. */
  final Map<Integer, Integer> copies;

  private final boolean computes;
  private final ObjectType type;
  private final @Nullable Source source;
  private final Place place;
  private final Function<Rules, ? extends SourceScope> factory;
  private final boolean filtersAlone;
  private final boolean shared;
  private final String links;
  private final List<Integer> joinColumns;
  private final List<Integer> parentColumns;
  private final @Nullable Slot filter;
  private final @Nullable Step orphans;
  private final Severity orphanSeverity;
  private final Step[] steps;
  private final List<Export> children;

  private Export(Builder<?> builder) {
    slots = builder.slots.toArray(Slot[]::new);
    copies = builder.copies;
    computes = builder.computes;
    type = builder.type;
    source = builder.sameRow ? null : builder.source;
    place = builder.place;
    factory = builder.factory;
    filtersAlone = builder.filtersAlone;
    shared = builder.shared;
    links = builder.links;
    joinColumns = builder.joinColumns;
    parentColumns = builder.parentColumns;
    filter = builder.filter;
    orphans = builder.orphans;
    orphanSeverity = builder.orphanSeverity;
    steps = builder.steps.toArray(Step[]::new);
    children = List.copyOf(builder.children);
  }

  public static <T extends SourceScope> Builder<T> builder(
      ObjectType type, Source source, Place place, Function<Rules, T> factory) {
    return new Builder<>(type, source, place, factory);
  }

  public ObjectType type() {
    return type;
  }

  /** Null for a child that comes from its parent's row. */
  public @Nullable Source source() {
    return source;
  }

  public Place place() {
    return place;
  }

  /** The relation of the export database that gives each row its parent and its root. */
  public String links() {
    return links;
  }

  public List<Export> children() {
    return children;
  }

  /** This export and all below it, parents first. */
  public Stream<Export> hierarchy() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(Export::hierarchy));
  }

  /** Whether it takes each row, and does nothing but assign columns as they are. */
  boolean onlyCopies() {
    return !computes && filter == null && children.isEmpty();
  }

  public SourceScope newScope(Rules rules) {
    return factory.apply(rules);
  }

  /** Whether the scope's row passes the filter. A row whose filter fails does, and is rejected. */
  public boolean admits(SourceScope scope) {
    Object verdict =
        filter == null ? true : scope.compute(filter.name, null, filter.place, filter.computation);
    if (verdict == Marker.FAILED) {
      distrust(scope);
    }
    return !Boolean.FALSE.equals(verdict);
  }

  /** Fills the external fields of the scope's object. */
  public void fill(SourceScope scope) {
    for (Step step : steps) {
      step.run(scope);
    }
  }

  /** Converts columns that no assignment may read, so that a bad value in them is reported. */
  public void convert(SourceScope scope, int[] columns) {
    for (int column : columns) {
      scope.force(column);
    }
  }

  /**
   * The row has an event, and may hold nulls that its filter would keep out. They cause no more.
   */
  public static void distrust(SourceScope scope) {
    scope.distrusted = true;
    for (Item item = scope.owner; item != null; item = item.parent) {
      item.distrusted = true;
    }
  }

  /** Whether there is a filter that needs no parent, and so also applies to an orphan. */
  public boolean filtersAlone() {
    return filtersAlone;
  }

  /** Says that some of this export's rows match several parents, so that the item's may be one. */
  public void suspectSeveralParents(Item item) {
    item.contested = shared ? null : this;
  }

  public static void leaveOut(Item item) {
    item.outOfScope = true;
  }

  /** The columns by which the row looks for its parent. */
  public List<Integer> joinColumns() {
    return joinColumns;
  }

  public List<Integer> parentColumns() {
    return parentColumns;
  }

  /** Whether that export joins to this one's row. */
  public boolean isJoinedBy(Export other) {
    return children.stream()
        .anyMatch(child -> child == other || (child.source == null && child.isJoinedBy(other)));
  }

  /** Fires what the map wants for a row with no parent. */
  public void orphan(SourceScope scope, String parent, List<?> key) {
    Item item = scope.owner();
    if (orphans != null) {
      orphans.run(scope);
      return;
    }
    List<@Nullable Object> arguments =
        Arrays.asList(requireNonNull(source).name(), parent, Values.tuple(key));
    item.record(
        new Event(EventType.of(Fault.ORPHAN, orphanSeverity), place, item.origin, arguments));
  }

  /** Values are numbered after the source's columns, in the order in which they are declared. */
  public static final class Builder<T extends SourceScope> {
    private final ObjectType type;
    private final Source source;
    private final Place place;
    private final Function<Rules, T> factory;
    private final List<Slot> slots;
    private final List<Step> steps = new ArrayList<>();
    private final List<Export> children = new ArrayList<>();
    private final Map<Integer, Integer> copies = new HashMap<>();
    private boolean computes;
    private boolean filtersAlone;
    private boolean sameRow;
    private boolean shared;
    private String links = "";
    private List<Integer> joinColumns = List.of();
    private List<Integer> parentColumns = List.of();
    private @Nullable Slot filter;
    private @Nullable Step orphans;
    private Severity orphanSeverity = Severity.REJECTS_CHILD;

    private Builder(ObjectType type, Source source, Place place, Function<Rules, T> factory) {
      this.type = type;
      this.source = source;
      this.place = place;
      this.factory = factory;
      this.slots = SourceScope.columns(source);
    }

    /** Lets a row go to several parents. */
    public void shared() {
      shared = true;
    }

    /** Makes the child of its parent's row. */
    public void sameRow() {
      sameRow = true;
    }

    /** Each of the columns must equal the parent's at the same place. */
    public void joined(String relation, List<Integer> columns, List<Integer> ofParent) {
      links = relation;
      joinColumns = columns;
      parentColumns = ofParent;
    }

    public void where(Function<T, Boolean> holds, boolean readsParent) {
      filtersAlone = !readsParent;
      filter = new Slot("where", null, place, holds);
    }

    public void orphans(Consumer<T> response) {
      orphans = new Step.Check("orphans", place, response);
    }

    public void orphans(Severity severity) {
      orphanSeverity = severity;
    }

    public void let(
        String name, @Nullable DataType declared, Place at, Function<T, ?> computation) {
      int slot = slots.size();
      slots.add(new Slot(name, declared, at, computation));
      compute(new Step.Force(slot));
    }

    public void check(String rule, Place at, Consumer<T> call) {
      compute(new Step.Check(rule, at, call));
    }

    /** Assigns the external field with this number. */
    public void field(int slot, Place at, Function<T, ?> computation) {
      compute(
          new Step.Assign(
              slot, new Slot(type.slots[slot].name, type.slots[slot].type, at, computation)));
    }

    private void compute(Step step) {
      steps.add(step);
      computes = true;
    }

    /** Assigns a column as it is. */
    public void copy(int slot, Place at, int column) {
      copies.put(slot, column);
      Slot field =
          new Slot(
              type.slots[slot].name,
              type.slots[slot].type,
              at,
              (Scope scope) -> scope.valueAt(column));
      Step.Assign assign = new Step.Assign(slot, field);
      if (!slots.get(column).fits(field.type)) {
        steps.add(assign);
        return;
      }
      if (steps.isEmpty() || !(steps.get(steps.size() - 1) instanceof Step.Copy)) {
        steps.add(new Step.Copy());
      }
      ((Step.Copy) steps.get(steps.size() - 1)).add(assign, column);
    }

    public void child(Export child) {
      children.add(child);
    }

    public Export build() {
      return new Export(this);
    }
  }
}
