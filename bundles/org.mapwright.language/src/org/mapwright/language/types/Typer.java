package org.mapwright.language.types;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Aggregation;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.checks.Code;
import org.mapwright.model.Access;
import org.mapwright.model.Call;
import org.mapwright.model.Expression;
import org.mapwright.model.Let;
import org.mapwright.model.Reference;
import org.mapwright.model.Relationship;
import org.mapwright.model.TableMapping;
import org.mapwright.model.View;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Kind;

/**
 * Gives each expression its type, and keeps the problems that it meets for the checks to report.
 */
public final class Typer {
  final Analysis analysis;

  private final Map<Expression, Type> types = new HashMap<>();
  private final Map<Expression, List<Problem>> problems = new HashMap<>();
  private final Deque<Expression> working = new ArrayDeque<>();
  private final Set<Expression> underWay = new HashSet<>();
  private final OperatorTypes operators = new OperatorTypes(this);
  private final NameTypes names = new NameTypes(this);
  private final CallTypes calls = new CallTypes(this);

  public Typer(Analysis analysis) {
    this.analysis = analysis;
  }

  public Type of(@Nullable Expression expression) {
    if (expression == null) {
      return Type.UNKNOWN;
    }
    Type type = natural(expression);
    if (!(type instanceof Type.Many many)) {
      return type;
    }
    if (isInUnknownCall(expression)) {
      return Type.UNKNOWN;
    }
    return Aggregation.meansElement(expression) ? many.element() : type;
  }

  /** Such a call may be a misspelt aggregate. */
  private static boolean isInUnknownCall(EObject part) {
    Call call = Models.around(Call.class, part);
    return call != null && (!Models.resolved(call.getRoutine()) || isInUnknownCall(call));
  }

  /** The type, were the expression outside any aggregate. */
  public Type natural(Expression expression) {
    Type type = types.get(expression);
    if (type != null) {
      return type;
    }
    if (!underWay.add(expression)) {
      reportRecurrence(expression);
      return Type.UNKNOWN;
    }
    working.push(expression);
    type = compute(expression);
    underWay.remove(working.pop());
    types.put(expression, type);
    return type;
  }

  /**
   * A value may build on its like in a sibling or a related object, but then nothing tells its
   * type. Any other way back to itself is a cycle, which has a check of its own.
   */
  private void reportRecurrence(Expression start) {
    for (Expression step : working) {
      if (step instanceof Access access
          && !underWay.contains(access.getReceiver())
          && leadsToItsLike(access)) {
        Problem problem =
            new Problem(
                Code.INVALID_TYPE,
                "this builds on its own value in another object, so it needs a declared type",
                "give the let a type, as in `let balance: decimal = ...`",
                access);
        problems.put(access, new ArrayList<>(List.of(problem)));
        return;
      }
      if (step == start) {
        return;
      }
    }
  }

  private static boolean leadsToItsLike(Access access) {
    return Models.path(access.getReceiver()).stream()
        .anyMatch(
            step ->
                Models.isBuiltin(step, "previous")
                    || (step instanceof Relationship relationship
                        && EcoreUtil.isAncestor(relationship.getTarget(), relationship)));
  }

  public Type of(Let let) {
    if (let.getType() != null) {
      return DeclaredTypes.of(let.getType());
    }
    if (!(of(let.getValue()) instanceof Type.Scalar scalar)) {
      return Type.UNKNOWN;
    }
    return let.isMutable()
        ? new Type.Scalar(scalar.data().sized(DataType.ANY, DataType.ANY))
        : scalar;
  }

  /** What is wrong with this expression itself, not with its parts. */
  public List<Problem> problems(Expression expression) {
    natural(expression);
    return problems.getOrDefault(expression, List.of());
  }

  private Type compute(Expression expression) {
    if (Models.around(TableMapping.class, expression) != null) {
      return Type.UNKNOWN; // What it is lowered to has the types.
    }
    if (Literals.isLiteral(expression)) {
      try {
        return Literals.type(Literals.value(expression));
      } catch (Failure failure) {
        return report(
            new Problem(
                Code.INVALID_LITERAL,
                failure.describe("the value"),
                "write a date as #2024-01-31, and a timestamp as #2024-01-31T12:30:00",
                expression));
      }
    }
    if (expression instanceof Reference || expression instanceof Access) {
      Type type =
          expression instanceof Access access ? names.of(access) : names.of((Reference) expression);
      return type.isOptional() && Presence.isCertain(expression) ? type.optional(false) : type;
    }
    return expression instanceof Call call ? calls.of(call) : operators.doSwitch(expression);
  }

  Type report(Problem problem) {
    problems.computeIfAbsent(working.element(), key -> new ArrayList<>()).add(problem);
    return Type.UNKNOWN;
  }

  /** Demands that an operand fits, and says whether it does. */
  boolean require(Expression operand, Type wanted, String what) {
    Optional<Problem> problem = Conversions.check(operand, of(operand), wanted, what);
    problem.ifPresent(this::report);
    return of(operand) != Type.UNKNOWN && problem.filter(found -> found.code().isError()).isEmpty();
  }

  /** The type of a condition here: in a view, as in SQL, it may be unknown. */
  public static Type condition(EObject place) {
    return Type.of(Kind.BOOLEAN).optional(inView(place));
  }

  public static boolean inView(EObject place) {
    return Models.around(View.class, place) != null;
  }
}
