package org.mapwright.runtime.engine;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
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

  /** Gives some external fields of a row's object their values. */
  static final class Assign extends Step {
    /** {@code column} is one whose values fit the field as they are, or else -1. */
    record Field(int slot, Slot value, int column) {}

    private Field[] fields = new Field[0];

    void add(Field field) {
      fields = Arrays.copyOf(fields, fields.length + 1);
      fields[fields.length - 1] = field;
    }

    @Override
    void run(Scope scope) {
      SourceScope row = (SourceScope) scope;
      @Nullable Object[] values = row.owner.values;
      boolean tracing = row.context.tracing;
      for (Field field : fields) {
        Slot value = field.value;
        values[field.slot] =
            field.column < 0 || tracing
                ? row.compute(value.name, value.type, value.place, value.computation)
                : row.copy(field.column);
      }
    }
  }
}
