package org.mapwright.language.checks;

import com.google.common.base.Throwables;
import com.google.inject.Inject;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.validation.AbstractDeclarativeValidator;
import org.eclipse.xtext.validation.EValidatorRegistrar;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.Workspace;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.types.Conversions;
import org.mapwright.language.types.Literals;
import org.mapwright.language.types.Problem;
import org.mapwright.language.types.Type;
import org.mapwright.language.types.Typer;
import org.mapwright.model.Expression;
import org.mapwright.model.Named;
import org.mapwright.model.Tuple;
import org.mapwright.runtime.wording.Figures;

/** The base of the checks of one concept. */
public abstract class Checks extends AbstractDeclarativeValidator {
  @Inject
  @Override
  public void register(EValidatorRegistrar unused) {
    // MwValidator composes these classes, and registers itself.
  }

  /** Xtext would swallow a NullPointerException, and so pass a map that was never checked. */
  @Override
  protected void handleExceptionDuringValidation(Throwable failure) {
    if (failure instanceof StackOverflowError) {
      report(
          Code.LIMIT,
          "this builds on too many values, one on the other",
          "shorten the chain",
          getCurrentObject());
    } else {
      error(
          "Mapwright failed to check this: " + failure,
          getCurrentObject(),
          null,
          "internal",
          Throwables.getStackTraceAsString(failure));
    }
  }

  final Analysis analysis() {
    return Analysis.of(getCurrentObject());
  }

  final WholeMap map() {
    return analysis().maps().of(getCurrentObject());
  }

  final Type typeOf(Expression expression) {
    return analysis().types().of(expression);
  }

  /** Marks the element's name, or else what it refers to, or else all of it. */
  final void report(Code code, String message, String help, EObject element) {
    EStructuralFeature feature =
        Stream.of("name", "routine", "structure", "object", "target", "title")
            .map(element.eClass()::getEStructuralFeature)
            .filter(found -> found != null && element.eIsSet(found))
            .findFirst()
            .orElse(null);
    report(new Problem(code, message, help, element, feature));
  }

  final void report(Problem problem) {
    if (problem.code().isError()) {
      error(
          problem.message(),
          problem.element(),
          problem.feature(),
          problem.code().word(),
          problem.help());
    } else {
      warning(
          problem.message(),
          problem.element(),
          problem.feature(),
          problem.code().word(),
          problem.help());
    }
  }

  /** Demands that a value fits where it is put. */
  final void require(@Nullable Expression value, Type wanted, String what) {
    if (value != null) {
      Conversions.check(value, typeOf(value), wanted, what).ifPresent(this::report);
    }
  }

  final void requireCondition(@Nullable Expression condition) {
    if (condition != null) {
      require(condition, Typer.condition(condition), "a condition");
    }
  }

  /** Whether no error has left a part of this without a type. */
  final boolean isTyped(EObject element) {
    return Models.within(Expression.class, element).stream()
        .allMatch(part -> typeOf(part) != Type.UNKNOWN);
  }

  /** Reports a name that a list of references has twice. */
  final void requireOnce(List<? extends Named> named, EObject place) {
    Set<Named> seen = new HashSet<>();
    named.stream()
        .filter(element -> Models.resolved(element) && !seen.add(element))
        .findFirst()
        .ifPresent(
            twice ->
                report(
                    Code.DUPLICATE_NAME,
                    twice.getName() + " is listed twice",
                    "remove one of them",
                    place));
  }

  /** Demands a plain value that fits, and says whether it is one. */
  final boolean requireLiteral(Expression value, Type wanted, String what) {
    if (typeOf(value) == Type.UNKNOWN) {
      return false;
    }
    if (!Literals.isLiteral(value)) {
      report(
          new Problem(
              Code.INVALID_LITERAL,
              what + " takes a plain value here",
              "write text in quotes, a number, a #date, true, false or null",
              value));
      return false;
    }
    Optional<Problem> problem = Conversions.check(value, typeOf(value), wanted, what);
    problem.ifPresent(this::report);
    return problem.isEmpty() && wanted != Type.UNKNOWN;
  }

  /** Demands a value, and no object, list or row. */
  final void requireValue(Expression value, String what) {
    Type type = typeOf(value);
    if (type != Type.UNKNOWN && !(type instanceof Type.Scalar)) {
      report(
          new Problem(
              Code.TYPE_MISMATCH,
              what + " needs a value of some type, but this is " + type,
              type == Type.NULL
                  ? "declare the type"
                  : "use a field, an aggregate, or a rule that has a result",
              value));
    }
  }

  /** Reports each element whose key an earlier one has. */
  final <T extends EObject> void requireDistinct(
      Collection<? extends T> elements, Function<T, @Nullable String> key, String verb) {
    Map<String, T> seen = new HashMap<>();
    for (T element : elements) {
      String name = key.apply(element);
      T first = name == null ? null : seen.putIfAbsent(name, element);
      if (first != null) {
        reportTwice(element instanceof Named named ? named.getName() : name, verb, element, first);
      }
    }
  }

  final void reportTwice(@Nullable String name, String verb, EObject second, EObject first) {
    report(
        Code.DUPLICATE_NAME,
        name
            + " is "
            + verb
            + " twice; the first is at "
            + Workspace.fileOf(first)
            + ":"
            + Models.line(first),
        verb.equals("declared") ? "rename or remove one of them" : "remove one of them",
        second);
  }

  /** Reports a cycle that starts at the current element. */
  final void reportCycle(List<? extends Named> cycle, String help) {
    if (!cycle.isEmpty()) {
      String way =
          Stream.concat(cycle.stream(), Stream.of(cycle.get(0)))
              .map(Named::getName)
              .collect(Collectors.joining(" -> "));
      report(Code.CYCLE, cycle.get(0).getName() + " depends on itself: " + way, help, cycle.get(0));
    }
  }

  /** Demands a value for each column. */
  final boolean requireWidth(Tuple row, List<? extends Named> columns, Code code) {
    boolean fits = row.getValues().size() == columns.size();
    if (!fits) {
      report(
          code,
          "this row has "
              + Figures.count(row.getValues().size(), "value")
              + ", not "
              + columns.size(),
          "give one each for " + names(columns),
          row);
    }
    return fits;
  }

  static String names(Collection<? extends Named> elements) {
    String some = elements.stream().limit(10).map(Named::getName).collect(Collectors.joining(", "));
    return elements.size() > 10 ? some + " and " + (elements.size() - 10) + " more" : some;
  }
}
