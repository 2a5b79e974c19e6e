package org.mapwright.generator.sql;

import java.util.List;
import org.jspecify.annotations.Nullable;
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
    return isSum(call)
        ? row.digits.narrowed(
            value, DeclaredTypes.MOST_DIGITS - ROW_DIGITS - value.type().scale(), argument)
        : value;
  }

  private static boolean isSum(Call call) {
    return call.getRoutine().getName().equals("sum");
  }

  static Sql of(Call call, Sql argument, Sql.@Nullable Over over) {
    String name = call.getRoutine().getName();
    SqlType type = argument.type();
    if (!isSum(call)) {
      return new Sql.Call(name, List.of(argument), over, name.startsWith("count") ? COUNT : type);
    }
    // A sum of integers would overflow in SQL Server, and one of decimals has 38 digits there.
    SqlType total = SqlType.decimal(type.whole() + ROW_DIGITS, type.scale());
    Sql sum = new Sql.Call(name, List.of(Digits.asDecimal(argument)), over, total);
    return new Sql.Cast(Sql.coalesce(List.of(sum, Sql.of(0L))), total);
  }
}
