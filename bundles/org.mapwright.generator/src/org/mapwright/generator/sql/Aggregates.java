package org.mapwright.generator.sql;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Aggregation;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.model.Call;
import org.mapwright.model.Expression;

/** Translates aggregates, over a group or over a window. */
final class Aggregates {
  /** The most digits of the number of a view's rows. */
  private static final int ROW_DIGITS = 10;

  static final SqlType COUNT = SqlType.integer(ROW_DIGITS);

  private Aggregates() {}

  /** What one row gives to an aggregate: null, unless it passes the aggregate's filter. */
  static Sql argument(Call call, Expressions row) {
    if (call.getFilter() == null) {
      return unfiltered(call, row);
    }
    Sql filter = row.of(call.getFilter());
    return Sql.when(filter, row.guards.under(filter, () -> unfiltered(call, row)));
  }

  private static Sql unfiltered(Call call, Expressions row) {
    if (call.isStar()) {
      return Sql.of(1L);
    }
    Expression argument = call.getArguments().get(0);
    Sql value = row.of(argument);
    return isAverage(call) || call.getRoutine().getName().equals("sum")
        ? row.digits.narrowed(
            value, DeclaredTypes.MOST_DIGITS - ROW_DIGITS - value.type().scale(), argument)
        : value;
  }

  static boolean isAverage(Call call) {
    return Aggregation.isAggregate(call) && call.getRoutine().getName().equals("avg");
  }

  /**
   * An average is only its sum and its count here. {@link Calls#average} divides them, as no
   * database does that exactly.
   *
   * @param stored gives what stands for an aggregate from then on
   */
  static Sql of(Call call, Sql argument, Sql.@Nullable Over over, UnaryOperator<Sql> stored) {
    if (!isAverage(call)) {
      return stored.apply(of(call.getRoutine().getName(), argument, over));
    }
    List<Sql> parts =
        Stream.of("sum", "count").map(name -> stored.apply(of(name, argument, over))).toList();
    return new Sql.Call("avg", parts, null, argument.type());
  }

  private static Sql of(String name, Sql argument, Sql.@Nullable Over over) {
    SqlType type = argument.type();
    if (!name.equals("sum")) {
      return new Sql.Call(name, List.of(argument), over, name.startsWith("count") ? COUNT : type);
    }
    // A sum of integers would overflow in SQL Server, and one of decimals has 38 digits there.
    SqlType total = SqlType.decimal(type.whole() + ROW_DIGITS, type.scale());
    Sql sum = new Sql.Call(name, List.of(Digits.asDecimal(argument)), over, total);
    return new Sql.Cast(Sql.coalesce(List.of(sum, Sql.of(0L))), total);
  }
}
