package org.mapwright.generator.sql;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mapwright.language.analysis.Joins;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.Selects;
import org.mapwright.language.analysis.Shapes;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.model.Binary;
import org.mapwright.model.Export;
import org.mapwright.model.Expression;
import org.mapwright.model.Operator;
import org.mapwright.model.RowSource;
import org.mapwright.model.Value;
import org.mapwright.model.View;
import org.mapwright.model.ViewSource;

/** The columns that the views and exports of a map find rows by. */
public final class JoinKeys {
  /** Columns of one table or view that a join compares for equality. */
  public record Key(RowSource source, List<Value> columns) {}

  private JoinKeys() {}

  static List<Key> of(WholeMap map) {
    Set<Key> keys = new LinkedHashSet<>();
    for (Export export : map.exports()) {
      if (export.getJoin() != null) {
        List<Joins.Pair> pairs = Joins.pairs(export);
        keys.add(
            new Key(export.getSource(), pairs.stream().map(Joins.Pair::child).distinct().toList()));
        keys.add(
            new Key(
                Models.sourced((Export) export.eContainer()).getSource(),
                pairs.stream().map(Joins.Pair::parent).distinct().toList()));
      }
    }
    map.all(View.class).stream()
        .flatMap(view -> Shapes.inputs(view).stream())
        .filter(source -> source.getCondition() != null)
        .forEach(join -> keys.addAll(of(join)));
    return List.copyOf(keys);
  }

  private static List<Key> of(ViewSource join) {
    Map<ViewSource, Set<Value>> bySource = new LinkedHashMap<>();
    for (Expression part : Models.conjuncts(join.getCondition())) {
      if (part instanceof Binary equality
          && equality.getOperator() == Operator.EQUAL
          && Selects.isColumn(equality.getLeft())
          && Selects.isColumn(equality.getRight())) {
        for (Expression side : List.of(equality.getLeft(), equality.getRight())) {
          bySource
              .computeIfAbsent(
                  (ViewSource) Selects.holder(Models.ungrouped(side)),
                  source -> new LinkedHashSet<>())
              .add(requireNonNull(Models.named(side)));
        }
      }
    }
    return bySource.entrySet().stream()
        .map(entry -> new Key(entry.getKey().getSource(), List.copyOf(entry.getValue())))
        .toList();
  }
}
