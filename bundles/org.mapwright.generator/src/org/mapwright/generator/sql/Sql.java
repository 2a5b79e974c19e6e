package org.mapwright.generator.sql;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.model.NullOrder;
import org.mapwright.model.Operator;
import org.mapwright.model.SortKey;
import org.mapwright.runtime.value.Kind;

/** A typed SQL expression. Its operands are of one type, and no value can make it fail. */
public sealed interface Sql {
  SqlType type();

  /** A column; its source is empty where the query has only one. */
  record Column(String source, String name, SqlType type) implements Sql {}

  /** A value of one of the language's kinds. */
  record Literal(@Nullable Object value, SqlType type) implements Sql {}

  /** A parameter of the Source Map. */
  record Parameter(String name, SqlType type) implements Sql {}

  /** A conversion that loses nothing. */
  record Cast(Sql value, SqlType type) implements Sql {}

  /** Plus, minus or times; for texts, plus joins them. The result always fits its type. */
  record Arithmetic(Sql left, Operator operator, Sql right, SqlType type) implements Sql {}

  /** The value of the first branch whose condition is true. */
  record Case(List<When> branches, @Nullable Sql otherwise, SqlType type) implements Sql {}

  /** A branch of a {@link Case}. */
  record When(Sql condition, Sql value) {}

  /** The first value that is not null. */
  record Coalesce(List<Sql> values, SqlType type) implements Sql {}

  /** A function or an aggregate, by the name under which each dialect spells it. */
  record Call(String function, List<Sql> arguments, @Nullable Over over, SqlType type)
      implements Sql {}

  /** A window. Its frame is in standard SQL, or empty. */
  record Over(List<Sql> partitions, List<Order> order, String frame) {}

  /** A key to sort by. */
  record Order(Sql key, boolean descending, Nulls nulls) {
    static Order ascending(Sql key) {
      return new Order(key, false, Nulls.FIRST);
    }

    static Order of(SortKey written, Sql key) {
      boolean first =
          written.getNulls() == NullOrder.LOWEST
              ? !written.isDescending()
              : written.getNulls() == NullOrder.FIRST;
      return new Order(key, written.isDescending(), first ? Nulls.FIRST : Nulls.LAST);
    }
  }

  /** Where null is sorted to. */
  enum Nulls {
    FIRST,
    LAST,
    /** Where it goes makes no difference. */
    ANYWHERE
  }

  /** What some dialects take only after WHERE, ON or WHEN, and not as a value. */
  sealed interface Condition extends Sql {
    @Override
    default SqlType type() {
      return SqlType.BOOLEAN;
    }
  }

  /** Texts are compared by code points, and every space counts. */
  record Comparison(Sql left, Operator operator, Sql right) implements Condition {}

  /** Whether the value equals one of the options. */
  record In(Sql value, List<Sql> options) implements Condition {}

  /** Whether a value is null or, negated, is not. */
  record IsNull(Sql value, boolean negated) implements Condition {}

  /** Unknown stays unknown. */
  record Not(Sql condition) implements Condition {}

  /** Conditions with AND or with OR between them. */
  record Junction(Operator operator, List<Sql> conditions) implements Condition {}

  /** A call of a function that is spelled as a condition. */
  record Test(Call call) implements Condition {}

  static Literal of(@Nullable Object value) {
    if (value instanceof BigDecimal number) {
      return new Literal(
          number,
          SqlType.decimal(Math.max(0, number.precision() - number.scale()), number.scale()));
    }
    if (value instanceof Long number) {
      return new Literal(number, SqlType.integer(BigDecimal.valueOf(number).precision()));
    }
    if (value instanceof String text && text.length() <= SqlType.KEY.size()) {
      return new Literal(text, new SqlType(Kind.TEXT, Math.max(1, text.length()), 0));
    }
    Kind kind =
        Stream.of(Kind.values())
            .filter(it -> it.javaClass().isInstance(value))
            .findFirst()
            .orElse(Kind.TEXT);
    return new Literal(
        value instanceof LocalDateTime moment ? moment.truncatedTo(ChronoUnit.MICROS) : value,
        SqlType.of(kind));
  }

  static Call call(String function, SqlType type, Sql... arguments) {
    return new Call(function, List.of(arguments), null, type);
  }

  /** The value where the condition is true, and otherwise null. */
  static Sql when(Sql condition, Sql value) {
    return new Case(List.of(new When(condition, value)), null, value.type());
  }

  static Sql coalesce(List<Sql> values) {
    return values.size() == 1 ? values.get(0) : new Coalesce(values, values.get(0).type());
  }

  static Sql all(List<? extends Sql> conditions) {
    return conditions.size() == 1
        ? conditions.get(0)
        : new Junction(Operator.AND, List.copyOf(conditions));
  }

  static Sql any(List<? extends Sql> conditions) {
    return conditions.size() == 1
        ? conditions.get(0)
        : new Junction(Operator.OR, List.copyOf(conditions));
  }

  /** True where a condition is false or unknown. */
  static Sql untrue(Sql condition) {
    return new IsNull(when(condition, of(1L)), false);
  }
}
