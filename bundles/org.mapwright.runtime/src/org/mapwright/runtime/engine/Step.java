package org.mapwright.runtime.engine;

import java.util.function.Consumer;
import org.mapwright.runtime.value.Failure;

/** One thing that is done for each object or source row. */
abstract class Step {
  abstract void run(Scope scope);

  /** Computes a value, whether or not anything needs it, for the events that it fires. */
  static final class Force extends Step {
    private final int slot;

    Force(int slot) {
      this.slot = slot;
    }

    @Override
    void run(Scope scope) {
      scope.force(slot);
    }
  }

  /** Calls a rule for its flags. */
  static final class Check extends Step {
    private final String rule;
    private final Place place;
    private final Consumer<Scope> call;

    @SuppressWarnings("unchecked")
    Check(String rule, Place place, Consumer<? extends Scope> call) {
      this.rule = rule;
      this.place = place;
      this.call = (Consumer<Scope>) call;
    }

    @Override
    void run(Scope scope) {
      scope.context.current = scope.owner;
      try {
        call.accept(scope);
      } catch (Failure failure) {
        scope.owner.report(failure, rule, place);
      }
    }
  }

  /** Gives an external field of a row's object its value. */
  static final class Assign extends Step {
    private final int slot;
    private final Slot field;
    private final int column;

    /** {@code column} is one whose values fit the field as they are, or else -1. */
    Assign(int slot, Slot field, int column) {
      this.slot = slot;
      this.field = field;
      this.column = column;
    }

    @Override
    void run(Scope scope) {
      scope.owner.values[slot] =
          column < 0 || scope.context.tracing
              ? scope.compute(field.name, field.type, field.place, field.computation)
              : ((SourceScope) scope).column(column);
    }
  }
}
