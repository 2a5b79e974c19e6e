package org.mapwright.language.checks;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.validation.Check;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.Selects;
import org.mapwright.language.analysis.Shape;
import org.mapwright.language.analysis.Shapes;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Literals;
import org.mapwright.language.types.Signatures;
import org.mapwright.language.types.Type;
import org.mapwright.model.Binary;
import org.mapwright.model.Call;
import org.mapwright.model.Column;
import org.mapwright.model.Expression;
import org.mapwright.model.LibraryFunction;
import org.mapwright.model.Operator;
import org.mapwright.model.Parameter;
import org.mapwright.model.Reference;
import org.mapwright.model.Select;
import org.mapwright.model.SortKey;
import org.mapwright.model.TypedValue;
import org.mapwright.model.Value;
import org.mapwright.model.ValueSet;
import org.mapwright.model.View;
import org.mapwright.model.ViewColumn;
import org.mapwright.model.ViewSource;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;

/** A view is SQL that the export database can run exactly. */
public class ViewChecks extends Checks {
  private static final int MOST_PLACES = 18;

  @Check
  public void viewsDoNotReadThemselves(View view) {
    reportCycle(map().viewOrder().cycleFrom(view), "let one of them read a table");
  }

  @Check
  public void selectsAreWellFormed(Select select) {
    requireCondition(select.getFilter());
    requireCondition(select.getHaving());
    Set<String> qualifiers = new HashSet<>();
    for (ViewSource source : select.getSources()) {
      requireCondition(source.getCondition());
      Value qualifier = Shapes.qualifier(source);
      if (Models.resolved(qualifier)
          && !qualifiers.add(qualifier.getName().toLowerCase(Locale.ROOT))) {
        refuse(
            source,
            "the view reads two things called " + qualifier.getName(),
            "give each an alias, as in `from accounts a`");
      }
    }
  }

  @Check
  public void columnsHaveDistinctNamesAndTypes(View view) {
    Set<String> seen = new HashSet<>();
    for (Shape.Output output : analysis().shapes().of(view).outputs()) {
      if (!seen.add(output.name().toLowerCase(Locale.ROOT))) {
        refuse(
            requireNonNull(output.item()),
            "the view has two columns called " + output.name(),
            "list the columns, and rename one with `as`");
        return;
      }
    }
  }

  @Check
  public void computedColumnsHaveANameAndAType(ViewColumn column) {
    Value passed = Models.named(column.getValue());
    if (column.getName() == null
        && column.eContainer() instanceof View
        && !(passed instanceof Column || passed instanceof ViewColumn)
        && typeOf(column.getValue()) != Type.UNKNOWN) {
      refuse(column, "a computed column needs a name", "add `as NAME`");
    } else if (typeOf(column.getValue()) != Type.NULL || !getsTypeFromUnion(column)) {
      requireValue(column.getValue(), "a column");
    }
  }

  private boolean getsTypeFromUnion(ViewColumn column) {
    return !(column.eContainer() instanceof View view)
        || analysis().shapes().of(view).typeOf(column) != Type.NULL;
  }

  @Check
  public void decimalsInSqlHaveASize(TypedValue value) {
    if (DeclaredTypes.of(value.getType()) instanceof Type.Scalar type
        && type.is(Kind.DECIMAL)
        && type.data().size() == DataType.ANY
        && isInSql(value)) {
      refuse(
          value,
          "the export database reads " + value.getName() + ", and needs the size of a decimal",
          "declare it, as in decimal(15, 2)");
    }
  }

  private boolean isInSql(TypedValue value) {
    if (value instanceof Column column) {
      return column.getExcluded() == null
          && (analysis().usage().isQueried(value.eContainer())
              || analysis().usage().isJoined(value));
    }
    return value instanceof Parameter
        && map().all(View.class).stream()
            .flatMap(view -> Models.within(Reference.class, view).stream())
            .anyMatch(name -> name.getValue() == value);
  }

  @Check
  public void numbersFitTheDatabase(Expression expression) {
    if (Models.around(View.class, expression) == null) {
      return;
    }
    Expression literal = Literals.behind(expression);
    if (isTooWide(literal == null ? expression : literal)
        && Models.only(Expression.class, expression.eContents()).stream()
            .noneMatch(this::isTooWide)) {
      refuse(
          expression,
          "a number in a view has at most " + DeclaredTypes.MOST_DIGITS + " digits",
          "compute this in the export");
    }
  }

  private boolean isTooWide(Expression expression) {
    return typeOf(expression) instanceof Type.Scalar type
        && type.is(Kind.DECIMAL)
        && (Literals.isLiteral(expression)
                ? type.data().size()
                : type.data().scale() + (expression instanceof Binary ? 1 : 0))
            > DeclaredTypes.MOST_DIGITS;
  }

  @Check
  public void expressionsHaveAnExactSqlForm(Expression expression) {
    if (Models.around(View.class, expression) == null) {
      return;
    }
    if (expression instanceof Call call && Models.resolved(call.getRoutine())) {
      call(call);
    } else if (expression instanceof Binary binary
        && binary.getOperator() == Operator.DIVIDED_BY
        && !isRounded(binary)) {
      refuse(
          expression,
          "a quotient in a view needs a number of places",
          "round it at once, as in round(a / b, 2)");
    } else if (Models.named(expression) instanceof ValueSet) {
      refuse(
          expression,
          "a view cannot read a value set",
          "declare its file as a table, or look the value up in the export");
    }
  }

  private static boolean isRounded(Binary division) {
    Call call = Models.around(Call.class, division);
    return call != null && Signatures.roundedDivision(call) == division;
  }

  private static boolean standsInResult(Call aggregate) {
    for (Call outer = Models.around(Call.class, aggregate);
        outer != null;
        outer = Models.around(Call.class, outer)) {
      if (Selects.isOverGroup(outer)) {
        return false;
      }
    }
    return Models.around(ViewColumn.class, aggregate) != null
        || Models.around(SortKey.class, aggregate) != null
        || EcoreUtil.isAncestor(
            requireNonNull(Models.around(Select.class, aggregate)).getHaving(), aggregate);
  }

  private void call(Call call) {
    if (!(call.getRoutine() instanceof LibraryFunction function) || function.getSql() == null) {
      refuse(
          call,
          "a view cannot call " + call.getRoutine().getName(),
          "call it in the export; docs/functions.md marks the functions that views have");
    } else if (Selects.isOverGroup(call) && !call.isRunning() && !standsInResult(call)) {
      refuse(
          call,
          "an aggregate stands in the select list or in `having`, and not inside another",
          "use a second view on this one");
    } else if (function.getBound() != null
        && function.getBound().getName().equals("places")
        && typeOf(call) != Type.UNKNOWN
        && !isFewPlaces(Literals.behind(call.getArguments().get(call.getArguments().size() - 1)))) {
      refuse(
          call,
          "a view rounds to a fixed number of places, up to "
              + MOST_PLACES
              + " on either side of the point",
          "write such a number, or round in the export");
    }
  }

  private static boolean isFewPlaces(@Nullable Expression literal) {
    return literal != null
        && Literals.value(literal) instanceof Long places
        && places >= -MOST_PLACES
        && places <= MOST_PLACES;
  }

  private void refuse(EObject place, String message, String help) {
    report(Code.INVALID_VIEW, message, help, place);
  }
}
