package org.mapwright.language.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.types.Conversions;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Type;
import org.mapwright.model.AllColumns;
import org.mapwright.model.Column;
import org.mapwright.model.Delivery;
import org.mapwright.model.Export;
import org.mapwright.model.Reference;
import org.mapwright.model.Select;
import org.mapwright.model.SelectItem;
import org.mapwright.model.Total;
import org.mapwright.model.TypedValue;
import org.mapwright.model.Union;
import org.mapwright.model.Value;
import org.mapwright.model.View;
import org.mapwright.model.ViewColumn;
import org.mapwright.model.ViewSource;

/** Works out the columns of whatever has rows. */
public final class Shapes {
  private final Analysis analysis;
  private final Map<EObject, Shape> shapes = new HashMap<>();
  private final Map<Select, List<Shape.Output>> selections = new HashMap<>();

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
    if (holder instanceof Delivery delivery) {
      return of(delivery.getStructure());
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
    List<Shape.Output> first = selected(view);
    List<Shape.Output> outputs = new ArrayList<>();
    for (int i = 0; i < first.size(); i++) {
      Shape.Output output = first.get(i);
      if (output.name() != null) {
        Type type = united(view, i, view.getUnions().size());
        outputs.add(new Shape.Output(output.value(), type, output.item(), output.from()));
      }
    }
    return new Shape(
        outputs,
        outputs.size() == first.size()
            && Selects.of(view).stream()
                .flatMap(select -> select.getItems().stream())
                .allMatch(this::isKnown));
  }

  private boolean isKnown(SelectItem item) {
    return !(item instanceof AllColumns all)
        || ((all.getQualifier() == null || !all.getQualifier().eIsProxy())
            && expanded(all).stream().allMatch(source -> of(source).isComplete()));
  }

  /** The type that holds a column of a view's first select and of so many unions. */
  public Type united(View view, int column, int unions) {
    Type type = selected(view).get(column).type();
    for (Union union : view.getUnions().subList(0, unions)) {
      List<Shape.Output> others = selected(union);
      type =
          column < others.size()
              ? Conversions.common(type, others.get(column).type()).orElse(Type.UNKNOWN)
              : Type.UNKNOWN;
    }
    return type;
  }

  /** The columns of one select. Those of a union need no names. */
  public List<Shape.Output> selected(Select select) {
    List<Shape.Output> outputs = selections.get(select);
    if (outputs == null) {
      outputs = select.getItems().stream().flatMap(this::selected).toList();
      selections.put(select, outputs);
    }
    return outputs;
  }

  private Stream<Shape.Output> selected(SelectItem item) {
    if (item instanceof ViewColumn column) {
      Value passed = column.getName() == null ? Models.named(column.getValue()) : null;
      Value value = passed == null || passed.eIsProxy() ? column : passed;
      return Stream.of(new Shape.Output(value, analysis.types().of(column.getValue()), item, null));
    }
    return expanded((AllColumns) item).stream()
        .flatMap(
            source ->
                of(source).outputs().stream()
                    .map(Shape.Output::value)
                    .map(value -> new Shape.Output(value, typeIn(source, value), item, source)));
  }

  private static List<ViewSource> expanded(AllColumns all) {
    return ((Select) all.eContainer())
        .getSources().stream()
            .filter(source -> all.getQualifier() == null || all.getQualifier() == qualifier(source))
            .toList();
  }

  /** All that a view reads, in all of its selects. */
  public static List<ViewSource> inputs(View view) {
    return Selects.of(view).stream().flatMap(select -> select.getSources().stream()).toList();
  }

  /** What a view calls one of its sources: the alias, or else the table itself. */
  public static Value qualifier(ViewSource source) {
    return source.getName() == null ? source.getSource() : source;
  }

  /** An outer join makes the columns of its other side optional; a merge, its element's values. */
  public Type typeIn(EObject holder, Value column) {
    Type type = of(holder).typeOf(column);
    return (holder instanceof ViewSource source && Selects.canBeAbsent(source))
            || (holder instanceof Delivery delivery && delivery.isMerging())
        ? type.optional(true)
        : type;
  }

  /** What reads the row that a bare column name belongs to. More than one is an ambiguity. */
  public List<EObject> holders(Reference column) {
    View sorted = Selects.sortedBy(column);
    if (sorted != null && of(sorted).indexOf(column.getValue()) >= 0) {
      return List.of(sorted);
    }
    Select select = Models.around(Select.class, column);
    if (select != null) {
      return Selects.sourcesAt(column, select).stream()
          .filter(source -> of(source).indexOf(column.getValue()) >= 0)
          .map(EObject.class::cast)
          .toList();
    }
    EObject export = Models.around(Export.class, column);
    EObject holder = export == null ? Models.around(Total.class, column) : export;
    return holder == null ? List.of() : List.of(holder);
  }
}
