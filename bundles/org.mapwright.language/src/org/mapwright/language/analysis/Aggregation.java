package org.mapwright.language.analysis;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.types.Type;
import org.mapwright.language.types.Typer;
import org.mapwright.model.Access;
import org.mapwright.model.Call;
import org.mapwright.model.Expression;
import org.mapwright.model.LibraryFunction;
import org.mapwright.model.Reference;
import org.mapwright.model.Rule;
import org.mapwright.model.Statement;
import org.mapwright.model.Value;

/**
 * Inside an aggregate, the name of a list stands for each of its elements in turn, as in {@code
 * sum(Posting.amount where Posting.amount > 0)}. This finds the lists that an aggregate goes
 * through.
 */
public final class Aggregation {
  private Aggregation() {}

  public static boolean isAggregate(Call call) {
    return call.getRoutine() instanceof LibraryFunction function && function.isAggregate();
  }

  /** The nearest aggregate that evaluates this expression for each element. */
  public static @Nullable Call around(EObject expression) {
    for (EObject inner = expression;
        inner.eContainer() != null && !(inner instanceof Statement);
        inner = inner.eContainer()) {
      if (inner.eContainer() instanceof Call call
          && isAggregate(call)
          && !call.isRunning()
          && (inner == call.getFilter() || call.getArguments().indexOf(inner) == 0)) {
        return call;
      }
    }
    return null;
  }

  /** Whether an expression that names a list stands for one element. */
  public static boolean meansElement(Expression list) {
    if (list.eContainer() instanceof Call call && call.getRoutine() instanceof Rule rule) {
      int index = call.getArguments().indexOf(list);
      if (index >= 0
          && index < rule.getParameters().size()
          && rule.getParameters().get(index).getType().isMany()) {
        return false;
      }
    }
    return around(list) != null;
  }

  /**
   * The lists to go through, outermost first. Each must be part of the one before: see {@link
   * #nest}.
   */
  public static List<Expression> lists(Call aggregate, Typer types) {
    Map<List<Value>, Expression> named = new LinkedHashMap<>();
    for (Expression expression : Models.within(Expression.class, aggregate)) {
      if ((expression instanceof Reference || expression instanceof Access)
          && around(expression) == aggregate
          && types.natural(expression) instanceof Type.Many
          && meansElement(expression)) {
        named.putIfAbsent(Models.path(expression), expression);
      }
    }
    List<Expression> all =
        named.values().stream()
            .sorted(Comparator.comparing(list -> Models.path(list).size()))
            .toList();
    for (Call outer = around(aggregate); outer != null; outer = around(outer)) {
      lists(outer, types).forEach(list -> named.remove(Models.path(list)));
    }
    // An inner aggregate that names only an outer one's list goes through that list afresh.
    return named.isEmpty() && !all.isEmpty()
        ? List.of(all.get(all.size() - 1))
        : all.stream().filter(named::containsValue).toList();
  }

  public static boolean nest(List<Expression> lists) {
    return IntStream.range(1, lists.size())
        .allMatch(
            i ->
                Collections.indexOfSubList(Models.path(lists.get(i)), Models.path(lists.get(i - 1)))
                    == 0);
  }
}
