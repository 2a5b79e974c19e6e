package org.mapwright.runtime.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Values;

/**
 * One business object, and the base of the generated classes. Its public methods are named so that
 * they leave a map's own names free.
 */
public abstract class Item extends Scope {
  /** Never added to. With one class of list, calls on the children need no dispatch. */
  private static final List<Item> NO_CHILDREN = new ArrayList<>(0);

  final ObjectType type;
  @Nullable Item parent;
  List<Item> children = NO_CHILDREN;
  long origin;
  long ordinal;
  boolean outOfScope;

  /** A fault in its rows, or in those below it, may have falsified what its condition reads. */
  boolean distrusted;

  @Nullable Export contested;

  /** On a root: it waits for a generated key, so this attempt will not be the last. */
  boolean incomplete;

  /** It, or an object below it, has had an event. */
  private boolean eventful;

  private int rowSet = -1;
  private int rowNumber;
  private int record;
  private @Nullable Item previous;
  private int position;
  private boolean rejected;

  /** Its parent has counted it, so it can no longer be dropped alone. */
  private boolean settled;

  private @Nullable Row firstRow;
  private @Nullable List<Event> events;
  private @Nullable List<TracedStep> trace;

  protected Item(ObjectType type, Rules rules) {
    super(rules, type.slots);
    this.type = type;
    this.owner = this;
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  protected final <T> @Nullable T parentItem() {
    return (T) parent;
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  protected final <T> @Nullable T previousItem() {
    return (T) previous;
  }

  protected final Long itemPosition() {
    return (long) position;
  }

  final void adopt(Item child) {
    if (children.isEmpty()) {
      children = new ArrayList<>(16);
    }
    children.add(child);
    child.parent = this;
  }

  final Item root() {
    return parent == null ? this : parent.root();
  }

  /**
   * Says which row of which staged table or view this object was made of, and where its batch has
   * it.
   */
  public final void setSourceRow(int staged, int number, int at, long sourceOrigin) {
    record = at;
    rowSet = staged;
    rowNumber = number;
    origin = sourceOrigin;
  }

  /** Gives a root the number that tells it from all others of its type. */
  public final void setOrdinal(long number) {
    ordinal = number;
  }

  /** Gives an external field a value in the standard spelling, as a test does. */
  public final void setExternal(int slot, String text) {
    Slot field = slots[slot];
    Format format = Format.of(requireNonNull(field.type).kind(), Format.STANDARD);
    values[slot] = compute(field.name, field.type, field.place, scope -> format.read(text));
  }

  /** Maps this root and all below it. */
  public final void mapRoot() {
    if (!outOfScope && admit()) {
      runSteps(type.early);
      finish();
    }
  }

  private boolean admit() {
    Slot condition = type.condition;
    if (condition == null || distrusted) {
      return true;
    }
    int exported = getEvents().size();
    if (!Boolean.FALSE.equals(
        compute(condition.name, null, condition.place, condition.computation))) {
      return true;
    }
    leaveScope(exported);
    return false;
  }

  /** Takes an exported root out of the run, unless the run's selection has it. */
  public final boolean select() {
    if (!context.environment.selection().takes(this)) {
      leaveScope(getEvents().size());
    }
    return !outOfScope;
  }

  /** The value of an external field; null if it has none. */
  public final @Nullable Object getExternal(int slot) {
    return known(slot);
  }

  /** What went wrong in exporting an object that is out of scope is of no consequence. */
  private void leaveScope(int eventsToDrop) {
    outOfScope = true;
    if (events != null) {
      events.subList(0, eventsToDrop).clear();
    }
    rejected = false;
    children.forEach(child -> child.leaveScope(child.getEvents().size()));
  }

  private void runSteps(Step[] steps) {
    for (Step step : steps) {
      step.run(this);
    }
  }

  /** Maps the children of one type in their order, and returns those that stay. */
  final List<Item> mapChildren(ObjectType childType) {
    Item[] candidates = new Item[children.size()];
    int count = 0;
    for (int i = 0; i < candidates.length; i++) {
      Item child = children.get(i);
      if (child.type == childType && !child.outOfScope && child.admit()) {
        candidates[count++] = child;
      }
    }
    if (childType.hasKey() && count > 1) {
      rejectTwins(Arrays.asList(candidates).subList(0, count));
    }
    if (childType.order != null) {
      childType.order.sort(candidates, count);
      reorder(childType, candidates);
    }
    return mapInOrder(candidates, count);
  }

  private static List<Item> mapInOrder(Item[] siblings, int count) {
    List<Item> kept = new ArrayList<>(count);
    Item last = null;
    for (int i = 0; i < count; i++) {
      Item child = siblings[i];
      child.previous = last;
      child.position = kept.size() + 1;
      child.runSteps(child.type.early);
      child.settled = !child.rejected;
      if (child.settled) {
        kept.add(child);
        last = child;
      }
    }
    return kept;
  }

  private static void rejectTwins(List<Item> siblings) {
    Set<List<?>> seen = new HashSet<>();
    for (Item child : siblings) {
      List<@Nullable Object> key = child.getKey();
      key.replaceAll(Values::normal);
      if (!child.hasFailedKey() && !seen.add(key)) {
        child.report(
            new Failure(Fault.DUPLICATE_KEY, Values.tuple(child.getKey())),
            child.type.name(),
            child.type.place());
      }
    }
  }

  /** Rows and events come out in the order of {@link #children}. */
  private void reorder(ObjectType childType, Item[] ordered) {
    int next = 0;
    for (int i = 0; i < children.size(); i++) {
      if (children.get(i).type == childType && !children.get(i).outOfScope) {
        children.set(i, ordered[next++]);
      }
    }
  }

  private void finish() {
    if (type.finishes) {
      runSteps(type.late);
      for (Item child : children) {
        if (!child.outOfScope) {
          child.finish();
        }
      }
    }
  }

  final void deliver(Row row) {
    if (firstRow == null) {
      firstRow = row;
      return;
    }
    Row last = firstRow;
    while (last.next != null) {
      last = last.next;
    }
    last.next = row;
  }

  final void withdraw(Row row) {
    List<Row> rows = getRowsAsWritten();
    firstRow = null;
    rows.forEach(each -> each.next = null);
    rows.stream().filter(each -> !each.equals(row)).forEach(this::deliver);
  }

  /** Its rows in the order of the map's deliveries, whichever of them was computed first. */
  public final List<Row> getRowsAsWritten() {
    List<Row> rows = new ArrayList<>(2);
    for (Row row = firstRow; row != null; row = row.next) {
      rows.add(row);
    }
    rows.sort(Comparator.comparingInt(row -> row.delivery.position));
    return rows;
  }

  /** Adds the event for a failure, unless its cause has one already. */
  public final void report(Failure failure, String field, Place place) {
    if (!failure.isReported()) {
      record(Event.of(failure, field, place, origin));
    }
  }

  /** Adds an event, and rejects what it rejects. */
  public final void record(Event event) {
    if (events == null) {
      events = new ArrayList<>(2);
    }
    events.add(event);
    for (Item above = this; above != null; above = above.parent) {
      above.eventful = true;
    }
    if (event.type().severity() == Severity.REJECTS_CHILD) {
      Item dropped = this;
      while (dropped.settled && dropped.parent != null) {
        dropped = dropped.parent;
      }
      dropped.rejected = true;
    }
  }

  /** The slot's value, or null if it has none or has failed. */
  final @Nullable Object known(int slot) {
    Object value = values[slot];
    value = value == null ? force(slot) : value;
    return value instanceof Marker ? null : value;
  }

  final void trace(Supplier<TracedStep> step) {
    if (context.tracing) {
      if (trace == null) {
        trace = new ArrayList<>();
      }
      trace.add(step.get());
    }
  }

  final void traceValue(String name, @Nullable Object value, Place place) {
    trace(() -> new TracedStep(name, value, Directory.describe(value), place));
  }

  public final ObjectType getType() {
    return type;
  }

  public final @Nullable Item getParentItem() {
    return parent;
  }

  public final List<Item> getChildren() {
    return children;
  }

  public final @Nullable Row getFirstRow() {
    return firstRow;
  }

  /** Visits the rows of this object and of all below it, but for those out of scope or dropped. */
  public final void forEachKeptRow(BiConsumer<Item, Row> action) {
    if (!outOfScope && !rejected) {
      for (Row row = firstRow; row != null; row = row.next) {
        action.accept(this, row);
      }
      children.forEach(child -> child.forEachKeptRow(action));
    }
  }

  public final boolean hasEvents() {
    return events != null && !events.isEmpty();
  }

  public final List<Event> getEvents() {
    return events == null ? List.of() : events;
  }

  /** The steps taken, if the context was tracing. A tab sets off the place in the map. */
  public final List<TracedStep> getTrace() {
    return trace == null ? List.of() : trace;
  }

  /** Its export, if its row may have gone to another parent too and must not. */
  public final @Nullable Export getContestedExport() {
    return contested;
  }

  public final int getRowSet() {
    return rowSet;
  }

  public final int getRowNumber() {
    return rowNumber;
  }

  public final int getRecord() {
    return record;
  }

  public final long getOrdinal() {
    return ordinal;
  }

  public final long getOrigin() {
    return origin;
  }

  public final long getPosition() {
    return position;
  }

  public final List<@Nullable Object> getKey() {
    List<@Nullable Object> key = new ArrayList<>(type.keys.length);
    for (int slot : type.keys) {
      key.add(values[slot] instanceof Marker ? null : values[slot]);
    }
    return key;
  }

  /** Whether an event has left part of the key without a value. */
  public final boolean hasFailedKey() {
    for (int slot : type.keys) {
      if (values[slot] == Marker.FAILED) {
        return true;
      }
    }
    return false;
  }

  public final boolean isOutOfScope() {
    return outOfScope;
  }

  /** Whether an event with {@code rejects child} dropped this object and all below it. */
  public final boolean isDropped() {
    return rejected;
  }

  /** Whether this root must not be delivered. */
  public final boolean isRejectedRoot() {
    return rejected || incomplete || (eventful && rejectsRoot());
  }

  private boolean rejectsRoot() {
    if (events != null) {
      for (Event event : events) {
        if (event.type().severity().compareTo(Severity.REJECTS_ROOT) >= 0) {
          return true;
        }
      }
    }
    for (int i = 0; i < children.size(); i++) {
      if (children.get(i).rejectsRoot()) {
        return true;
      }
    }
    return false;
  }

  @Override
  public String toString() {
    return type.hasKey() ? type.name() + " " + Values.key(getKey()) : type.name();
  }
}
