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
import org.mapwright.language.analysis.Identification;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.Signatures;
import org.mapwright.language.types.Type;
import org.mapwright.language.types.Typer;
import org.mapwright.model.Binary;
import org.mapwright.model.Call;
import org.mapwright.model.Expression;
import org.mapwright.model.Flag;
import org.mapwright.model.GeneratedKey;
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

  private record Argument(String code, Type type, String guard) {}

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
    return expressions.operands.apply(
        call,
        call.getArguments(),
        i -> Signatures.passed(call, i, types),
        values ->
            call.getRoutine() instanceof GeneratedKey ? key(call, values) : rule(call, values));
  }

  /** No old key has no new one. */
  private String key(Call call, List<String> values) {
    return guarded(
        call,
        IntStream.range(0, values.size())
            .mapToObj(
                i ->
                    new Argument(
                        values.get(i),
                        Signatures.passed(call, i, types),
                        Signatures.mayVoid(call, i, types) ? "ifPresent" : ""))
            .toList());
  }

  private String rule(Call call, List<String> values) {
    List<String> arguments = new ArrayList<>(values);
    if (!naming.analysis().library().flagsOf(call.getRoutine()).isEmpty()) {
      arguments.add(reactions(call));
    }
    return JavaNames.rules(call)
        + naming.method(call.getRoutine())
        + "("
        + String.join(", ", arguments)
        + ")";
  }

  private String reactions(Call call) {
    Routine routine = call.getRoutine();
    List<Flag> flags = naming.analysis().library().flagsOf(routine);
    String raised = expressions.locals.fresh("flag");
    if (flags.size() == 1) {
      return raised + " -> " + reaction(call, flags.get(0));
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
    return (ends ? "rules.passFlagOn(probe::raised, " : "probe.raised(")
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
    return expressions.operands.apply(
        call,
        operands,
        passed,
        values ->
            guarded(
                call,
                IntStream.range(0, values.size())
                    .mapToObj(
                        i ->
                            new Argument(
                                values.get(i),
                                passed.apply(i),
                                guard(function, parameters.get(i), operands.get(i))))
                    .toList()));
  }

  /** The method through which an argument goes on its way into a function; empty for none. */
  private String guard(LibraryFunction function, int parameter, Expression argument) {
    if (types.of(argument).isOptional()
        && !function.getParameters().get(parameter).getType().isOptional()) {
      return "ifPresent";
    }
    // Computed first, so that a column which does not convert is not taken for this call's flag.
    return !function.getFlags().isEmpty() && JavaOperands.mayFail(argument) ? "using" : "";
  }

  private String guarded(Call call, List<Argument> arguments) {
    List<String> values = new ArrayList<>();
    List<String> guards = new ArrayList<>();
    for (Argument argument : arguments) {
      if (argument.guard.isEmpty()) {
        values.add(argument.code);
      } else {
        String name = expressions.locals.fresh("given");
        values.add(name);
        guards.add(
            "Operators."
                + expressions.typeArguments(call, argument.type, types.of(call))
                + argument.guard
                + "("
                + argument.code
                + ", "
                + name
                + " -> ");
      }
    }
    return String.join("", guards)
        + (call.getRoutine() instanceof LibraryFunction
            ? invocation(call, values)
            : rule(call, values))
        + ")".repeat(guards.size());
  }

  private String invocation(Call call, List<String> arguments) {
    Routine function = call.getRoutine();
    if (Identification.isSeenBefore(call)) {
      return "rules.wasSeenBefore(" + String.join(", ", arguments) + ")";
    }
    String code =
        LIBRARY.get(function.getName())
            + "."
            + function.getName()
            + "("
            + String.join(", ", arguments)
            + ")";
    return function.getFlags().isEmpty()
        ? code
        : JavaNames.rules(call)
            + "unlessInvalid(() -> "
            + code
            + ", () -> "
            + reaction(call, function.getFlags().get(0))
            + ")";
  }
}
