package org.mapwright.runtime.engine;

/** How a rule reports a situation to its caller. */
@FunctionalInterface
public interface Flags<F> {
  void raise(F flag);
}
