package org.mapwright.language.types;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Aggregation;
import org.mapwright.language.analysis.Models;
import org.mapwright.model.Assignment;
import org.mapwright.model.Binary;
import org.mapwright.model.Block;
import org.mapwright.model.Branch;
import org.mapwright.model.Call;
import org.mapwright.model.Choice;
import org.mapwright.model.Column;
import org.mapwright.model.Conditional;
import org.mapwright.model.Delivery;
import org.mapwright.model.Export;
import org.mapwright.model.Expression;
import org.mapwright.model.IfStatement;
import org.mapwright.model.Let;
import org.mapwright.model.NullTest;
import org.mapwright.model.Operator;
import org.mapwright.model.Unary;
import org.mapwright.model.Validation;
import org.mapwright.model.Value;
import org.mapwright.model.ViewColumn;

/** Knows that an optional value is there, where a condition around it has just tested that. */
final class Presence {
  private final List<Value> path;

  private Presence(List<Value> path) {
    this.path = path;
  }

  static boolean isCertain(Expression name) {
    List<Value> path = Models.path(name);
    if (path.isEmpty() || (path.get(0) instanceof Let let && let.isMutable())) {
      return false;
    }
    Presence presence = new Presence(path);
    for (EObject inner = name; inner.eContainer() != null; inner = inner.eContainer()) {
      if (presence.isGuarded(inner, inner.eContainer())
          || presence.isGuardedByStatement(inner, inner.eContainer())) {
        return true;
      }
      // A running total is computed for every child, whatever conditions stand around it.
      if (inner.eContainer() instanceof Call call
          && Aggregation.isAggregate(call)
          && (call.isRunning() || path.size() > 1)) {
        return false;
      }
    }
    return false;
  }

  private boolean isGuarded(EObject inner, EObject outer) {
    if (outer instanceof Conditional choice) {
      return inner != choice.getCondition()
          && follows(choice.getCondition(), inner == choice.getThen());
    }
    if (outer instanceof Binary binary && inner == binary.getRight()) {
      return (binary.getOperator() == Operator.AND || binary.getOperator() == Operator.OR)
          && follows(binary.getLeft(), binary.getOperator() == Operator.AND);
    }
    if (outer instanceof Call call) {
      return call.getArguments().indexOf(inner) == 0 && follows(call.getFilter(), true);
    }
    return isGuardedByCase(inner, outer);
  }

  private boolean isGuardedByCase(EObject inner, EObject outer) {
    if (outer instanceof Branch branch) {
      return inner == branch.getValue()
          && ((Choice) branch.eContainer()).getSubject() == null
          && branch.getOptions().stream().allMatch(option -> follows(option, true));
    }
    return outer instanceof Choice choice
        && choice.getSubject() == null
        && choice.getBranches().stream()
            .takeWhile(branch -> branch != inner)
            .flatMap(branch -> branch.getOptions().stream())
            .anyMatch(option -> follows(option, false));
  }

  private boolean isGuardedByStatement(EObject inner, EObject outer) {
    if (outer instanceof IfStatement choice) {
      return inner != choice.getCondition()
          && follows(choice.getCondition(), inner == choice.getThen());
    }
    if (outer instanceof Block block) {
      return block.getStatements().stream()
          .takeWhile(statement -> statement != inner)
          .anyMatch(
              statement ->
                  statement instanceof IfStatement guard
                      && Models.endsRule(guard.getThen())
                      && follows(guard.getCondition(), false));
    }
    if (outer instanceof Delivery delivery) {
      return inner instanceof Assignment && follows(delivery.getCondition(), true);
    }
    return outer instanceof Export export && isFilteredColumn(inner, export);
  }

  /** A let does not count: the filter itself may need it. */
  private boolean isFilteredColumn(EObject member, Export export) {
    boolean ownColumn =
        path.size() == 1 && (path.get(0) instanceof Column || path.get(0) instanceof ViewColumn);
    return ownColumn
        && (member instanceof Assignment || member instanceof Validation)
        && follows(export.getFilter(), true);
  }

  /** Whether the value must be there, given that the condition came out this way. */
  private boolean follows(@Nullable Expression condition, boolean outcome) {
    Expression plain = condition == null ? null : Models.ungrouped(condition);
    if (plain instanceof NullTest test) {
      return test.isNegated() == outcome && covers(test.getOperand());
    }
    if (plain instanceof Unary not && not.getOperator() == Operator.NOT) {
      return follows(not.getOperand(), !outcome);
    }
    return plain instanceof Binary binary
        && binary.getOperator() == (outcome ? Operator.AND : Operator.OR)
        && (follows(binary.getLeft(), outcome) || follows(binary.getRight(), outcome));
  }

  private boolean covers(Expression tested) {
    // A misspelt name has its own error, and may well have meant this value.
    List<Value> names = Models.path(tested);
    return names.equals(path) || !names.stream().allMatch(Models::resolved);
  }
}
