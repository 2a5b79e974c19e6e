package org.mapwright.generator;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mapwright.language.analysis.Aggregation;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.Literals;
import org.mapwright.language.types.Signatures;
import org.mapwright.language.types.Type;
import org.mapwright.language.types.Typer;
import org.mapwright.model.Binary;
import org.mapwright.model.Call;
import org.mapwright.model.Expression;
import org.mapwright.model.Flag;
import org.mapwright.model.LibraryFunction;
import org.mapwright.model.Reaction;
import org.mapwright.model.Routine;
import org.mapwright.runtime.library.Functions;

/** Compiles calls of rules and of the library. */
final class JavaCalls {
  private static final Map<String, String> LIBRARY = new HashMap<>();

  static {
    for (Class<?> section : Functions.CLASSES) {
      for (Method method : section.getDeclaredMethods()) {
        if (java.lang.reflect.Modifier.isPublic(method.getModifiers())) {
          LIBRARY.put(method.getName(), section.getSimpleName());
        }
      }
    }
  }

  private final JavaExpressions expressions;
  private final Naming naming;
  private final Typer types;

  JavaCalls(JavaExpressions expressions) {
    this.expressions = expressions;
    this.naming = expressions.naming;
    this.types = expressions.types;
  }

  String of(Call call) {
    if (Aggregation.isAggregate(call)) {
      return new JavaAggregates(expressions).of(call);
    }
    if (call.getRoutine() instanceof LibraryFunction function) {
      return function(call, function);
    }
    List<String> arguments =
        new ArrayList<>(
            expressions.operands(call.getArguments(), i -> Signatures.passed(call, i, types)));
    if (!naming.analysis().library().flagsOf(call.getRoutine()).isEmpty()) {
      arguments.add(reactions(call));
    }
    return "rules." + naming.method(call.getRoutine()) + "(" + String.join(", ", arguments) + ")";
  }

  private String reactions(Call call) {
    Routine routine = call.getRoutine();
    List<Flag> flags = naming.analysis().library().flagsOf(routine);
    String raised = expressions.locals.fresh("flag");
    if (flags.size() == 1) {
      return raised + " ->\n    " + reaction(call, flags.get(0));
    }
    return flags.stream()
        .map(
            flag ->
                "    case " + naming.flag(routine, flag) + " -> " + reaction(call, flag) + ";\n")
        .collect(Collectors.joining("", raised + " -> {\n  switch (" + raised + ") {\n", "  }\n}"));
  }

  private String reaction(Call call, Flag flag) {
    for (Reaction reaction : call.getReactions()) {
      if (reaction.getFlag() == flag) {
        return expressions.response(
            reaction.getResponse(),
            call.getRoutine().getName(),
            flag.getName(),
            call.getArguments());
      }
    }
    // Only a test's call has no reaction: the test notes the flag.
    boolean ends = types.of(call) != Type.NOTHING && Models.leavesNoValue(call.getRoutine(), flag);
    return (ends ? "rules.<String>passFlagOn(probe::raised, " : "probe.raised(")
        + JavaText.string(flag.getName())
        + ")";
  }

  private String function(Call call, LibraryFunction function) {
    Binary division = Signatures.roundedDivision(call);
    List<Expression> operands = new ArrayList<>(call.getArguments());
    List<Integer> parameters =
        new ArrayList<>(IntStream.range(0, operands.size()).boxed().toList());
    if (division != null) {
      operands.set(0, division.getRight());
      operands.add(0, division.getLeft());
      parameters.add(0, 0);
    }
    IntFunction<Type> passed = i -> Signatures.passed(call, parameters.get(i), types);
    List<String> values = expressions.operands(operands, passed);
    String result = naming.javaType(types.of(call));
    List<String> arguments = new ArrayList<>();
    StringBuilder guards = new StringBuilder();
    int open = 0;
    for (int i = 0; i < operands.size(); i++) {
      boolean guarded =
          types.of(operands.get(i)).isOptional()
              && !function.getParameters().get(parameters.get(i)).getType().isOptional();
      arguments.add(guarded ? expressions.locals.fresh("present") : values.get(i));
      if (guarded) {
        guards
            .append("Operators.<")
            .append(naming.javaType(passed.apply(i)))
            .append(", ")
            .append(result)
            .append(">ifPresent(")
            .append(values.get(i))
            .append(", ")
            .append(arguments.get(i))
            .append(" -> ");
        open++;
      } else if (!function.getFlags().isEmpty() && !Literals.isLiteral(operands.get(i))) {
        // Evaluated first, so that a column which does not convert is not taken for this call's
        // flag.
        arguments.set(i, expressions.locals.fresh("given"));
        guards
            .append("Operators.<")
            .append(naming.javaType(passed.apply(i)))
            .append(", ")
            .append(result)
            .append(">using(")
            .append(values.get(i))
            .append(", ")
            .append(arguments.get(i))
            .append(" -> ");
        open++;
      }
    }
    return guards + invocation(call, function, arguments, result) + ")".repeat(open);
  }

  private String invocation(
      Call call, LibraryFunction function, List<String> arguments, String result) {
    String code =
        LIBRARY.get(function.getName())
            + "."
            + function.getName()
            + "("
            + String.join(", ", arguments)
            + ")";
    return function.getFlags().isEmpty()
        ? code
        : "rules.<"
            + result
            + ">unlessInvalid(() -> "
            + code
            + ", () ->\n    "
            + reaction(call, function.getFlags().get(0))
            + ")";
  }
}
