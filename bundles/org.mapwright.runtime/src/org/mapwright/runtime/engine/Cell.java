package org.mapwright.runtime.engine;

import org.jspecify.annotations.Nullable;

/** A rule's {@code var}. Java lets lambdas read only variables that never change. */
public final class Cell<T> {
  private @Nullable T value;

  public Cell(@Nullable T value) {
    this.value = value;
  }

  public @Nullable T get() {
    return value;
  }

  public void set(@Nullable T newValue) {
    value = newValue;
  }
}
