package org.mapwright.language.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.types.Type;
import org.mapwright.model.Access;
import org.mapwright.model.Binary;
import org.mapwright.model.Column;
import org.mapwright.model.Export;
import org.mapwright.model.Expression;
import org.mapwright.model.Let;
import org.mapwright.model.Operator;
import org.mapwright.model.Value;
import org.mapwright.model.ViewColumn;

/** How an export's rows find their parent's. */
public final class Joins {
  /** A column of the child's source, and the column of the parent's that it must equal. */
  public record Pair(Value child, Value parent) {}

  private Joins() {}

  /** Empty unless the whole condition is such pairs, with {@code and} between them. */
  public static List<Pair> pairs(Export export) {
    List<Pair> pairs = new ArrayList<>();
    Export parent = Models.sourced((Export) export.eContainer());
    for (Expression part : Models.conjuncts(export.getJoin())) {
      if (!(part instanceof Binary equality) || equality.getOperator() != Operator.EQUAL) {
        return List.of();
      }
      boolean childFirst = holder(equality.getLeft()) == export;
      Expression own = childFirst ? equality.getLeft() : equality.getRight();
      Expression other = childFirst ? equality.getRight() : equality.getLeft();
      if (holder(own) != export || holder(other) != parent) {
        return List.of();
      }
      pairs.add(new Pair(requireNonNull(Models.named(own)), requireNonNull(Models.named(other))));
    }
    return pairs;
  }

  /** The export whose source has the column that this expression names. */
  private static @Nullable Export holder(Expression expression) {
    Value value = Models.named(expression);
    if (!(value instanceof Column || value instanceof ViewColumn)) {
      return null;
    }
    if (Models.ungrouped(expression) instanceof Access access) {
      return Analysis.of(access).types().of(access.getReceiver()) instanceof Type.RowOf row
              && row.holder() instanceof Export export
          ? Models.sourced(export)
          : null;
    }
    return Models.around(Export.class, expression);
  }

  /** Whether part of an export needs a row above the export's own. */
  public static boolean readsParent(@Nullable EObject part, Export export) {
    return readsParent(part, export, new HashSet<>());
  }

  private static boolean readsParent(@Nullable EObject part, Export export, Set<Let> seen) {
    for (Expression expression : Models.within(Expression.class, part)) {
      if (Analysis.of(export).types().of(expression) instanceof Type.RowOf row
          && row.holder() instanceof Export other
          && other != export) {
        return true;
      }
      if (Models.named(expression) instanceof Let let
          && seen.add(let)
          && (let.eContainer() != export || readsParent(let, export, seen))) {
        return true;
      }
    }
    return false;
  }
}
