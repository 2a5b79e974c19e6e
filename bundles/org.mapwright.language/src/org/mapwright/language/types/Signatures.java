package org.mapwright.language.types;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Models;
import org.mapwright.model.Binary;
import org.mapwright.model.Call;
import org.mapwright.model.Expression;
import org.mapwright.model.GeneratedKey;
import org.mapwright.model.LibraryFunction;
import org.mapwright.model.LookupRule;
import org.mapwright.model.Operator;
import org.mapwright.model.Routine;
import org.mapwright.model.TypedValue;
import org.mapwright.model.Variable;

/** What routines take. */
public final class Signatures {
  private Signatures() {}

  /** A lookup's parameters are its value set's columns. */
  public static List<? extends TypedValue> parameters(Routine routine) {
    return routine instanceof LookupRule lookup
        ? Models.lookupColumns(lookup.getSet())
        : routine.getParameters();
  }

  /**
   * The type that a call passes for a parameter; for the library's {@code any}, the kind that its
   * arguments share.
   */
  public static Type passed(Call call, int index, Typer types) {
    TypedValue parameter = parameters(call.getRoutine()).get(index);
    if (DeclaredTypes.isGeneric(parameter.getType())) {
      return generic(call).stream()
          .map(types::of)
          .reduce((a, b) -> Conversions.common(a, b).orElse(Type.UNKNOWN))
          .orElse(Type.UNKNOWN);
    }
    Type declared = DeclaredTypes.of(parameter.getType());
    if (call.getRoutine() instanceof GeneratedKey && mayVoid(call, index, types)) {
      return declared.optional(true);
    }
    // A code that is too long for a value set is merely not found.
    return call.getRoutine() instanceof LookupRule && declared instanceof Type.Scalar key
        ? Type.of(key.data().kind()).optional(true)
        : declared;
  }

  /** Whether an argument may be null where its parameter is required, which makes the call null. */
  public static boolean mayVoid(Call call, int index, Typer types) {
    return types.of(call.getArguments().get(index)) instanceof Type.Scalar given
        && given.isOptional()
        && !parameters(call.getRoutine()).get(index).getType().isOptional();
  }

  static List<Expression> generic(Call call) {
    List<Variable> parameters = call.getRoutine().getParameters();
    return IntStream.range(0, call.getArguments().size())
        .filter(i -> DeclaredTypes.isGeneric(parameters.get(i).getType()))
        .mapToObj(call.getArguments()::get)
        .toList();
  }

  /** As a map would declare it. */
  public static String text(String name, List<? extends TypedValue> parameters) {
    return name
        + parameters.stream()
            .map(parameter -> parameter.getName() + ": " + Models.text(parameter.getType()))
            .collect(Collectors.joining(", ", "(", ")"));
  }

  /**
   * The division that a rounding function is given directly, and so rounds from its exact quotient.
   */
  public static @Nullable Binary roundedDivision(Call call) {
    boolean rounds =
        call.getRoutine() instanceof LibraryFunction function
            && !function.isAggregate()
            && function.getBound() != null
            && function.getBound().getName().equals("places");
    return rounds
            && !call.getArguments().isEmpty()
            && Models.ungrouped(call.getArguments().get(0)) instanceof Binary division
            && division.getOperator() == Operator.DIVIDED_BY
        ? division
        : null;
  }
}
