package org.mapwright.language.types;

import java.util.List;
import java.util.stream.IntStream;
import org.mapwright.language.analysis.Aggregation;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.checks.Code;
import org.mapwright.model.Call;
import org.mapwright.model.ColumnRole;
import org.mapwright.model.Expression;
import org.mapwright.model.GeneratedKey;
import org.mapwright.model.LibraryFunction;
import org.mapwright.model.LookupRule;
import org.mapwright.model.MapwrightPackage;
import org.mapwright.model.NullLiteral;
import org.mapwright.model.Routine;
import org.mapwright.model.Select;
import org.mapwright.model.TypeReference;
import org.mapwright.model.TypedValue;
import org.mapwright.model.Variable;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.wording.Figures;

/** The types of calls. */
final class CallTypes {
  private final Typer typer;
  private final OperatorTypes operators;

  CallTypes(Typer typer) {
    this.typer = typer;
    this.operators = new OperatorTypes(typer);
  }

  Type of(Call call) {
    Routine routine = call.getRoutine();
    if (!Models.resolved(routine) || (routine instanceof LookupRule lookup && !isSound(lookup))) {
      return Type.UNKNOWN;
    }
    if (isCountOfElements(call)) {
      return Type.of(Kind.INTEGER);
    }
    List<? extends TypedValue> parameters = Signatures.parameters(routine);
    if (call.getArguments().size() != parameters.size() && !leavesOutDistance(call)) {
      return typer.report(
          new Problem(
              Code.WRONG_ARGUMENTS,
              routine.getName()
                  + " takes "
                  + Figures.count(parameters.size(), "value")
                  + ", not "
                  + call.getArguments().size(),
              "call it as " + Signatures.text(routine.getName(), parameters),
              call,
              MapwrightPackage.Literals.CALL__ROUTINE));
    }
    Type result =
        routine instanceof LibraryFunction function
            ? function(call, function)
            : rule(call, routine);
    boolean mayLackValue =
        call.getReactions().stream()
            .anyMatch(
                reaction ->
                    !Models.aborts(reaction.getResponse())
                        && Models.leavesNoValue(routine, reaction.getFlag()));
    return mayLackValue ? result.optional(true) : result;
  }

  private static boolean leavesOutDistance(Call call) {
    return call.getRoutine() instanceof LibraryFunction function
        && function.isAnalytic()
        && function.getParameters().size() == 2
        && call.getArguments().size() == 1;
  }

  private static boolean isSound(LookupRule lookup) {
    return Models.resolved(lookup.getColumn())
        && !Models.lookupColumns(lookup.getSet()).isEmpty()
        && Models.columns(lookup.getSet(), ColumnRole.FROM).size()
            == Models.columns(lookup.getSet(), ColumnRole.TO).size();
  }

  private boolean isCountOfElements(Call call) {
    if (!Aggregation.isAggregate(call) || !call.getRoutine().getName().equals("count")) {
      return false;
    }
    Type counted =
        call.getArguments().size() == 1 ? typer.of(call.getArguments().get(0)) : Type.UNKNOWN;
    return call.isStar() || counted instanceof Type.ObjectOf || counted instanceof Type.RowOf;
  }

  private Type rule(Call call, Routine routine) {
    List<? extends TypedValue> parameters = Signatures.parameters(routine);
    for (int i = 0; i < parameters.size(); i++) {
      typer.require(
          call.getArguments().get(i),
          Signatures.passed(call, i, typer),
          parameters.get(i).getName() + " of " + routine.getName());
    }
    if (routine instanceof LookupRule lookup) {
      Type column = DeclaredTypes.of(lookup.getColumn().getType());
      return lookup.getFallback() instanceof NullLiteral ? column.optional(true) : column;
    }
    if (routine instanceof GeneratedKey) {
      return Type.of(Kind.INTEGER)
          .optional(
              IntStream.range(0, parameters.size())
                  .anyMatch(i -> Signatures.mayVoid(call, i, typer)));
    }
    return routine.getResultType() == null
        ? Type.NOTHING
        : DeclaredTypes.of(routine.getResultType());
  }

  /** Null for a parameter that is not optional makes the whole call null. */
  private Type function(Call call, LibraryFunction function) {
    List<Expression> generic = Signatures.generic(call);
    Type shared = generic.isEmpty() ? Type.NULL : operators.common(generic);
    boolean optional = function.getResultType().isOptional() && !alwaysHasElement(call);
    boolean sound = shared != Type.UNKNOWN;
    for (int i = 0; sound && i < call.getArguments().size(); i++) {
      Variable parameter = function.getParameters().get(i);
      Expression argument = call.getArguments().get(i);
      sound = fits(argument, parameter, function);
      optional |= typer.of(argument).isOptional() && !parameter.getType().isOptional();
    }
    if (!sound) {
      return Type.UNKNOWN;
    }
    Type result =
        DeclaredTypes.isGeneric(function.getResultType())
            ? shared
            : DeclaredTypes.of(function.getResultType());
    return result instanceof Type.Scalar scalar
        ? new Type.Scalar(sized(call, function, scalar.data()).optional(optional))
        : result;
  }

  private boolean alwaysHasElement(Call call) {
    Select select = Models.around(Select.class, call);
    boolean neverEmpty =
        call.getWindow() == null
            ? call.isRunning() || (select != null && !select.getGroups().isEmpty())
            : call.getWindow().getEnd() == null;
    return (Aggregation.isAggregate(call)
            || call.getRoutine().getName().matches("(first|last)Value"))
        && neverEmpty
        && call.getFilter() == null
        && !typer.of(call.getArguments().get(0)).isOptional();
  }

  private boolean fits(Expression argument, Variable parameter, LibraryFunction function) {
    String what = parameter.getName() + " of " + function.getName();
    TypeReference declared = parameter.getType();
    if (typer.of(argument) == Type.NULL && (!declared.isOptional() || function.isAggregate())) {
      return typer.require(argument, Type.of(Kind.TEXT), what);
    }
    if (DeclaredTypes.isGeneric(declared)) {
      return declared.getDefinition().getName().equals("any")
          || typer.require(argument, Type.of(Kind.DECIMAL).optional(true), what);
    }
    return typer.require(
        argument,
        DeclaredTypes.of(declared).optional(!function.isAggregate() || declared.isOptional()),
        what);
  }

  private DataType sized(Call call, LibraryFunction function, DataType result) {
    if (function.getBound() == null) {
      return result.sized(DataType.ANY, function.isAggregate() ? result.scale() : DataType.ANY);
    }
    int index = function.getParameters().indexOf(function.getBound());
    Expression argument = call.getArguments().get(index);
    if (index == 0) {
      return typer.of(argument) instanceof Type.Scalar bound && bound.is(result.kind())
          ? bound.data()
          : result;
    }
    Expression literal = Literals.behind(argument);
    if (literal == null
        || typer.of(literal) == Type.UNKNOWN
        || !(Literals.value(literal) instanceof Long number)) {
      return result;
    }
    int size = (int) Math.max(0, Math.min(Integer.MAX_VALUE, number));
    return result.kind() == Kind.TEXT ? result.sized(size) : result.sized(DataType.ANY, size);
  }
}
