package org.mapwright.runtime.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Format;

/** The base of generated classes that read a source row. One instance serves row after row. */
public abstract class SourceScope extends Scope {
  boolean distrusted;

  private Cells cells = (cell, format) -> null;
  private @Nullable SourceScope parent;

  /** The text of the current row. */
  @FunctionalInterface
  public interface Cells {
    @Nullable Object read(int cell, Format format);

    /** The value if it is there, fits its column, and is quick to get; or else null. */
    default @Nullable Object usual(int cell) {
      return null;
    }
  }

  /** For an export: its source's columns, and then its own values. */
  protected SourceScope(Export export, Rules rules) {
    super(rules, export.slots);
  }

  /** For a total. */
  protected SourceScope(Source source, Rules rules) {
    super(rules, columns(source).toArray(Slot[]::new));
  }

  static List<Slot> columns(Source source) {
    List<Slot> slots = new ArrayList<>();
    for (Column column : source.columns()) {
      Slot slot =
          new Slot(
              source.name() + "." + column.name(), column.type(), column.place(), scope -> null);
      slot.format = column.format();
      slots.add(slot);
    }
    return slots;
  }

  /** Gives fields of the row's object the values of columns. Nothing is traced. */
  final void copy(int[] columns, int[] fields) {
    @Nullable Object[] into = owner.values;
    for (int i = 0; i < columns.length; i++) {
      Object value = cells.usual(columns[i]);
      into[fields[i]] = value == null ? column(columns[i]) : value;
    }
  }

  /** What a column's slot holds. */
  final Object column(int cell) {
    Object held = values[cell];
    if (held == null) {
      held = convert(cell, slots[cell]);
      values[cell] = held;
    }
    return held;
  }

  private Object convert(int cell, Slot column) {
    Object value;
    try {
      value = cells.usual(cell);
      value = value == null ? cells.read(cell, requireNonNull(column.format)) : value;
      value = value == null && distrusted ? Marker.FAILED : requireNonNull(column.type).fit(value);
    } catch (Failure failure) {
      owner.report(failure, column.name, column.place);
      value = Marker.FAILED;
    }
    return held(column.name, value, column.place);
  }

  public final void attachTo(Cells row, @Nullable SourceScope parentScope) {
    cells = row;
    parent = parentScope;
  }

  /** Forgets the last row. Events of the next go to this object. */
  public final void startRow(Item item) {
    Arrays.fill(values, null);
    owner = item;
    distrusted = false;
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  protected final <T> @Nullable T parentRow() {
    return (T) parent;
  }
}
