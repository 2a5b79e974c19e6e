package org.mapwright.diagram;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.ide.navigation.Descriptions;
import org.mapwright.language.lineage.Flow;
import org.mapwright.language.lineage.Lineage;
import org.mapwright.language.lineage.Station;
import org.mapwright.model.Assignment;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Delivery;
import org.mapwright.model.Export;
import org.mapwright.model.ExternalField;
import org.mapwright.model.Let;
import org.mapwright.model.Relationship;
import org.mapwright.model.RowSource;
import org.mapwright.model.TableMapping;
import org.mapwright.model.Value;
import org.mapwright.model.ValueSet;
import org.mapwright.model.View;
import org.mapwright.model.ViewSource;

/**
 * From source tables and views to external fields, and through rules to target fields. Whatever is
 * more than a name gets a box of its own.
 */
final class MappingSketch {
  private final Sketch sketch;
  private final Lineage lineage;

  /** The tables and views that have their boxes, and whether those are open. */
  private final Map<RowSource, Boolean> sources = new LinkedHashMap<>();

  private final Set<List<String>> joined = new HashSet<>();

  MappingSketch(Sketch sketch, Lineage lineage) {
    this.sketch = sketch;
    this.lineage = lineage;
  }

  void draw() {
    List<WholeMap> maps = List.copyOf(sketch.analysis().maps().sources());
    List<Export> exports =
        maps.stream()
            .flatMap(map -> map.exports().stream())
            .filter(export -> sketch.objects().contains(export.getObject()))
            .toList();
    // All boxes come first, as a link must know whether its box shows rows.
    exports.forEach(
        export -> addSource(Models.sourced(export).getSource(), sketch.isOpen(export.getObject())));
    if (sketch.isWhole()) {
      maps.forEach(
          map ->
              map.all(RowSource.class).forEach(source -> addSource(source, sketch.isDetailed())));
    }
    sketch.objects().forEach(this::addBoxes);
    sources.keySet().stream().filter(View.class::isInstance).forEach(view -> addFlows((View) view));
    exports.forEach(this::addFlows);
    sketch.objects().forEach(this::addFlows);
    if (sketch.isWhole()) {
      sketch.looseStructures().forEach(structure -> sketch.rows(structure, sketch.isDetailed()));
      sketch.elements().tableMappings().forEach(this::addFlows);
    }
  }

  private void addFlows(TableMapping mapping) {
    End box = sketch.rows(mapping.getStructure(), sketch.isDetailed());
    if (sketch.isDetailed()) {
      mapping.getAssignments().forEach(assignment -> addFlows(assignment, mapping.getStructure()));
    }
    mapping.getSources().forEach(read -> feed(mapping, read.getSource(), box));
  }

  private void addBoxes(BusinessObject object) {
    sketch.object(object);
    sketch
        .deliveries(object)
        .forEach(delivery -> sketch.rows(delivery.getStructure(), sketch.isOpen(object)));
  }

  private void addSource(@Nullable RowSource source, boolean open) {
    Boolean known = sources.get(source);
    if (source != null && sketch.elements().has(source) && (known == null || (open && !known))) {
      sources.put(source, open);
      Models.within(ViewSource.class, source).forEach(read -> addSource(read.getSource(), open));
      sketch.rows(source, open);
    }
  }

  private void addFlows(View view) {
    if (Boolean.TRUE.equals(sources.get(view))) {
      for (Value column : sketch.analysis().shapes().of(view).values().values()) {
        lineage
            .into(new Station(column, view))
            .forEach(flow -> link(flow, view, sketch.end(view, column)));
      }
    }
    Models.within(ViewSource.class, view)
        .forEach(read -> feed(view, read.getSource(), sketch.rows(view, false)));
  }

  private void addFlows(Export export) {
    BusinessObject object = export.getObject();
    End box = sketch.object(object);
    if (sketch.isOpen(object)) {
      export.getMembers().forEach(member -> addFlows(member, object));
    }
    feed(export, Models.sourced(export).getSource(), box);
  }

