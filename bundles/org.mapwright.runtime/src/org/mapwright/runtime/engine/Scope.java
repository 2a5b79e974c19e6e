package org.mapwright.runtime.engine;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;

/**
 * Values that expressions can name. Each is computed once. One that fails is reported once, and
 * what depends on it fails in silence, so that no follow-on event fires.
 */
public abstract class Scope {
  final Context context;
  final Slot[] slots;
  final @Nullable Object[] values;

  @SuppressWarnings(
      "NullAway.Init") // An object owns itself; a source row gets its owner when it starts.
  Item owner;

  Scope(Rules rules, Slot[] slots) {
    this.context = rules.context;
    this.slots = slots;
    this.values = new Object[slots.length];
  }

  /** The object to which events of this scope belong. */
  final Item owner() {
    return owner;
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  protected final <T> @Nullable T valueAt(int slot) {
    Object value = values[slot];
    if (value == null || value instanceof Marker || value instanceof Directory.Link) {
      return (T) resolve(slot);
    }
    return (T) value;
  }

  private @Nullable Object resolve(int slot) {
    Object value = force(slot);
    if (value instanceof Marker marker) {
      return switch (marker) {
        case NULL -> null;
        case FAILED -> throw Failure.REPORTED;
        case COMPUTING -> throw new Failure(Fault.CYCLE);
      };
    }
    if (value instanceof Directory.Link link) {
      value = link.follow(context);
      values[slot] = value;
    }
    return value;
  }

  /** Computes the slot if that is still to do, and returns what it holds. */
  final Object force(int slot) {
    Object held = values[slot];
    return held == null ? fill(slot) : held;
  }

  private Object fill(int slot) {
    Slot definition = slots[slot];
    if (definition.format != null) {
      return ((SourceScope) this).column(slot);
    }
    values[slot] = Marker.COMPUTING;
    Object held =
        compute(definition.name, definition.type, definition.place, definition.computation);
    values[slot] = held;
    return held;
  }

  /** Returns the value, or a marker. */
  final Object compute(
      String name,
      @Nullable DataType type,
      Place place,
      Function<Scope, @Nullable Object> computation) {
    Item outer = context.current;
    context.current = owner;
    Object value;
    try {
      value = computation.apply(this);
      value = type == null ? value : type.fit(value);
    } catch (Failure failure) {
      owner.report(failure, name, place);
      value = Marker.FAILED;
    }
    context.current = outer;
    return held(name, value, place);
  }

  /** What a slot holds for a value. */
  final Object held(String name, @Nullable Object value, Place place) {
    if (context.tracing) {
      owner.traceValue(name, value, place);
    }
    return value == null ? Marker.NULL : value;
  }
}
