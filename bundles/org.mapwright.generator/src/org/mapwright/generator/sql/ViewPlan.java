package org.mapwright.generator.sql;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.mapwright.language.analysis.Selects;
import org.mapwright.model.JoinKind;
import org.mapwright.model.Operator;
import org.mapwright.model.SortKey;
import org.mapwright.model.View;
import org.mapwright.runtime.source.Staging;
import org.mapwright.runtime.value.Kind;

/**
 * The tables that make one view. Its rows are numbered in an order that has no ties, so that all
 * databases agree on it, and {@code limit} is a condition on that number.
 */
public final class ViewPlan {
  private static final String SELECTED = "$selected";
  private static final String NUMBERED = "$numbered";
  private static final String PART = "$part";

  private final View view;
  private final List<SelectPlan> selects;
  private final List<Relation> tables = new ArrayList<>();
  private final List<Query.Item> columns;
  private final List<Query.Item> identities;
  private final String traced;

  ViewPlan(MapPlan map, View view) {
    this.view = view;
    selects = Selects.of(view).stream().map(select -> new SelectPlan(map, select)).toList();
    identities = selects.stream().flatMap(select -> select.rows().identity().stream()).toList();
    List<SqlType> types =
        IntStream.range(0, map.analysis().shapes().of(view).outputs().size())
            .mapToObj(
                column ->
                    Digits.common(selects.stream().map(select -> select.value(column)).toList()))
            // With no whole digit, DuckDB would spell 0.5 as .5.
            .map(type -> type.is(Kind.DECIMAL) ? type.with(SqlType.integer(1)) : type)
            .toList();
    List<Query.Item> sortValues = new ArrayList<>();
    for (SortKey key : view.getSortKeys()) {
      if (Selects.sortedColumn(key) < 0) {
        sortValues.add(new Query.Item(sortName(key), selects.get(0).translate(key.getValue())));
      }
    }
    List<Query> union =
        IntStream.range(0, selects.size())
            .mapToObj(i -> selects.get(i).query(types, bookkeeping(i, sortValues)))
            .toList();
    columns =
        union.get(0).items().subList(0, types.size()).stream().map(Query.Item::passedOn).toList();
    List<Relation.Step> steps = new ArrayList<>();
    for (SelectPlan select : selects) {
      if (select.rows() instanceof GroupedRows grouped) {
        tables.add(grouped.members());
        steps.add(grouped.groups());
      }
    }
    steps.add(new Relation.Step(SELECTED, union));
    traced = view.getName() + (merges() ? "$all" : "");
    tables.add(limited(steps, numbered(order(sortValues))));
    if (merges()) {
      tables.add(merged());
    }
  }

  SelectPlan first() {
    return selects.get(0);
  }

  private String sortName(SortKey key) {
    return "$sort" + (view.getSortKeys().indexOf(key) + 1);
  }

  /** The last select that a {@code union} without {@code all} merges with those before; or -1. */
  private int lastMerged() {
    return IntStream.range(1, selects.size())
        .filter(i -> !view.getUnions().get(i - 1).isAll())
        .max()
        .orElse(-1);
  }

  private boolean isDistinct(int select) {
    return select <= lastMerged() || Selects.of(view).get(select).isDistinct();
  }

  private boolean merges() {
    return IntStream.range(0, selects.size()).anyMatch(this::isDistinct);
  }

  private List<Query.Item> bookkeeping(int select, List<Query.Item> sortValues) {
    List<Query.Item> items = new ArrayList<>(sortValues);
    if (selects.size() > 1) {
      items.add(new Query.Item(PART, Sql.of((long) Math.max(select, lastMerged()))));
    }
    List<Query.Item> own = selects.get(select).rows().identity();
    identities.forEach(
        item ->
            items.add(
                own.contains(item)
                    ? item
                    : new Query.Item(item.name(), new Sql.Literal(null, SqlType.ROW))));
    return items;
  }

