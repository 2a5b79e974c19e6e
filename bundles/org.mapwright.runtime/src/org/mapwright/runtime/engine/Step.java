package org.mapwright.runtime.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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

  /** Computes an external field of a row's object. */
  static final class Assign extends Step {
    private final int slot;
    private final Slot value;

    Assign(int slot, Slot value) {
      this.slot = slot;
      this.value = value;
    }

    @Override
    void run(Scope row) {
      row.owner.values[slot] = row.compute(value.name, value.type, value.place, value.computation);
    }
  }

  /** Gives external fields the values of columns that fit them as they are: the way of most. */
  static final class Copy extends Step {
    private final List<Assign> oneByOne = new ArrayList<>();
    private int[] slots = new int[0];
    private int[] columns = new int[0];

    void add(Assign field, int column) {
      oneByOne.add(field);
      slots = Arrays.copyOf(slots, oneByOne.size());
      columns = Arrays.copyOf(columns, oneByOne.size());
      slots[slots.length - 1] = field.slot;
      columns[columns.length - 1] = column;
    }

    @Override
    void run(Scope row) {
      if (row.context.tracing) {
        oneByOne.forEach(field -> field.run(row));
      } else {
        ((SourceScope) row).copy(columns, slots);
      }
    }
  }
}
