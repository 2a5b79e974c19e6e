package org.mapwright.language.checks;

import org.eclipse.xtext.validation.Check;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Type;
import org.mapwright.model.Column;
import org.mapwright.model.Expectation;
import org.mapwright.model.ExpectedEvent;
import org.mapwright.model.ExpectedRows;
import org.mapwright.model.Expression;
import org.mapwright.model.GivenObject;
import org.mapwright.model.RowsStep;
import org.mapwright.model.Test;
import org.mapwright.model.TextLiteral;
import org.mapwright.model.Tuple;
import org.mapwright.model.TypedValue;
import org.mapwright.runtime.value.Kind;

/** A test expects something, and its rows fit their columns. */
public class TestChecks extends Checks {
  @Check
  public void aTestExpectsSomething(Test test) {
    if (test.getSteps().stream()
        .noneMatch(
            step ->
                step instanceof Expectation
                    || step instanceof ExpectedRows
                    || step instanceof ExpectedEvent)) {
      report(
          Code.INVALID_TEST,
          "this test expects nothing",
          "add `expect`, `delivers` or `fires`",
          test);
    }
  }

  @Check
  public void anExpectationIsAConditionOrNamesFlags(Expectation expectation) {
    Type type = typeOf(expectation.getValue());
    if (type != Type.NOTHING && expectation.getFlags().isEmpty()) {
      require(expectation.getValue(), Type.of(Kind.BOOLEAN).optional(true), "what a test expects");
    }
  }

  @Check
  public void givenObjectsAssignEachFieldOnce(GivenObject given) {
    requireDistinct(
        given.getAssignments(), assignment -> assignment.getTarget().getName(), "assigned");
  }

  @Check
  public void rowsFitTheirColumns(RowsStep step) {
    if (!step.getColumns().stream().allMatch(Models::resolved)) {
      return;
    }
    for (Tuple row : step.getRows()) {
      if (row.getValues().size() != step.getColumns().size()) {
        report(
            Code.INVALID_TEST,
            "this row has " + row.getValues().size() + " values, not " + step.getColumns().size(),
            "give one each for " + names(step.getColumns()),
            row);
        continue;
      }
      for (int i = 0; i < row.getValues().size(); i++) {
        cell(row.getValues().get(i), (TypedValue) step.getColumns().get(i));
      }
    }
  }

  /**
   * A table's cell is given as its file has it; a plain number or date will do where there is no
   * format.
   */
  private void cell(Expression value, TypedValue column) {
    boolean asInFile =
        column instanceof Column file && (file.getFormat() != null || value instanceof TextLiteral);
    Type wanted = asInFile ? Type.of(Kind.TEXT) : DeclaredTypes.of(column.getType());
    requireLiteral(
        value,
        column instanceof Column ? wanted.optional(true) : wanted,
        asInFile ? column.getName() + ", as its file spells it," : column.getName());
  }
}
