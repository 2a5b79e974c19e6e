package org.mapwright.runtime.source;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Criterion;
import org.mapwright.runtime.engine.PlainJoin;
import org.mapwright.runtime.engine.PlainJoin.Field;

/** How one table takes part in a {@link PlainJoin}. What it makes is for one thread. */
final class JoinedTable {
  final StagedRows rows;
  final PlainJoin.Input plan;

  /** The columns that are read once its rows have been joined. */
  final BitSet neededLater = new BitSet();

  private final PlainJoin join;
  private final int position;
  private final Map<String, @Nullable String> parameters;

  JoinedTable(
      PlainJoin join, int position, StagedRows rows, Map<String, @Nullable String> parameters) {
    this.join = join;
    this.position = position;
    this.rows = rows;
    this.plan = join.inputs().get(position);
    this.parameters = parameters;
    List<Field> later = new ArrayList<>(join.picks());
    for (PlainJoin.Input input : join.inputs().subList(position + 1, join.inputs().size())) {
      later.addAll(input.partners());
      input.terms().forEach(term -> later.addAll(term.fields().toList()));
    }
    join.filter().stream().filter(this::isShared).flatMap(Criterion::fields).forEach(later::add);
    later.stream()
        .filter(field -> field.input() == position)
        .forEach(field -> neededLater.set(field.column()));
  }

  private boolean isOwn(Criterion criterion) {
    return criterion.isOnlyOf(position);
  }

  private boolean isShared(Criterion criterion) {
    return criterion.fields().mapToInt(Field::input).distinct().count() > 1;
  }

  int width() {
    return rows.source().columns().size();
  }

  /** The part of the view's filter that needs no other table. */
  JoinFilter filter(ColumnBatch own) {
    return filter(this::isOwn, field -> own.column(field.column()));
  }

  /** The part that needs several tables; it is the same for each. */
  JoinFilter sharedFilter(Function<Field, ColumnCells> joined) {
    return filter(this::isShared, joined);
  }

  private JoinFilter filter(Predicate<Criterion> part, Function<Field, ColumnCells> columns) {
    return new JoinFilter(
        join.filter().stream().filter(part).toList(), columns, parameters, join.swayed());
  }

  /** The keys that its rows are found by. */
  JoinKeys keys(ColumnBatch own) {
    return keys(plan.keys(), this::isOwn, field -> own.column(field.column()));
  }

  /** The keys that the rows of earlier tables look for. */
  JoinKeys partners(Function<Field, ColumnCells> joined) {
    return keys(plan.partners(), term -> !isOwn(term), joined);
  }

  private JoinKeys keys(
      List<Field> parts, Predicate<Criterion> side, Function<Field, ColumnCells> columns) {
    return new JoinKeys(
        parts.stream().map(columns).toArray(ColumnCells[]::new),
        new JoinFilter(plan.terms().stream().filter(side).toList(), columns, parameters, false));
  }
}
