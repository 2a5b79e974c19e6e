package org.mapwright.language.checks;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.validation.Check;
import org.mapwright.language.Words;
import org.mapwright.language.analysis.Aggregation;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.Selects;
import org.mapwright.language.analysis.Shape;
import org.mapwright.language.analysis.Shapes;
import org.mapwright.language.types.Conversions;
import org.mapwright.language.types.Literals;
import org.mapwright.language.types.Type;
import org.mapwright.language.types.Typer;
import org.mapwright.model.Binary;
import org.mapwright.model.Call;
import org.mapwright.model.Expression;
import org.mapwright.model.FrameBound;
import org.mapwright.model.Group;
import org.mapwright.model.LibraryFunction;
import org.mapwright.model.MapwrightPackage;
import org.mapwright.model.NumberLiteral;
import org.mapwright.model.Operator;
import org.mapwright.model.Select;
import org.mapwright.model.SelectItem;
import org.mapwright.model.SortKey;
import org.mapwright.model.TextLiteral;
import org.mapwright.model.Union;
import org.mapwright.model.View;
import org.mapwright.model.ViewColumn;
import org.mapwright.model.Window;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.wording.Figures;

/** A view's selects fit together, and group and sort by what SQL allows. */
public class SelectChecks extends Checks {
  private static final int MOST_COPIES = 1 << 14;

  @Check
  public void theSelectsOfAUnionAgree(Union union) {
    Shapes shapes = analysis().shapes();
    View view = Selects.view(union);
    if (!shapes.of(view).isComplete()) {
      return;
    }
    List<Shape.Output> first = shapes.selected(view);
    List<Shape.Output> own = shapes.selected(union);
    if (own.size() != first.size()) {
      refuse(
          union.getItems().get(0),
          "this select has "
              + Figures.count(own.size(), "column")
              + ", and the first has "
              + first.size(),
          "select the same columns in the same order; write null for one that is missing");
      return;
    }
    for (int i = 0; i < own.size(); i++) {
      Type before = shapes.united(view, i, view.getUnions().indexOf(union));
      if (Conversions.common(before, own.get(i).type()).isEmpty()) {
        refuse(
            requireNonNull(own.get(i).item()),
            first.get(i).name()
                + " is "
                + before
                + " in the selects before, and "
                + own.get(i).type()
                + " here",
            "select the same columns in the same order");
      }
    }
  }

  /**
   * SQL puts names in double quotes, so a pasted condition could silently be the same for all rows.
   */
  @Check
  public void aTextIsNotMeantAsAColumn(TextLiteral text) {
    if (Typer.inView(text)
        && text.eContainer() instanceof Expression condition
        && condition.eContents().get(0) == text
        && condition.eContents().stream().allMatch(TextLiteral.class::isInstance)
        && typeOf(condition).is(Kind.BOOLEAN)
        && analysis()
                .scopes()
                .at(text, MapwrightPackage.Literals.REFERENCE__VALUE)
                .find(text.getValue())
            != null) {
      refuse(
          text,
          "this is a text, and not the column " + text.getValue(),
          "write " + Words.spell(text.getValue()) + ", with no quotes");
    }
  }

  @Check
  public void columnsAreGroupedOrAggregated(Select select) {
    if (!Selects.isGrouped(select) || !isTyped(select)) {
      return;
    }
    select.getGroups().forEach(this::requireColumn);
    Set<List<Object>> groups =
        select.getGroups().stream().map(Selects::fingerprint).collect(Collectors.toSet());
    for (SelectItem item : select.getItems()) {
      if (item instanceof ViewColumn column) {
        requireGrouped(column.getValue(), groups);
      } else {
        refuse(item, "`*` does not go with grouping", "list the columns");
      }
    }
    if (select.getHaving() != null) {
      requireGrouped(select.getHaving(), groups);
    }
    Selects.sortKeys(select).stream()
        .filter(key -> Selects.sortedColumn(key) < 0)
        .forEach(key -> requireGrouped(key.getValue(), groups));
  }

  private void requireGrouped(EObject part, Set<List<Object>> groups) {
    if (part instanceof Expression
        && (groups.contains(Selects.fingerprint(part)) || Selects.isOverGroup(part))) {
      return;
    }
    if (Selects.isColumn(part) && !(part instanceof Group)) {
      refuse(
          part,
          Models.text(part) + " is neither grouped nor aggregated",
          "add it to `group by`, or write min(" + Models.text(part) + ")");
    } else {
      part.eContents().forEach(inner -> requireGrouped(inner, groups));
    }
  }

  private void requireColumn(Expression key) {
    requireValue(key, "what rows are grouped or sorted by");
    if (Models.within(Expression.class, key).stream()
        .noneMatch(
            part ->
                Selects.isColumn(part)
                    || (part instanceof Call call
                        && (Selects.isOverGroup(call) || call.getWindow() != null)))) {
      refuse(key, "this is a value, not a column", "repeat the column or the expression");
    }
  }

  @Check
  public void rowsAreSortedByColumns(SortKey key) {
    Select select = Models.around(Select.class, key);
    if (select == null || !isTyped(select)) {
      return;
    }
    requireColumn(key.getValue());
    if (key.eContainer() instanceof View view
        && (view.isDistinct() || !view.getUnions().isEmpty())
        && Selects.sortedColumn(key) < 0) {
      refuse(
          key.getValue(),
          "with `distinct` or `union`, a view is sorted by its own columns",
          "select this, and sort by its name");
    }
  }