  private void addFlows(BusinessObject object) {
    if (sketch.isOpen(object)) {
      object.getMembers().forEach(member -> addFlows(member, object));
    }
    for (Delivery delivery : sketch.deliveries(object)) {
      if (sketch.isOpen(object) && !delivery.getAssignments().isEmpty()) {
        delivery
            .getAssignments()
            .forEach(assignment -> addFlows(assignment, delivery.getStructure()));
      } else {
        sketch.link(
            delivery,
            Sort.DELIVERS,
            "",
            sketch.object(object),
            sketch.rows(delivery.getStructure(), false));
      }
    }
  }

  /** Takes the box that has the field, if the member assigns one. */
  private void addFlows(EObject member, EObject box) {
    if (member instanceof Let || member instanceof Relationship) {
      End rule = rule(member);
      lineage.into(Station.of((Value) member)).forEach(flow -> link(flow, member, rule));
    } else if (member instanceof Assignment assignment) {
      addFlows(assignment, box);
    }
  }

  private void addFlows(Assignment assignment, EObject box) {
    if (!Models.resolved(assignment.getTarget())) {
      rule(assignment);
      return;
    }
    List<Flow> flows =
        lineage.into(Station.of(assignment.getTarget())).stream()
            .filter(flow -> flow.via().eContainer() == assignment)
            .toList();
    End field = sketch.end(box, assignment.getTarget());
    boolean plain =
        Models.named(assignment.getValue()) != null
            && flows.size() == 1
            && place(flows.get(0).from()).isPresent();
    End to = plain ? field : rule(assignment);
    flows.forEach(flow -> link(flow, assignment, to));
    if (!plain) {
      sketch.link(assignment, Sort.FLOW, "", to, field);
    }
  }

  private End rule(EObject member) {
    String text;
    if (member instanceof Relationship relationship) {
      text =
          relationship.getMatches().stream()
              .map(Models::text)
              .collect(
                  Collectors.joining(", ", "-> " + Descriptions.typeText(relationship) + "(", ")"));
    } else {
      text =
          Models.text(
              member instanceof Let let ? let.getValue() : ((Assignment) member).getValue());
    }
    return sketch.plain(member, Sort.RULE, text);
  }

  private void link(Flow flow, EObject maker, End to) {
    place(flow.from())
        .ifPresent(
            from -> {
              sketch.link(maker, Sort.FLOW, "", from, to);
              joined.add(List.of(from.box(), to.box()));
            });
  }

  /** Shows that rows are read where no single value shows it. */
  private void feed(EObject maker, @Nullable RowSource source, End to) {
    if (source != null && sources.containsKey(source)) {
      End from = sketch.rows(source, false);
      if (!joined.contains(List.of(from.box(), to.box()))) {
        sketch.link(maker, Sort.FEEDS, "", from, to);
      }
    }
  }

  /** Where a value is drawn. That of another root is not: the relationship stands for it. */
  private Optional<End> place(Station station) {
    Value value = station.value();
    EObject owner = station.view() == null ? value.eContainer() : station.view();
    if (owner instanceof ValueSet set) {
      return Optional.of(sketch.plain(set, Sort.VALUE_SET, ""));
    }
    if (owner instanceof RowSource) {
      return sketch.has(owner) ? Optional.of(sketch.end(owner, value)) : Optional.empty();
    }
    if (value instanceof BusinessObject children) {
      return Optional.of(sketch.object(children));
    }
    if (owner instanceof BusinessObject object) {
      return inObject(value, object);
    }
    return owner instanceof Export ? Optional.of(rule(value)) : Optional.empty();
  }

  private Optional<End> inObject(Value value, BusinessObject object) {
    if (sketch.objects().stream().noneMatch(shown -> Models.root(shown) == Models.root(object))) {
      return Optional.empty();
    }
    End box = sketch.object(object);
    if (value instanceof ExternalField) {
      return Optional.of(sketch.end(object, value));
    }
    return Optional.of(sketch.isOpen(object) ? rule(value) : box);
  }
}
