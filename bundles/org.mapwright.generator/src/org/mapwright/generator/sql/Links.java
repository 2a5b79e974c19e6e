package org.mapwright.generator.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.mapwright.language.analysis.Joins;
import org.mapwright.language.analysis.Models;
import org.mapwright.model.Export;
import org.mapwright.model.JoinKind;
import org.mapwright.model.Operator;
import org.mapwright.model.RowSource;

/**
 * Finds for each row of a child's export its parent's row and its root's. An orphan has neither.
 */
public final class Links {
  public static final String PARENT = "$parent";
  public static final String ROOT = "$root";

  private static final String CHILD_ROW = "child";
  private static final String PARENT_ROW = "parent";

  private Links() {}

  /** {@code names} gives the name of this relation for each export. */
  public static Relation of(MapPlan map, Export export, Function<Export, String> names) {
    Export parent = Models.sourced((Export) export.eContainer());
    RowSource above = parent.getSource();
    List<Joins.Pair> pairs = Joins.pairs(export);
    // A number that is too wide for its partner's type equals none of its values, and is no fault.
    Expressions expressions =
        new Expressions(map.analysis(), new Guards(new ArrayList<>(), ""), column -> null);
    Sql on =
        Sql.all(
            pairs.stream()
                .map(
                    pair ->
                        expressions.compared(
                            map.column(export.getSource(), CHILD_ROW, pair.child()),
                            Operator.EQUAL,
                            map.column(above, PARENT_ROW, pair.parent()),
                            export))
                .toList());
    boolean underRoot = parent.getJoin() == null;
    Query query =
        new Query(
            List.of(
                ViewPlan.number(CHILD_ROW, Relation.ROW),
                new Query.Item(PARENT, ViewPlan.number(PARENT_ROW, Relation.ROW).value()),
                new Query.Item(
                    ROOT, ViewPlan.number(PARENT_ROW, underRoot ? Relation.ROW : ROOT).value())),
            List.of(
                Query.From.table(export.getSource().getName(), CHILD_ROW),
                new Query.From(
                    underRoot ? above.getName() : "$parents",
                    !underRoot,
                    PARENT_ROW,
                    JoinKind.LEFT,
                    on)),
            null,
            List.of());
    return new Relation(
        names.apply(export),
        underRoot ? List.of() : parents(map, above, names.apply(parent), pairs),
        query);
  }

  /** The parent's rows that have a root, once for each of their roots. */
  private static List<Relation.Step> parents(
      MapPlan map, RowSource source, String links, List<Joins.Pair> pairs) {
    List<Query.Item> numbers =
        List.of(ViewPlan.number("links", Relation.ROW), ViewPlan.number("links", ROOT));
    Query rooted =
        new Query(
            numbers,
            List.of(Query.From.table(links, "links")),
            new Sql.IsNull(numbers.get(1).value(), true),
            numbers.stream().map(Query.Item::value).toList());
    List<Query.Item> items = new ArrayList<>(numbers);
    pairs.stream()
        .map(Joins.Pair::parent)
        .distinct()
        .forEach(
            key -> items.add(new Query.Item(key.getName(), map.column(source, PARENT_ROW, key))));
    Sql on =
        new Sql.Comparison(
            numbers.get(0).value(),
            Operator.EQUAL,
            ViewPlan.number(PARENT_ROW, Relation.ROW).value());
    List<Query.From> from =
        List.of(
            Query.From.table(source.getName(), PARENT_ROW),
            new Query.From("$rooted", true, "links", JoinKind.INNER, on));
    return List.of(
        new Relation.Step("$rooted", List.of(rooted)),
        new Relation.Step("$parents", List.of(new Query(items, from, null, List.of()))));
  }
}
