package org.mapwright.language.scoping;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.Selects;
import org.mapwright.language.analysis.Shape;
import org.mapwright.language.analysis.Shapes;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.types.Type;
import org.mapwright.model.Access;
import org.mapwright.model.Block;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Constant;
import org.mapwright.model.Delivery;
import org.mapwright.model.Export;
import org.mapwright.model.Let;
import org.mapwright.model.Loop;
import org.mapwright.model.Named;
import org.mapwright.model.Parameter;
import org.mapwright.model.Rule;
import org.mapwright.model.Select;
import org.mapwright.model.Structure;
import org.mapwright.model.Total;
import org.mapwright.model.TypedValue;
import org.mapwright.model.Value;
import org.mapwright.model.ValueSet;
import org.mapwright.model.ViewSource;

/** The values that expressions can name, by themselves and after a dot. */
public final class ValueScopes {
  private final Analysis analysis;
  private final Map<EObject, Map<String, Value>> members = new HashMap<>();

  ValueScopes(Analysis analysis) {
    this.analysis = analysis;
  }

  /**
   * The lets, loop variables and parameters of a rule that are in force at an element, the nearest
   * first.
   */
  public static List<TypedValue> locals(EObject element) {
    List<TypedValue> locals = new ArrayList<>();
    for (EObject inner = element; inner.eContainer() != null; inner = inner.eContainer()) {
      if (inner.eContainer() instanceof Block block) {
        locals.addAll(
            Models.only(
                Let.class, block.getStatements().subList(0, block.getStatements().indexOf(inner))));
      } else if (inner.eContainer() instanceof Loop loop && inner == loop.getBody()) {
        locals.add(loop.getVariable());
      } else if (inner.eContainer() instanceof Rule rule) {
        locals.addAll(rule.getParameters());
      }
    }
    return locals;
  }

  Names visible(EObject at) {
    List<Map<String, ? extends EObject>> layers = new ArrayList<>();
    boolean beforeDot = at.eContainer() instanceof Access;
    boolean complete = true;
    layers.add(Models.byName(locals(at)));
    for (BusinessObject object = Models.around(BusinessObject.class, at);
        object != null;
        object = Models.around(BusinessObject.class, object)) {
      layers.add(membersOf(object));
    }
    if (beforeDot) {
      Names qualifiers = qualifiers(at, Models.around(Select.class, at));
      layers.addAll(qualifiers.layers());
      complete = qualifiers.complete();
    }
    // An export's own columns are nearer than the lets of those above it.
    Export own = Models.around(Export.class, at);
    layers.add(own == null ? Map.of() : membersOf(own));
    for (EObject holder : rowHolders(at)) {
      layers.add(analysis.shapes().of(holder).values());
      complete &= analysis.shapes().of(holder).isComplete();
    }
    for (EObject above = own;
        above != null && above.eContainer() instanceof Export;
        above = above.eContainer()) {
      layers.add(membersOf(above.eContainer()));
    }
    WholeMap map = analysis.maps().find(at);
    if (map != null) {
      layers.addAll(
          List.of(
              map.named(Constant.class), map.named(Parameter.class), map.named(ValueSet.class)));
    }
    layers.add(analysis.library().builtins());
    return new Names(rowHolders(at).isEmpty() ? "value" : "column or value", layers, complete);
  }

  private static List<? extends EObject> rowHolders(EObject at) {
    Select select = Models.around(Select.class, at);
    if (select != null) {
      return Stream.<EObject>concat(
              Stream.ofNullable(Selects.sortedBy(at)), Selects.sourcesAt(at, select).stream())
          .toList();
    }
    return Stream.<EObject>concat(
            Stream.ofNullable(Models.around(Export.class, at)),
            Stream.ofNullable(Models.around(Total.class, at)))
        .toList();
  }

  /** The names of rows: the sources of a view, or of an export and those above it. */
  Names qualifiers(EObject at, @Nullable Select select) {
    List<Value> qualifiers = new ArrayList<>();
    if (select != null) {
      Selects.sourcesAt(at, select).forEach(source -> qualifiers.add(Shapes.qualifier(source)));
    }
    for (Export export = Models.around(Export.class, at);
        export != null;
        export = Models.around(Export.class, export)) {
      if (export.getSource() != null) {
        qualifiers.add(export.getSource());
      }
    }
    return new Names(
        "table or alias",
        List.of(Models.byName(qualifiers)),
        qualifiers.stream().allMatch(Models::resolved));
  }

  Names accessible(Access access) {
    Type receiver = analysis.types().of(access.getReceiver());
    Type element = receiver instanceof Type.Many many ? many.element() : receiver;
    if (element instanceof Type.ObjectOf object) {
      Names own = members(object.object());
      boolean climbs =
          Models.isBuiltin(Models.named(access.getReceiver()), "parent")
              && !Models.isRoot(object.object());
      return climbs
          ? new Names(
              own.what(),
              List.of(
                  membersOf(object.object()),
                  Map.of("parent", requireNonNull(Models.named(access.getReceiver())))),
              true)
          : own;
    }
    if (element instanceof Type.RowOf row) {
      Names columns = columns(row.holder());
      return row.holder() instanceof Export export
          ? new Names(
              columns.what(),
              List.of(membersOf(export), analysis.shapes().of(export).values()),
              columns.complete())
          : columns;
    }
    return new Names(
        "field %s in a value of type " + receiver, List.of(), receiver != Type.UNKNOWN);
  }

  Names members(BusinessObject object) {
    return Names.of("value %s in " + object.getName(), membersOf(object));
  }

  private Map<String, Value> membersOf(EObject owner) {
    return members.computeIfAbsent(
        owner, key -> Models.byName(Models.only(Value.class, owner.eContents())));
  }

  Names externals(BusinessObject object) {
    if (!Models.resolved(object)) {
      return Names.UNKNOWN;
    }
    return Names.of(
        "external field %s in " + object.getName(),
        analysis.maps().of(object).once(object, () -> Models.byName(Models.externals(object))));
  }

  Names columns(EObject holder) {
    if (holder instanceof Delivery delivery) {
      return columns(delivery.getStructure());
    }
    Shape shape = analysis.shapes().of(holder);
    EObject source =
        holder instanceof Export export
            ? Models.sourced(export).getSource()
            : holder instanceof ViewSource read ? read.getSource() : holder;
    String owner =
        source instanceof Named named && named.getName() != null ? " in " + named.getName() : "";
    return new Names(
        (holder instanceof Structure ? "field" : "column") + " %s" + owner,
        List.of(shape.values()),
        shape.isComplete());
  }
}
