package org.mapwright.language.checks;

import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.validation.Check;
import org.mapwright.language.analysis.Models;
import org.mapwright.model.Branch;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Delivery;
import org.mapwright.model.Event;
import org.mapwright.model.Export;
import org.mapwright.model.Expression;
import org.mapwright.model.Routine;
import org.mapwright.model.RowSource;
import org.mapwright.model.Structure;
import org.mapwright.model.Test;
import org.mapwright.model.Value;
import org.mapwright.model.ValueSet;

/** Keeps a map within what one generated Java class can hold. */
public class LimitChecks extends Checks {
  private static final int MOST_MEMBERS = 4000;
  private static final int MOST_PARAMETERS = 200;
  private static final int MOST_CELLS = 20_000;
  private static final int LONGEST_TEXT = 20_000;
  private static final int DEEPEST = 200;
  private static final int LARGEST_BODY = 2000;

  @Check
  public void objectsAndTablesFitAClass(Value owner) {
    if (owner instanceof BusinessObject object) {
      limit(
          owner,
          object.getMembers().size()
              + Models.only(Delivery.class, object.getMembers()).stream()
                  .mapToInt(delivery -> delivery.getAssignments().size())
                  .sum(),
          MOST_MEMBERS,
          "values and assignments",
          "move some into a child object");
    } else if (owner instanceof ValueSet set) {
      limit(
          owner,
          set.getRows().size() * set.getColumns().size(),
          MOST_CELLS,
          "cells",
          "put the rows in a file, as a translation value set");
      limit(owner, set.getColumns().size(), MOST_PARAMETERS, "columns", "split the value set");
    } else if (owner instanceof RowSource) {
      limit(
          owner,
          analysis().shapes().of(owner).outputs().size(),
          MOST_MEMBERS,
          "columns",
          "split it");
    }
  }

  @Check
  public void routinesFitAMethod(Routine routine) {
    limit(routine, routine.getParameters().size(), MOST_PARAMETERS, "parameters", "pass an object");
    limit(
        routine,
        Models.within(Expression.class, routine).size(),
        LARGEST_BODY,
        "names, values and operators",
        "split the rule, or use a value set");
  }

  @Check
  public void exportsFitAClass(Export export) {
    limit(
        export,
        export.getMembers().size(),
        MOST_MEMBERS,
        "members",
        "move some into a child object");
  }

  @Check
  public void eventsFitAMethod(Event event) {
    limit(
        event, event.getParameters().size(), MOST_PARAMETERS, "placeholders", "show fewer values");
  }

  @Check
  public void allowedValuesFitAMethod(Structure structure) {
    limit(
        structure,
        structure.getFields().stream().mapToInt(field -> field.getAllowed().size()).sum(),
        LARGEST_BODY,
        "allowed values",
        "look them up in a value set");
  }

  @Check
  public void textsFitAConstant(EObject element) {
    for (EAttribute attribute : element.eClass().getEAllAttributes()) {
      if (element.eGet(attribute) instanceof String text) {
        limit(
            element,
            text.length(),
            LONGEST_TEXT,
            "characters in one text",
            "shorten it, or put it in a value set's file");
      }
    }
  }

  @Check
  public void testsFitAMethod(Test test) {
    limit(
        test,
        Models.within(Expression.class, test).size(),
        LARGEST_BODY,
        "values",
        "split the test");
  }

  @Check
  public void expressionsFitAMethod(Expression expression) {

    if (!(expression.eContainer() instanceof Expression
            || expression.eContainer() instanceof Branch)
        && !expression.eContents().isEmpty()) {
      limit(expression, depth(expression), DEEPEST, "levels", "give its parts names, with let");
      if (Models.around(Routine.class, expression) == null) {
        limit(
            expression,
            Models.within(Expression.class, expression).size(),
            LARGEST_BODY,
            "names, values and operators",
            "use a value set");
      }
    }
  }

  private static int depth(EObject element) {
    int deepest = 0;
    for (EObject part : element.eContents()) {
      deepest = Math.max(deepest, depth(part));
    }
    return deepest + 1;
  }

  private void limit(EObject element, int count, int most, String what, String help) {
    if (count > most) {
      report(
          Code.LIMIT,
          "this has " + count + " " + what + ", and the limit is " + most,
          help,
          element);
    }
  }
}