  /**
   * The written order; among equals, that of the selects; then that of the sources' rows or, if
   * merged, of the values.
   */
  private List<Sql.Order> order(List<Query.Item> sortValues) {
    List<Sql.Order> order = new ArrayList<>();
    Iterator<Query.Item> computed = sortValues.iterator();
    for (SortKey key : view.getSortKeys()) {
      int column = Selects.sortedColumn(key);
      order.add(Sql.Order.of(key, (column < 0 ? computed.next() : columns.get(column)).column()));
    }
    if (selects.size() > 1) {
      order.add(new Sql.Order(new Sql.Column("", PART, SqlType.ROW), false, Sql.Nulls.ANYWHERE));
    }
    for (int i = 0; i < selects.size(); i++) {
      Rows rows = selects.get(i).rows();
      if (!isDistinct(i)) {
        rows.identity()
            .forEach(item -> order.add(new Sql.Order(item.column(), false, rows.absent())));
      }
    }
    if (merges()) {
      columns.forEach(column -> order.add(Sql.Order.ascending(column.value())));
    }
    return order;
  }

  private Query numbered(List<Sql.Order> order) {
    List<Query.Item> items = new ArrayList<>();
    items.add(
        new Query.Item(
            Relation.ROW, merges() ? Numbering.byRank(order) : Numbering.byPlace(order)));
    items.addAll(columns);
    identities.forEach(item -> items.add(item.passedOn()));
    items.add(new Query.Item(Relation.ORIGIN, Numbering.ORIGIN));
    items.add(new Query.Item(Relation.FAULT, Numbering.FAULT));
    return new Query(items, List.of(Query.From.step(SELECTED)), null, List.of());
  }

  /** A row that a fault may have sorted out of the limit stays, to be rejected. */
  private Relation limited(List<Relation.Step> steps, Query numbered) {
    if (view.getLimit() == null) {
      return new Relation(traced, steps, numbered);
    }
    long offset = view.getOffset() == null ? 0 : Long.parseLong(view.getOffset().getText());
    Sql inside =
        Digits.between(
            Numbering.ROW,
            Sql.of(offset + 1),
            Sql.of(offset + Long.parseLong(view.getLimit().getText())));
    steps.add(new Relation.Step(NUMBERED, List.of(numbered)));
    return new Relation(
        traced,
        steps,
        new Query(
            numbered.items().stream().map(Query.Item::passedOn).toList(),
            List.of(Query.From.step(NUMBERED)),
            view.getSortKeys().isEmpty()
                ? inside
                : Sql.any(List.of(inside, new Sql.IsNull(Numbering.FAULT, true))),
            List.of()));
  }

  private Relation merged() {
    List<Query.Item> items = new ArrayList<>(List.of(new Query.Item(Relation.ROW, Numbering.ROW)));
    items.addAll(columns);
    List<Sql> groups = items.stream().map(Query.Item::value).toList();
    items.addAll(Numbering.FIRST_ORIGIN_AND_FAULT);
    return new Relation(
        view.getName(),
        List.of(),
        new Query(items, List.of(Query.From.table(traced, "")), null, groups));
  }

  public View view() {
    return view;
  }

  /**
   * In the order in which they are filled. The last is the view's own. Each starts with a number.
   */
  public List<Relation> tables() {
    return tables;
  }

  /** The view's columns, as the map has them. */
  public List<Query.Item> columns() {
    return columns;
  }

  /** For each row's number, the numbers of the rows that it is made of: a column for each input. */
  public Relation lineage() {
    String result = "result";
    List<Query.Item> items = new ArrayList<>(List.of(number(result, Relation.ROW)));
    List<Query.From> from = new ArrayList<>(List.of(Query.From.table(traced, result)));
    for (SelectPlan select : selects) {
      String group = select.rows().identity().get(0).name();
      String source = select.rows() instanceof GroupedRows ? group : result;
      if (select.rows() instanceof GroupedRows) {
        Sql on =
            new Sql.Comparison(
                number(source, group).value(), Operator.EQUAL, number(result, group).value());
        from.add(new Query.From(view.getName() + group, false, source, JoinKind.LEFT, on));
      }
      select.joined().identity().forEach(input -> items.add(number(source, input.name())));
    }
    return new Relation(
        view.getName() + Staging.LINEAGE, List.of(), new Query(items, from, null, List.of()));
  }

  static Query.Item number(String source, String name) {
    return new Query.Item(name, new Sql.Column(source, name, SqlType.ROW));
  }
}
