package org.mapwright.language.checks;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.xtext.validation.Check;
import org.mapwright.language.Words;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Problem;
import org.mapwright.language.types.Type;
import org.mapwright.model.Call;
import org.mapwright.model.Column;
import org.mapwright.model.Delivery;
import org.mapwright.model.Event;
import org.mapwright.model.Expectation;
import org.mapwright.model.ExpectedEvent;
import org.mapwright.model.ExpectedRows;
import org.mapwright.model.Expression;
import org.mapwright.model.GivenObject;
import org.mapwright.model.MapwrightPackage;
import org.mapwright.model.Named;
import org.mapwright.model.Reaction;
import org.mapwright.model.RowsStep;
import org.mapwright.model.Setting;
import org.mapwright.model.SystemResponse;
import org.mapwright.model.Test;
import org.mapwright.model.TextLiteral;
import org.mapwright.model.Tuple;
import org.mapwright.model.TypedValue;
import org.mapwright.runtime.engine.EventType;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Spelling;

/** A test expects something, and its rows fit their columns. */
public class TestChecks extends Checks {
  private static final String UNKNOWN_CODE = "";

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
  public void aTestSetsEachParameterOnce(Test test) {
    requireDistinct(
        Models.only(Setting.class, test.getSteps()),
        setting -> setting.getParameter().getName(),
        "set");
  }

  @Check
  public void titlesAreDistinct(Test test) {
    Map<String, Test> byTitle =
        map()
            .once(
                "tests by title",
                () ->
                    map().all(Test.class).stream()
                        .collect(
                            Collectors.toMap(
                                Test::getTitle, each -> each, (first, second) -> first)));
    Test first = byTitle.getOrDefault(test.getTitle(), test);
    if (first != test) {
      reportTwice("the test " + Words.quote(test.getTitle()), "declared", test, first);
    }
  }

  @Check
  public void anExpectedSystemEventExists(ExpectedEvent expected) {
    WholeMap target = analysis().maps().targetOf(map());
    if (expected.getCode() == null || target == null || target.isPublished()) {
      return;
    }
    Set<String> codes = new LinkedHashSet<>();
    Stream.of(Fault.values()).forEach(fault -> codes.add(fault.name()));
    Stream.of(map(), target)
        .forEach(map -> codes.addAll(map.once("event codes", () -> codes(map))));
    // A reaction with a misspelt name has its own error, and may be the one that is meant.
    if (!codes.contains(expected.getCode()) && !codes.contains(UNKNOWN_CODE)) {
      report(
          new Problem(
              Code.INVALID_TEST,
              "no event has the code " + expected.getCode(),
              Spelling.nearest(expected.getCode(), codes)
                  .map(near -> "did you mean \"" + near + "\"?")
                  .orElse(
                      "name a system event such as \"TOO_LONG\", or \"rule.flag\" for a flag that has only a severity"),
              expected,
              MapwrightPackage.Literals.EXPECTED_EVENT__CODE));
    }
  }

  private static List<String> codes(WholeMap map) {
    Stream<String> ofFlags =
        map.parts().stream()
            .flatMap(part -> Models.within(Reaction.class, part).stream())
            .filter(reaction -> reaction.getResponse() instanceof SystemResponse)
            .map(
                reaction ->
                    Models.resolved(reaction.getFlag())
                        ? EventType.flagCode(
                            raiser(reaction).getName(), reaction.getFlag().getName())
                        : UNKNOWN_CODE);
    Stream<String> ofUpdates =
        map.objects().stream()
            .flatMap(object -> Models.only(Delivery.class, object.getMembers()).stream())
            .filter(update -> update.getFallback() instanceof SystemResponse)
            .map(
                update ->
                    Models.resolved(update.getStructure())
                        ? EventType.flagCode(update.getStructure().getName(), "missing")
                        : UNKNOWN_CODE);
    return Stream.of(map.named(Event.class).keySet().stream(), ofFlags, ofUpdates)
        .flatMap(codes -> codes)
        .toList();
  }

  private static Named raiser(Reaction reaction) {
    return reaction.eContainer() instanceof Call call
        ? call.getRoutine()
        : (Named) reaction.eContainer();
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
    requireOnce(step.getColumns(), step);
    for (Tuple row : step.getRows()) {
      if (!requireWidth(row, step.getColumns(), Code.INVALID_TEST)) {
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
