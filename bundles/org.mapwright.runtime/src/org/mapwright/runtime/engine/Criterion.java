package org.mapwright.runtime.engine;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.PlainJoin.Field;

/** A condition of a {@link PlainJoin}. As in SQL, it is true, false or unknown. */
public sealed interface Criterion {
  /** The columns that it reads; at least one. */
  Stream<Field> fields();

  default boolean isOnlyOf(int input) {
    return fields().allMatch(field -> field.input() == input);
  }

  /** A value in its standard spelling, or the name of a parameter of the Source Map. */
  record Operand(String text, boolean isParameter) {
    public @Nullable String in(Map<String, @Nullable String> parameters) {
      return isParameter ? parameters.get(text) : text;
    }
  }

  /** A column is below (-1), equal to (0) or above (1) one of some values. */
  record Compared(Field column, int order, List<Operand> operands) implements Criterion {
    @Override
    public Stream<Field> fields() {
      return Stream.of(column);
    }
  }

  /** The same against another column of its kind. */
  record Paired(Field column, int order, Field other) implements Criterion {
    @Override
    public Stream<Field> fields() {
      return Stream.of(column, other);
    }
  }

  /** A text fits a pattern of {@code like}. */
  record Like(Field column, Operand pattern) implements Criterion {
    @Override
    public Stream<Field> fields() {
      return Stream.of(column);
    }
  }

  /** This one is never unknown. */
  record IsNull(Field column) implements Criterion {
    @Override
    public Stream<Field> fields() {
      return Stream.of(column);
    }
  }

  /** Unknown stays unknown. */
  record Not(Criterion part) implements Criterion {
    @Override
    public Stream<Field> fields() {
      return part.fields();
    }
  }

  /** Parts with {@code and} between them, or else with {@code or}. */
  record Junction(boolean needsAll, List<Criterion> parts) implements Criterion {
    @Override
    public Stream<Field> fields() {
      return parts.stream().flatMap(Criterion::fields);
    }
  }
}
