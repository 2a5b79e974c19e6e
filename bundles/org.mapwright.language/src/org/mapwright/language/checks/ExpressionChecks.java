package org.mapwright.language.checks;

import org.eclipse.xtext.validation.Check;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Problem;
import org.mapwright.language.types.Type;
import org.mapwright.model.Assignment;
import org.mapwright.model.Binary;
import org.mapwright.model.Call;
import org.mapwright.model.Expression;
import org.mapwright.model.GivenObject;
import org.mapwright.model.Let;
import org.mapwright.model.Operator;
import org.mapwright.model.TypeReference;
import org.mapwright.model.TypedValue;
import org.mapwright.model.Validation;
import org.mapwright.runtime.value.Kind;

/** Expressions are well typed, and fit where they are put. */
public class ExpressionChecks extends Checks {
  @Check
  public void expressionsAreWellTyped(Expression expression) {
    analysis().types().problems(expression).forEach(this::report);
  }

  @Check
  public void typesAreWellFormed(TypeReference type) {
    if (Models.resolved(type.getDefinition())) {
      DeclaredTypes.mistake(type)
          .ifPresent(
              mistake ->
                  report(
                      Code.INVALID_TYPE,
                      mistake,
                      "write a type such as text(8), integer, decimal(15, 2), date? or many Posting",
                      type));
    }
  }

  @Check
  public void assignedValuesFit(Assignment assignment) {
    TypedValue target = assignment.getTarget();
    if (!Models.resolved(target)) {
      return;
    }
    Type wanted =
        target instanceof Let variable
            ? analysis().types().of(variable)
            : DeclaredTypes.of(target.getType());
    if (assignment.eContainer() instanceof GivenObject) {
      // A test may give a value that is too long, to see it rejected.
      requireLiteral(
          assignment.getValue(),
          wanted instanceof Type.Scalar scalar
              ? Type.of(scalar.data().kind()).optional(true)
              : wanted,
          target.getName());
    } else {
      require(assignment.getValue(), wanted, target.getName());
      warnOfDivision(assignment.getValue(), wanted, target.getName());
    }
  }

  @Check
  public void letsHoldValues(Let let) {
    if (let.getType() == null) {
      requireValue(let.getValue(), let.getName());
    } else {
      require(let.getValue(), DeclaredTypes.of(let.getType()), let.getName());
      warnOfDivision(let.getValue(), DeclaredTypes.of(let.getType()), let.getName());
    }
  }

  private void warnOfDivision(Expression value, Type wanted, String what) {
    Expression plain =
        Models.named(value) instanceof Let let && let.getType() == null ? let.getValue() : value;
    if (wanted.is(Kind.DECIMAL)
        && Models.ungrouped(plain) instanceof Binary division
        && division.getOperator() == Operator.DIVIDED_BY
        && typeOf(plain) != Type.UNKNOWN) {
      report(
          new Problem(
              Code.MAY_ROUND,
              "a quotient may have more decimal places than " + what + " holds",
              "say how to round, as in round(a / b, 2); else such a value rejects its object",
              value));
    }
  }

  @Check
  public void validationsCallRules(Validation validation) {
    if (!(validation.getCall() instanceof Call call)
        || (Models.resolved(call.getRoutine())
            && analysis().library().flagsOf(call.getRoutine()).isEmpty())) {
      report(
          new Problem(
              Code.TYPE_MISMATCH,
              "`"
                  + (validation.isExit() ? "exit" : "check")
                  + "` takes the call of a rule that raises a flag",
              "put the condition in a rule: rule valid(...) raises wrong { if ... then raise wrong }",
              validation.getCall()));
    }
  }
}
