package org.mapwright.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.Literals;
import org.mapwright.language.types.Type;
import org.mapwright.model.Call;
import org.mapwright.model.Constant;
import org.mapwright.model.Expression;
import org.mapwright.model.Parameter;
import org.mapwright.model.Reference;
import org.mapwright.model.Rule;
import org.mapwright.model.Value;

/**
 * Compiles the operands of something that needs all of them. If one fails, those after it still
 * fire their events.
 */
final class JavaOperands {
  /**
   * Compile time doubles with each nested lambda. Below this depth, a failure skips the later
   * operands.
   */
  private static final int DEEPEST = 8;

  private final JavaExpressions expressions;
  private int depth;

  JavaOperands(JavaExpressions expressions) {
    this.expressions = expressions;
  }

  /** {@code use} makes the code of {@code whole} from that of its operands. */
  String apply(
      Expression whole,
      List<Expression> operands,
      IntFunction<Type> wanted,
      Function<List<String>, String> use) {
    int[] open =
        IntStream.range(0, operands.size()).filter(i -> mayFail(operands.get(i))).toArray();
    boolean needed = IntStream.of(open).skip(1).anyMatch(i -> mayFire(operands.get(i)));
    int outerDepth = depth;
    List<String> values = new ArrayList<>();
    List<String> attempts = new ArrayList<>();
    for (int i = 0; i < operands.size(); i++) {
      boolean attempted = needed && depth < DEEPEST && mayFire(operands.get(i));
      depth += attempted ? 1 : 0;
      String value = expressions.as(operands.get(i), wanted.apply(i));
      if (attempted) {
        String name = expressions.locals.fresh("operand");
        attempts.add(
            "Operators."
                + expressions.typeArguments(wanted.apply(i), expressions.types.of(whole))
                + "attempt(() -> "
                + value
                + ", "
                + name
                + " -> ");
        value = name + ".get()";
      }
      values.add(value);
    }
    depth = outerDepth;
    return String.join("", attempts) + use.apply(values) + ")".repeat(attempts.size());
  }

  /** Only a literal, a constant, a parameter and a rule's local value are sure to be there. */
  static boolean mayFail(Expression expression) {
    if (Models.ungrouped(expression) instanceof Reference name) {
      Value value = name.getValue();
      return !(value instanceof Constant
          || value instanceof Parameter
          || Models.around(Rule.class, value) != null);
    }
    return !Literals.isLiteral(Models.ungrouped(expression));
  }

  private static boolean mayFire(Expression expression) {
    return Models.within(Call.class, expression).stream()
        .anyMatch(
            call ->
                !call.getReactions().isEmpty()
                    || (call.getRoutine() instanceof Rule rule && callsRules(rule)));
  }

  private static boolean callsRules(Rule rule) {
    return Models.within(Call.class, rule).stream()
        .anyMatch(call -> !call.getReactions().isEmpty() || call.getRoutine() instanceof Rule);
  }
}