  @Check
  public void countsOfRowsAreInRange(NumberLiteral count) {
    if ((count.eContainer() instanceof FrameBound
            || count.eContainingFeature() == MapwrightPackage.Literals.VIEW__LIMIT
            || count.eContainingFeature() == MapwrightPackage.Literals.VIEW__OFFSET)
        && new BigInteger(count.getText()).bitLength() >= Integer.SIZE) {
      refuse(count, "a view has at most " + Integer.MAX_VALUE + " rows", "write a smaller number");
    }
  }

  @Check
  public void sqlStaysOfAReadableSize(Expression expression) {
    if (Models.around(View.class, expression) != null
        && Models.around(Expression.class, expression) == null
        && copies(expression) > MOST_COPIES) {
      report(
          Code.LIMIT,
          "too many computations that can fail are nested here",
          "compute a part of it in another view",
          expression);
    }
  }

  /** At most how often SQL repeats the innermost value, as each guard repeats what it tests. */
  private static double copies(EObject part) {
    int own = part instanceof Binary binary && binary.getOperator() == Operator.TIMES ? 2 : 1;
    if (part instanceof Call call && Models.resolved(call.getRoutine())) {
      own =
          call.getRoutine()
                  .getName()
                  .matches("add.*|div|mod|round.*|least|greatest|pad.*|.*[bB]etween")
              ? 4
              : 1;
    }
    return own * part.eContents().stream().mapToDouble(SelectChecks::copies).max().orElse(1);
  }

  @Check
  public void windowFunctionsHaveAWindow(Call call) {
    if (!Models.resolved(call.getRoutine())) {
      return;
    }
    String name = call.getRoutine().getName();
    boolean analytic =
        call.getRoutine() instanceof LibraryFunction function && function.isAnalytic();
    Window window = call.getWindow();
    if (!analytic && window == null) {
      return;
    }
    if (Models.around(View.class, call) == null) {
      refuse(
          call,
          "only a view has window functions",
          "in a child object, use `running`, `position` or `previous`");
    } else if (window == null) {
      refuse(call, name + " needs a window", "add `over (partition by ... order by ...)`");
    } else if (!analytic && !List.of("sum", "avg", "count", "min", "max").contains(name)) {
      refuse(
          call,
          name + " is no window function",
          "sum, avg, count, min, max and the window functions of docs/source-map.md take `over`");
    } else if (!standsInResult(call)) {
      refuse(
          call,
          "a window function stands in the select list or in `order by`, and not inside another or an aggregate",
          "use a second view on this one");
    } else {
      requireFittingWindow(call, window, analytic && !name.endsWith("Value"));
    }
  }

  private static boolean standsInResult(Call call) {
    for (Call outer = Models.around(Call.class, call);
        outer != null;
        outer = Models.around(Call.class, outer)) {
      if (outer.getWindow() != null || Aggregation.isAggregate(outer)) {
        return false;
      }
    }
    return Models.around(ViewColumn.class, call) != null
        || Models.around(SortKey.class, call) != null;
  }

  private void requireFittingWindow(Call call, Window window, boolean takesNoFrame) {
    String name = call.getRoutine().getName();
    if (isTyped(call)) {
      window.getPartitions().forEach(this::requireColumn);
    }
    if (takesNoFrame && window.getStart() != null) {
      refuse(window.getStart(), name + " sees all rows of its partition", "remove `rows ...`");
    } else if (window.getStart() != null && !isFrame(window)) {
      refuse(
          window.getStart(),
          "this frame ends before it starts",
          "write the earlier end first, as in `rows between 2 preceding and current row`");
    } else if (name.matches("rank|denseRank") && window.getSortKeys().isEmpty()) {
      refuse(call, name + " needs an order", "add `order by` to the window");
    } else if (name.equals("ntile")) {
      requireCount(call, 0, 1);
    } else if (name.matches("lag|lead")) {
      requireCount(call, 1, 0);
    }
  }

  private static boolean isFrame(Window window) {
    double start = offset(window.getStart());
    double end = window.getEnd() == null ? 0 : offset(window.getEnd());
    return start <= end && start != Double.POSITIVE_INFINITY && end != Double.NEGATIVE_INFINITY;
  }

  private static double offset(FrameBound bound) {
    double distance =
        bound.getDistance() == null ? 0 : Double.parseDouble(bound.getDistance().getText());
    return (bound.isUnbounded() ? Double.POSITIVE_INFINITY : distance)
        * (bound.isFollowing() ? 1 : -1);
  }

  private void requireCount(Call call, int index, int least) {
    if (index >= call.getArguments().size() || !isTyped(call)) {
      return;
    }
    Expression literal = Literals.behind(call.getArguments().get(index));
    if (literal == null
        || !(Literals.value(literal) instanceof Long count
            && count >= least
            && count <= Integer.MAX_VALUE)) {
      refuse(
          call.getArguments().get(index),
          call.getRoutine().getName() + " takes a fixed number, from " + least + " up",
          "write a number or a constant");
    }
  }

  private void refuse(EObject place, String message, String help) {
    report(Code.INVALID_VIEW, message, help, place);
  }
}
