package org.mapwright.runtime.engine;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** The base of generated classes that read a delivered row. */
public abstract class RowScope {
  private @Nullable Row row;

  public final void moveToRow(Row next) {
    row = next;
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  protected final <T> @Nullable T valueAt(int field) {
    return (T) requireNonNull(row).get(field);
  }
}
