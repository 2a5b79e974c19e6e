package org.mapwright.language.analysis;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.types.Type;
import org.mapwright.model.Access;
import org.mapwright.model.Call;
import org.mapwright.model.Column;
import org.mapwright.model.Expression;
import org.mapwright.model.JoinKind;
import org.mapwright.model.Reference;
import org.mapwright.model.Select;
import org.mapwright.model.SortKey;
import org.mapwright.model.View;
import org.mapwright.model.ViewColumn;
import org.mapwright.model.ViewSource;

/** The parts of a view: its selects, what they read and group, and what its order refers to. */
public final class Selects {
  private Selects() {}

  /** The view's own select, and those of its unions. */
  public static List<Select> of(View view) {
    return Stream.<Select>concat(Stream.of(view), view.getUnions().stream()).toList();
  }

  public static View view(Select select) {
    return select instanceof View view ? view : (View) select.eContainer();
  }

  /** The sources that an expression sees: in a join's condition, those up to that join. */
  public static List<ViewSource> sourcesAt(EObject element, Select select) {
    ViewSource join = Models.around(ViewSource.class, element);
    return join == null
        ? select.getSources()
        : select.getSources().subList(0, select.getSources().indexOf(join) + 1);
  }

  /** Whether an outer join can make a row in which this source has no part. */
  static boolean canBeAbsent(ViewSource source) {
    List<ViewSource> all = ((Select) source.eContainer()).getSources();
    return source.getKind() == JoinKind.LEFT
        || source.getKind() == JoinKind.FULL
        || all.stream().skip(all.indexOf(source) + 1L).anyMatch(Selects::keepsOwnRows);
  }

  /** Whether a join keeps those rows of its own source that have no partner. */
  public static boolean keepsOwnRows(ViewSource join) {
    return join.getKind() == JoinKind.RIGHT || join.getKind() == JoinKind.FULL;
  }

  /** Whether a select makes one row of many. */
  public static boolean isGrouped(Select select) {
    return !select.getGroups().isEmpty()
        || select.getHaving() != null
        || Stream.<EObject>concat(select.getItems().stream(), sortKeys(select).stream())
            .flatMap(part -> Models.within(Call.class, part).stream())
            .anyMatch(Selects::isOverGroup);
  }

  /** Whether a call is an aggregate of a group's rows, and not of a window's. */
  public static boolean isOverGroup(EObject part) {
    return part instanceof Call call && Aggregation.isAggregate(call) && call.getWindow() == null;
  }

  /** The view's order, if this select alone makes its rows. */
  public static List<SortKey> sortKeys(Select select) {
    return select instanceof View view && view.getUnions().isEmpty()
        ? view.getSortKeys()
        : List.of();
  }

  /** The view, if this is a bare name in its {@code order by}, which means a result first. */
  public static @Nullable View sortedBy(EObject name) {
    return name.eContainer() instanceof SortKey key && key.eContainer() instanceof View view
        ? view
        : null;
  }

  /** Which column of its view a key of the view's order is; -1 if it is none of them. */
  public static int sortedColumn(SortKey key) {
    Shapes shapes = Analysis.of(key).shapes();
    View view = (View) key.eContainer();
    if (key.getValue() instanceof Reference name && shapes.holders(name).contains(view)) {
      return shapes.of(view).indexOf(name.getValue());
    }
    List<Object> wanted = fingerprint(key.getValue());
    return shapes.of(view).outputs().stream()
        .map(
            output ->
                output.item() instanceof ViewColumn column
                    ? fingerprint(column.getValue())
                    : List.<Object>of(requireNonNull(output.from()), output.value()))
        .toList()
        .indexOf(wanted);
  }

  public static boolean isColumn(EObject part) {
    return Models.named(part) instanceof Column || Models.named(part) instanceof ViewColumn;
  }

  /** What has the column that this name or path refers to, in a view with no errors in it. */
  public static EObject holder(Expression column) {
    Analysis analysis = Analysis.of(column);
    return column instanceof Access access
        ? ((Type.RowOf) analysis.types().of(access.getReceiver())).holder()
        : analysis.shapes().holders((Reference) column).get(0);
  }

  /** Equal for expressions that are the same, whether or not their columns are qualified. */
  public static List<Object> fingerprint(EObject part) {
    EObject plain = part instanceof Expression expression ? Models.ungrouped(expression) : part;
    if (isColumn(plain)) {
      return List.of(holder((Expression) plain), requireNonNull(Models.named(plain)));
    }
    return List.of(
        plain.eClass(),
        plain.eClass().getEAllAttributes().stream().map(plain::eGet).toList(),
        List.copyOf(plain.eCrossReferences()),
        plain.eContents().stream()
            .map(inner -> List.of(inner.eContainingFeature(), fingerprint(inner)))
            .toList());
  }
}
