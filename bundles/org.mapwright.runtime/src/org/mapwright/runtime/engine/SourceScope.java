package org.mapwright.runtime.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Format;

/** The base of generated classes that read a source row. One instance serves row after row. */
public abstract class SourceScope extends Scope {
  boolean distrusted;

  private Cells cells = (cell, format) -> null;
  private @Nullable SourceScope parent;
  private @Nullable Item item;

  /** The text of the current row. */
  @FunctionalInterface
  public interface Cells {
    @Nullable Object read(int cell, Format format);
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
      int cell = slots.size();
      Format format = column.format();
      Function<SourceScope, ?> read = scope -> scope.cell(cell, format);
      slots.add(new Slot(source.name() + "." + column.name(), column.type(), column.place(), read));
    }
    return slots;
  }

  private @Nullable Object cell(int cell, Format format) {
    Object value = cells.read(cell, format);
    if (value == null && distrusted) {
      throw Failure.REPORTED;
    }
    return value;
  }

  public final void attachTo(Cells row, @Nullable SourceScope parentScope) {
    cells = row;
    parent = parentScope;
  }

  /** Forgets the last row. Events of the next go to this object, or else to the current one. */
  public final void startRow(@Nullable Item owner) {
    Arrays.fill(values, null);
    item = owner;
    distrusted = false;
  }

  @Override
  final Item owner() {
    return item == null ? context.current() : item;
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  protected final <T> @Nullable T parentRow() {
    return (T) parent;
  }
}
