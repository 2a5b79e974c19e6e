package org.mapwright.generator;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.mapwright.language.analysis.Aggregation;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.Signatures;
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
    Map<List<Value>, String> outer = new HashMap<>(expressions.names.elements);
    String values = each(call, Aggregation.lists(call, types));
    expressions.names.elements.clear();
    expressions.names.elements.putAll(outer);
    String rest =
        call.getArguments().size() > 1
            ? ", " + expressions.as(call.getArguments().get(1), Signatures.passed(call, 1, types))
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
    String source = expressions.names.whole(list);
    if (call.getFilter() == null
        && list.equals(call.getArguments().get(0))
        && types.of(list) instanceof Type.ObjectOf) {
      return source;
    }
    String element = expressions.locals.fresh(requireNonNull(Models.named(list)).getName());
    expressions.names.elements.put(Models.path(list), element);
    return "Aggregates."
        + expressions.typeArguments(call, types.of(list), valueType(call))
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
    Expression argument = call.isStar() ? null : call.getArguments().get(0);
    if (call.getFilter() == null) {
      return argument == null ? "true" : expressions.of(argument);
    }
    return expressions.condition(call.getFilter())
        + " ? "
        + (argument == null ? "Boolean.TRUE" : expressions.operand(argument))
        + " : null";
  }

  String step(Call call) {
    return "Running."
        + call.getRoutine().getName()
        + "(previous() == null ? null : previous()."
        + ObjectPlan.runningMethod(call, naming)
        + "(), "
        + value(call)
        + ")";
  }
}
