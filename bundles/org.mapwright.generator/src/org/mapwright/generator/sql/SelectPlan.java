package org.mapwright.generator.sql;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Selects;
import org.mapwright.language.analysis.Shape;
import org.mapwright.model.Call;
import org.mapwright.model.Expression;
import org.mapwright.model.Select;
import org.mapwright.model.View;
import org.mapwright.model.ViewColumn;

/** One select of a view: its rows, and the values that it computes on them. */
final class SelectPlan {
  private final View view;
  private final JoinedRows joined;
  private final Rows rows;
  private final Windows windows;
  private final Guards windowGuards;
  private final Expressions expressions;
  private final List<Shape.Output> selected;
  private final List<Shape.Output> columns;
  private final List<Sql> values = new ArrayList<>();

  SelectPlan(MapPlan map, Select select) {
    Analysis analysis = map.analysis();
    view = Selects.view(select);
    joined = new JoinedRows(map, select);
    rows = Selects.isGrouped(select) ? new GroupedRows(map, select, joined) : joined;
    windowGuards = map.guards(view.getName());
    windows = new Windows(analysis, rows, windowGuards);
    expressions = new Expressions(analysis, map.guards(view.getName()), this::known);
    selected = analysis.shapes().selected(select);
    columns = analysis.shapes().of(view).outputs();
    for (int i = 0; i < selected.size(); i++) {
      Shape.Output output = selected.get(i);
      about(view.getName() + "." + columns.get(i).name());
      values.add(
          output.item() instanceof ViewColumn column
              ? expressions.exact(column.getValue())
              : joined.column(requireNonNull(output.from()), output.value()));
    }
    about(view.getName());
  }

  private void about(String subject) {
    expressions.guards.about(subject);
    windowGuards.about(subject);
  }

  private @Nullable Sql known(Expression expression) {
    return expression instanceof Call call && call.getWindow() != null
        ? windows.of(call)
        : rows.known(expression);
  }

  Sql value(int column) {
    return values.get(column);
  }

  Sql translate(Expression sortKey) {
    return expressions.of(sortKey);
  }

  Rows rows() {
    return rows;
  }

  JoinedRows joined() {
    return joined;
  }

  /** The view's columns in these types, then these other items, then the origin and the fault. */
  Query query(List<SqlType> types, List<Query.Item> others) {
    List<Query.Item> items = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      SqlType type = types.get(i);
      Sql value =
          expressions.digits.fitted(values.get(i), type, requireNonNull(selected.get(i).item()));
      boolean exact =
          value.type().equals(type)
              && (value instanceof Sql.Column || value instanceof Sql.Cast || !type.isNumber());
      items.add(new Query.Item(columns.get(i).name(), exact ? value : new Sql.Cast(value, type)));
    }
    items.addAll(others);
    items.add(new Query.Item(Relation.ORIGIN, rows.origin()));
    items.add(
        new Query.Item(
            Relation.FAULT,
            Sql.coalesce(
                Stream.concat(
                        windows.faults().stream(), expressions.guards.fault(rows.origin()).stream())
                    .toList())));
    return rows.select(items);
  }
}
