package org.mapwright.generator.sql;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Aggregation;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.Selects;
import org.mapwright.model.Call;
import org.mapwright.model.Expression;
import org.mapwright.model.FrameBound;
import org.mapwright.model.Window;

/**
 * The window functions of one select. Where the order among equal rows would show, they keep the
 * order that they came in.
 */
final class Windows {
  private final Rows rows;
  private final Expressions row;

  /** For the keys of each partition, the columns that the windows over it read. */
  private final Map<List<Sql>, Set<Sql>> partitions = new LinkedHashMap<>();

  Windows(Analysis analysis, Rows rows, Guards guards) {
    this.rows = rows;
    this.row = new Expressions(analysis, guards, rows::known);
  }

  Sql of(Call call) {
    Sql.Over over = over(call);
    Set<Sql> read = partitions.computeIfAbsent(over.partitions(), keys -> new LinkedHashSet<>());
    if (rows instanceof JoinedRows) {
      Models.within(Expression.class, call).stream()
          .filter(Selects::isColumn)
          .map(row::of)
          .forEach(read::add);
    }
    if (Aggregation.isAggregate(call)) {
      return Aggregates.of(call, Aggregates.argument(call, row), over, aggregate -> aggregate);
    }
    String name = call.getRoutine().getName();
    List<Sql> arguments = new ArrayList<>(call.getArguments().stream().map(row::of).toList());
    if (name.matches("lag|lead") && arguments.size() == 1) {
      arguments.add(Sql.of(1L));
    }
    return new Sql.Call(
        name,
        arguments,
        over,
        arguments.isEmpty() || name.equals("ntile") ? Aggregates.COUNT : arguments.get(0).type());
  }

  private Sql.Over over(Call call) {
    Window window = call.getWindow();
    List<Sql.Order> order = new ArrayList<>();
    window.getSortKeys().forEach(key -> order.add(Sql.Order.of(key, row.of(key.getValue()))));
    String frame = frame(call, window);
    boolean equalsAreOne =
        call.getRoutine().getName().matches("rank|denseRank")
            || (Aggregation.isAggregate(call) && frame.isEmpty());
    if (!equalsAreOne) {
      rows.identity()
          .forEach(number -> order.add(new Sql.Order(number.value(), false, rows.absent())));
    }
    return new Sql.Over(window.getPartitions().stream().map(row::of).toList(), order, frame);
  }

  private static String frame(Call call, Window window) {
    if (window.getStart() != null) {
      return "ROWS BETWEEN " + bound(window.getStart()) + " AND " + bound(window.getEnd());
    }
    if (!call.getRoutine().getName().endsWith("Value")) {
      return "";
    }
    return "ROWS BETWEEN UNBOUNDED PRECEDING AND "
        + (window.getSortKeys().isEmpty() ? "UNBOUNDED FOLLOWING" : "CURRENT ROW");
  }

  private static String bound(@Nullable FrameBound bound) {
    if (bound == null) {
      return "CURRENT ROW";
    }
    String side = bound.isFollowing() ? " FOLLOWING" : " PRECEDING";
    if (bound.isUnbounded()) {
      return "UNBOUNDED" + side;
    }
    int distance =
        bound.getDistance() == null ? 0 : Integer.parseInt(bound.getDistance().getText());
    return distance == 0 ? "CURRENT ROW" : distance + side;
  }

  /** The row's own fault, and then that of any row which may have swayed one of its windows. */
  List<Sql> faults() {
    List<Sql> computed = row.guards.fault(rows.origin());
    List<Sql> faults = new ArrayList<>(List.of(rows.fault()));
    faults.addAll(computed);
    partitions.forEach(
        (keys, read) -> {
          List<Sql> swaying = new ArrayList<>();
          if (!(rows instanceof JoinedRows joined && joined.faultsAreLocal())) {
            swaying.add(rows.fault());
          } else if (!read.isEmpty()) {
            swaying.add(
                Sql.when(
                    Sql.any(read.stream().map(column -> new Sql.IsNull(column, false)).toList()),
                    rows.fault()));
          }
          swaying.addAll(computed);
          if (!swaying.isEmpty()) {
            faults.add(
                new Sql.Call(
                    "firstFault",
                    List.of(Sql.coalesce(swaying)),
                    new Sql.Over(keys, List.of(), ""),
                    SqlType.TEXT));
          }
        });
    return faults;
  }
}
