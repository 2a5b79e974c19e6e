package org.mapwright.language.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Type;
import org.mapwright.model.AllColumns;
import org.mapwright.model.Call;
import org.mapwright.model.Column;
import org.mapwright.model.Export;
import org.mapwright.model.JoinKind;
import org.mapwright.model.Reference;
import org.mapwright.model.SelectItem;
import org.mapwright.model.Total;
import org.mapwright.model.TypedValue;
import org.mapwright.model.Value;
import org.mapwright.model.View;
import org.mapwright.model.ViewColumn;
import org.mapwright.model.ViewSource;

/** Works out the columns of whatever has rows. */
public final class Shapes {
  private final Analysis analysis;
  private final Map<EObject, Shape> shapes = new HashMap<>();

  Shapes(Analysis analysis) {
    this.analysis = analysis;
  }

  /** Takes a row source, a value set, or something that reads one. Leaves out excluded columns. */
  public Shape of(@Nullable EObject holder) {
    if (holder instanceof Export export) {
      return of(Models.sourced(export).getSource());
    }
    if (holder instanceof ViewSource source) {
      return of(source.getSource());
    }
    if (holder instanceof Total total) {
      return of(total.getSource());
    }
    if (holder == null || holder.eIsProxy()) {
      return Shape.UNKNOWN;
    }
    Shape shape = shapes.get(holder);
    if (shape == null) {
      shape = holder instanceof View view ? ofView(view) : declared(holder);
      shapes.put(holder, shape);
    }
    return shape;
  }

  private Shape declared(EObject holder) {
    return new Shape(
        Models.only(TypedValue.class, holder.eContents()).stream()
            .filter(value -> !(value instanceof Column column && column.getExcluded() != null))
            .map(value -> new Shape.Output(value, DeclaredTypes.of(value.getType()), null, null))
            .toList(),
        true);
  }

  private Shape ofView(View view) {
    if (analysis.maps().of(view).viewOrder().isInCycle(view)) {
      return Shape.UNKNOWN;
    }
    List<Shape.Output> outputs = new ArrayList<>();
    boolean complete = true;
    for (SelectItem item : view.getItems()) {
      if (item instanceof ViewColumn column) {
        Value value = column.getName() == null ? Models.named(column.getValue()) : column;
        complete &= Models.resolved(value);
        if (value != null && !value.eIsProxy()) {
          outputs.add(new Shape.Output(value, analysis.types().of(column.getValue()), item, null));
        }
      } else {
        complete &= expand((AllColumns) item, view, outputs);
      }
    }
    return new Shape(outputs, complete);
  }

  private boolean expand(AllColumns all, View view, List<Shape.Output> outputs) {
    boolean complete = all.getQualifier() == null || !all.getQualifier().eIsProxy();
    for (ViewSource source : view.getSources()) {
      if (all.getQualifier() == null || all.getQualifier() == qualifier(source)) {
        complete &= of(source).isComplete();
        of(source)
            .outputs()
            .forEach(
                output ->
                    outputs.add(
                        new Shape.Output(
                            output.value(), typeIn(source, output.value()), all, source)));
      }
    }
    return complete;
  }

  /** What a view calls one of its sources: the alias, or else the table itself. */
  public static Value qualifier(ViewSource source) {
    return source.getName() == null ? source.getSource() : source;
  }

  /** A left join makes each of its columns optional. */
  public Type typeIn(EObject holder, Value column) {
    Type type = of(holder).typeOf(column);
    return holder instanceof ViewSource source && source.getKind() == JoinKind.LEFT
        ? type.optional(true)
        : type;
  }

  /**
   * The sources that an expression of a view sees: in a join's condition, those up to that join.
   */
  public static List<ViewSource> sourcesAt(EObject element, View view) {
    ViewSource join = Models.around(ViewSource.class, element);
    return join == null
        ? view.getSources()
        : view.getSources().subList(0, view.getSources().indexOf(join) + 1);
  }

  /** What reads the row that a bare column name belongs to. More than one is an ambiguity. */
  public List<EObject> holders(Reference column) {
    View view = Models.around(View.class, column);
    if (view != null) {
      return sourcesAt(column, view).stream()
          .filter(source -> of(source).indexOf(column.getValue()) >= 0)
          .map(EObject.class::cast)
          .toList();
    }
    EObject export = Models.around(Export.class, column);
    EObject holder = export == null ? Models.around(Total.class, column) : export;
    return holder == null ? List.of() : List.of(holder);
  }

  /** Whether a view makes one row of many. */
  public static boolean isGrouped(View view) {
    return !view.getGroups().isEmpty()
        || view.getHaving() != null
        || view.getItems().stream()
            .flatMap(item -> Models.within(Call.class, item).stream())
            .anyMatch(Aggregation::isAggregate);
  }
}
