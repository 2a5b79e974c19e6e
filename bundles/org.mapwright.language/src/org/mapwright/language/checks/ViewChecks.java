package org.mapwright.language.checks;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.validation.Check;
import org.mapwright.language.analysis.Aggregation;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.Shape;
import org.mapwright.language.analysis.Shapes;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Literals;
import org.mapwright.language.types.Type;
import org.mapwright.model.Access;
import org.mapwright.model.Binary;
import org.mapwright.model.Call;
import org.mapwright.model.Column;
import org.mapwright.model.Expression;
import org.mapwright.model.Group;
import org.mapwright.model.LibraryFunction;
import org.mapwright.model.Operator;
import org.mapwright.model.Parameter;
import org.mapwright.model.Reference;
import org.mapwright.model.SelectItem;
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
  @Check
  public void viewsAreWellFormed(View view) {
    reportCycle(map().viewOrder().cycleFrom(view), "let one of them read a table");
    requireCondition(view.getFilter());
    requireCondition(view.getHaving());
    Set<String> qualifiers = new HashSet<>();
    for (ViewSource source : view.getSources()) {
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
        && !(passed instanceof Column || passed instanceof ViewColumn)
        && typeOf(column.getValue()) != Type.UNKNOWN) {
      refuse(column, "a computed column needs a name", "add `as NAME`");
    } else {
      requireValue(column.getValue(), "a column");
    }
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
        && (Literals.isLiteral(expression) ? type.data().size() : type.data().scale())
            > DeclaredTypes.MOST_DIGITS;
  }

  @Check
  public void expressionsHaveAnExactSqlForm(Expression expression) {
    if (Models.around(View.class, expression) == null) {
      return;
    }
    if (expression instanceof Call call && Models.resolved(call.getRoutine())) {
      call(call);
    } else if (expression instanceof Binary binary && binary.getOperator() == Operator.DIVIDED_BY) {
      refuse(
          expression,
          "databases do not divide exactly",
          "divide in the export, as in round(a / b, 2)");
    } else if (Models.named(expression) instanceof ValueSet) {
      refuse(
          expression,
          "a view cannot read a value set",
          "declare its file as a table, or look the value up in the export");
    }
  }

  private void call(Call call) {
    if (!(call.getRoutine() instanceof LibraryFunction function) || function.getSql() == null) {
      refuse(
          call,
          "a view cannot call " + call.getRoutine().getName(),
          "call it in the export; docs/functions.md marks the functions that views have");
    } else if (function.isAggregate() && !call.isRunning()) {
      boolean inResult =
          Models.around(ViewColumn.class, call) != null
              || EcoreUtil.isAncestor(
                  requireNonNull(Models.around(View.class, call)).getHaving(), call);
      if (!inResult || Aggregation.around(call) != null) {
        refuse(
            call,
            "an aggregate stands in the select list or in `having`, and not inside another",
            "use a second view on this one");
      }
    } else if (function.getBound() != null
        && function.getBound().getName().equals("places")
        && typeOf(call) != Type.UNKNOWN
        && Literals.behind(call.getArguments().get(call.getArguments().size() - 1)) == null) {
      refuse(
          call,
          "a view rounds to a fixed number of places",
          "write a number, or round in the export");
    }
  }

  @Check
  public void columnsAreGroupedOrAggregated(View view) {
    if (!Shapes.isGrouped(view) || !isTyped(view)) {
      return;
    }
    if (view.isDistinct()) {
      refuse(
          view,
          "`distinct` does not go with grouping",
          "group by just the columns that you select");
    }
    view.getGroups().stream()
        .filter(
            group ->
                Models.within(Expression.class, group).stream().noneMatch(ViewChecks::isColumn))
        .forEach(
            group ->
                refuse(
                    group, "this is a value, not a column", "repeat the column or the expression"));
    Set<List<Object>> groups =
        view.getGroups().stream().map(this::fingerprint).collect(Collectors.toSet());
    for (SelectItem item : view.getItems()) {
      if (item instanceof ViewColumn column) {
        requireGrouped(column.getValue(), groups);
      } else {
        refuse(item, "`*` does not go with grouping", "list the columns");
      }
    }
    if (view.getHaving() != null) {
      requireGrouped(view.getHaving(), groups);
    }
  }

  private void requireGrouped(EObject part, Set<List<Object>> groups) {
    if (part instanceof Expression expression
        && (groups.contains(fingerprint(expression))
            || (part instanceof Call call && Aggregation.isAggregate(call)))) {
      return;
    }
    if (isColumn(part) && !(part instanceof Group)) {
      refuse(
          part,
          Models.text(part) + " is neither grouped nor aggregated",
          "add it to `group by`, or write min(" + Models.text(part) + ")");
    } else {
      part.eContents().forEach(inner -> requireGrouped(inner, groups));
    }
  }

  private static boolean isColumn(EObject part) {
    return Models.named(part) instanceof Column || Models.named(part) instanceof ViewColumn;
  }

  /** Equal for expressions that are the same, whether or not their columns are qualified. */
  private List<Object> fingerprint(EObject part) {
    EObject plain = part instanceof Expression expression ? Models.ungrouped(expression) : part;
    if (!isColumn(plain)) {
      return List.of(
          plain.eClass(),
          plain.eClass().getEAllAttributes().stream().map(plain::eGet).toList(),
          List.copyOf(plain.eCrossReferences()),
          plain.eContents().stream()
              .map(inner -> List.of(inner.eContainingFeature(), fingerprint(inner)))
              .toList());
    }
    Object holder =
        plain instanceof Access access
            ? typeOf(access.getReceiver())
            : new Type.RowOf(analysis().shapes().holders((Reference) plain).get(0));
    return List.of(holder, requireNonNull(Models.named(plain)));
  }

  private void refuse(EObject place, String message, String help) {
    report(Code.INVALID_VIEW, message, help, place);
  }
}
