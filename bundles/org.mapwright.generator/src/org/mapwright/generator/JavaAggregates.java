package org.mapwright.generator;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.mapwright.language.analysis.Aggregation;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.Type;
import org.mapwright.language.types.Typer;
import org.mapwright.model.Call;
import org.mapwright.model.Expression;
import org.mapwright.model.Value;
import org.mapwright.runtime.value.Kind;

/** Compiles aggregates over lists, and running totals. */
final class JavaAggregates {
  private final JavaExpressions expressions;
  private final Naming naming;
  private final Typer types;

  JavaAggregates(JavaExpressions expressions) {
    this.expressions = expressions;
    this.naming = expressions.naming;
    this.types = expressions.types;
  }

  String of(Call call) {
    if (call.isRunning()) {
      return ObjectPlan.runningMethod(call, naming) + "()";
    }
    String name = call.getRoutine().getName();
    Map<List<Value>, String> outer = new HashMap<>(expressions.elements);
    String values = each(call, Aggregation.lists(call, types));
    expressions.elements.clear();
    expressions.elements.putAll(outer);
    String rest =
        call.getArguments().size() > 1
            ? ", " + expressions.as(call.getArguments().get(1), Type.of(Kind.TEXT))
            : "";
    return "Aggregates."
        + (name.equals("sum") && types.of(call).is(Kind.INTEGER) ? "sumOfIntegers" : name)
        + "("
        + values
        + rest
        + ")";
  }

  private String each(Call call, List<Expression> lists) {
    if (lists.isEmpty()) {
      return value(call);
    }
    Expression list = lists.get(0);
    String source = expressions.whole(list);
    String element = expressions.locals.fresh(requireNonNull(Models.named(list)).getName());
    expressions.elements.put(Models.path(list), element);
    return "Aggregates.<"
        + naming.javaType(types.of(list))
        + ", "
        + naming.javaType(valueType(call))
        + ">"
        + (lists.size() > 1 ? "eachOf(" : "each(")
        + source
        + ", "
        + element
        + " -> "
        + each(call, lists.subList(1, lists.size()))
        + ")";
  }

  private Type valueType(Call call) {
    return call.isStar() ? Type.of(Kind.BOOLEAN) : types.of(call.getArguments().get(0));
  }

  /** What one element gives; null if it is left out. */
  private String value(Call call) {
    String type = naming.javaType(valueType(call));
    String value = call.isStar() ? "true" : expressions.of(call.getArguments().get(0));
    return call.getFilter() == null
        ? value
        : "(" + expressions.of(call.getFilter()) + " ? (" + type + ") (" + value + ") : null)";
  }

  String step(Call call) {
    String result = naming.javaType(types.of(call));
    return "Running."
        + call.getRoutine().getName()
        + "(previous() == null ? ("
        + result
        + ") null : previous()."
        + ObjectPlan.runningMethod(call, naming)
        + "(), "
        + value(call)
        + ")";
  }
}
