package org.mapwright.generator.sql;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Selects;
import org.mapwright.model.Call;
import org.mapwright.model.Expression;
import org.mapwright.model.Select;
import org.mapwright.model.View;

/**
 * The GROUP BY and HAVING of one select. Its joined rows are stored with the number of their group,
 * so that the fate of a group can be traced back to them.
 */
final class GroupedRows implements Rows {
  private final JoinedRows joined;
  private final Expressions row;
  private final Guards havingGuards;
  private final String table;
  private final String number;
  private final List<Query.Item> keys = new ArrayList<>();
  private final List<Query.Item> arguments = new ArrayList<>();
  private final List<Query.Item> aggregates = new ArrayList<>();
  private final Map<List<Object>, Sql> ready = new HashMap<>();
  private final @Nullable Sql having;

  GroupedRows(MapPlan map, Select select, JoinedRows joined) {
    View view = Selects.view(select);
    this.joined = joined;
    this.row = new Expressions(map.analysis(), map.guards(view.getName()), joined::known);
    this.havingGuards = row.guards.sibling();
    this.number = "$group" + (Selects.of(view).indexOf(select) + 1);
    this.table = view.getName() + number;
    for (Expression key : select.getGroups()) {
      ready.computeIfAbsent(Selects.fingerprint(key), unused -> add("$key", row.of(key), keys));
    }
    this.having =
        select.getHaving() == null
            ? null
            : new Expressions(map.analysis(), havingGuards, this::known).of(select.getHaving());
  }

  private static Sql add(String prefix, Sql value, List<Query.Item> items) {
    items.add(new Query.Item(prefix + (items.size() + 1), value));
    return items.get(items.size() - 1).column();
  }

  @Override
  public @Nullable Sql known(Expression expression) {
    List<Object> fingerprint = Selects.fingerprint(expression);
    if (Selects.isOverGroup(expression) && !ready.containsKey(fingerprint)) {
      Sql argument = Aggregates.argument((Call) expression, row);
      Sql stored = argument instanceof Sql.Literal ? argument : add("$value", argument, arguments);
      ready.put(
          fingerprint,
          Aggregates.of((Call) expression, stored, null, it -> add("$aggregate", it, aggregates)));
    }
    return ready.get(fingerprint);
  }

  /** The table of the rows that are grouped. */
  Relation members() {
    Sql group =
        keys.isEmpty()
            ? Numbering.ONE
            : Numbering.byRank(keys.stream().map(key -> Sql.Order.ascending(key.value())).toList());
    List<Query.Item> items = new ArrayList<>(List.of(new Query.Item(number, group)));
    Stream.of(keys, arguments, joined.identity()).forEach(items::addAll);
    items.add(new Query.Item(Relation.ORIGIN, joined.origin()));
    items.add(
        new Query.Item(
            Relation.FAULT,
            Sql.coalesce(
                Stream.concat(Stream.of(joined.fault()), row.guards.fault(joined.origin()).stream())
                    .toList())));
    return new Relation(table, List.of(), joined.select(items));
  }

  /** The step that makes a row of each group. With no keys, no rows are a group too. */
  Relation.Step groups() {
    List<Query.Item> items =
        new ArrayList<>(
            keys.isEmpty() ? List.of(new Query.Item(number, Numbering.ONE)) : identity());
    keys.forEach(key -> items.add(key.passedOn()));
    List<Sql> groups = keys.isEmpty() ? List.of() : items.stream().map(Query.Item::value).toList();
    items.addAll(aggregates);
    items.addAll(Numbering.FIRST_ORIGIN_AND_FAULT);
    return new Relation.Step(
        step(), List.of(new Query(items, List.of(Query.From.table(table, "")), null, groups)));
  }

  private String step() {
    return number + "$rows";
  }

  @Override
  public List<Query.Item> identity() {
    return List.of(new Query.Item(number, new Sql.Column("", number, SqlType.ROW)));
  }

  @Override
  public Sql.Nulls absent() {
    return Sql.Nulls.ANYWHERE;
  }

  @Override
  public Sql origin() {
    return Numbering.ORIGIN;
  }

  @Override
  public Sql fault() {
    return Sql.coalesce(
        Stream.concat(Stream.of(Numbering.FAULT), havingGuards.fault(origin()).stream()).toList());
  }

  @Override
  public Query select(List<Query.Item> items) {
    Sql kept = having == null ? null : Sql.any(List.of(having, new Sql.IsNull(fault(), true)));
    return new Query(items, List.of(Query.From.step(step())), kept, List.of());
  }
}
