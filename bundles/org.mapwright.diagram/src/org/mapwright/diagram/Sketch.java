package org.mapwright.diagram;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.ide.navigation.Descriptions;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Delivery;
import org.mapwright.model.Relationship;
import org.mapwright.model.RowSource;
import org.mapwright.model.Structure;
import org.mapwright.model.TargetField;
import org.mapwright.model.Value;
import org.mapwright.model.View;
import org.mapwright.runtime.wording.Figures;

/** A diagram in the making, with the boxes that all kinds of diagram have. */
final class Sketch {
  /** With more objects than this, a picture with their fields can no longer be read. */
  private static final int FEW = 24;

  private final Analysis analysis;
  private final Elements elements;
  private final Marks marks;
  private final Viewing viewing;
  private final @Nullable BusinessObject focus;
  private final Set<BusinessObject> objects;
  private final Map<EObject, Box> boxes = new LinkedHashMap<>();
  private final Map<List<Object>, Link> links = new LinkedHashMap<>();

  Sketch(Analysis analysis, Elements elements, Marks marks, Viewing viewing) {
    this.analysis = analysis;
    this.elements = elements;
    this.marks = marks;
    this.viewing = viewing;
    focus =
        elements.find(viewing.focus()).orElse(null) instanceof BusinessObject object
            ? object
            : null;
    objects =
        new LinkedHashSet<>(
            focus == null
                ? elements.objects()
                : viewing.children() ? Models.within(BusinessObject.class, focus) : List.of(focus));
  }

  Analysis analysis() {
    return analysis;
  }

  Elements elements() {
    return elements;
  }

  Viewing viewing() {
    return viewing;
  }

  /** Those in focus, parents first. */
  Set<BusinessObject> objects() {
    return objects;
  }

  boolean isWhole() {
    return focus == null;
  }

  /** Whether boxes show their rows unless they are toggled. */
  boolean isDetailed() {
    return viewing.detail() == Viewing.Detail.FITTING
        ? objects.size() <= FEW
        : viewing.detail() == Viewing.Detail.FIELDS;
  }

  boolean isOpen(BusinessObject object) {
    return objects.contains(object)
        && isDetailed() != viewing.toggled().contains(elements.id(object));
  }

  boolean has(EObject element) {
    return boxes.containsKey(element);
  }

  /** The box of an object, which is added if need be. */
  End object(BusinessObject object) {
    if (!has(object)) {
      List<Item> rows = new ArrayList<>();
      Models.externals(object).forEach(field -> rows.add(row(field, field.isKey())));
      Box.Form form = objects.contains(object) ? form(isOpen(object)) : Box.Form.CONTEXT;
      object(
          object,
          form == Box.Form.COLLAPSED ? Figures.count(rows.size(), "field") : "",
          rows,
          form);
    }
    return end(object);
  }

  void object(BusinessObject object, String detail, List<Item> rows, Box.Form form) {
    Item item = item(object, Models.isRoot(object) ? Sort.ROOT : Sort.CHILD, detail);
    boxes.put(object, new Box(item, rows, form, viewing.counts().get(object.getName())));
  }

  /** The box of a structure, a table or a view. It is open if anything wants it so. */
  End rows(RowSource source, boolean open) {
    Box known = boxes.get(source);
    if (known == null || (open && known.form() != Box.Form.OPEN)) {
      List<Item> rows =
          analysis.shapes().of(source).values().values().stream()
              .filter(elements::has)
              .map(column -> row(column, column instanceof TargetField field && field.isKey()))
              .toList();
      Sort sort =
          source instanceof Structure
              ? Sort.STRUCTURE
              : source instanceof View ? Sort.VIEW : Sort.TABLE;
      String where =
          analysis.maps().sources().size() > 1 && sort != Sort.STRUCTURE
              ? analysis.maps().of(source).name()
              : "";
      boxes.put(source, new Box(item(source, sort, where), rows, form(open), null));
    }
    return end(source);
  }

  /** A box with no rows. */
  End plain(EObject element, Sort sort, String detail) {
    boxes.computeIfAbsent(
        element, key -> new Box(item(element, sort, detail), List.of(), Box.Form.OPEN, null));
    return end(element);
  }

  private static Box.Form form(boolean open) {
    return open ? Box.Form.OPEN : Box.Form.COLLAPSED;
  }

  private Item row(Value field, boolean key) {
    return item(field, key ? Sort.KEY : Sort.FIELD, Descriptions.typeText(field));
  }

  private Item item(EObject element, Sort sort, String detail) {
    return marks.item(element, sort, Elements.name(element), detail);
  }

  private End end(EObject box) {
    return End.of(elements.id(box));
  }

  /** A row of a box that is there; the box itself if it does not show that row. */
  End end(EObject box, EObject row) {
    boolean shown = requireNonNull(boxes.get(box)).form() == Box.Form.OPEN && elements.has(row);
    return shown ? new End(elements.id(box), elements.id(row)) : end(box);
  }

  /** Links that would look the same are drawn once. */
  void link(EObject element, Sort sort, String label, End from, End to) {
    links.computeIfAbsent(
        List.of(from, to, sort, label),
        key -> new Link(marks.item(element, sort, label, ""), from, to));
  }

  /** The relationships of all objects that lead somewhere. */
  List<Relationship> relationships() {
    return elements.objects().stream()
        .flatMap(object -> Models.only(Relationship.class, object.getMembers()).stream())
        .filter(relationship -> elements.has(relationship.getTarget()))
        .toList();
  }

  /** Those that no object delivers: a job does, or nothing yet. */
  List<Structure> looseStructures() {
    Set<Structure> delivered =
        elements.objects().stream()
            .flatMap(object -> deliveries(object).stream())
            .map(Delivery::getStructure)
            .collect(Collectors.toSet());
    return analysis.maps().targets().stream()
        .flatMap(map -> map.all(Structure.class).stream())
        .filter(structure -> !delivered.contains(structure))
        .toList();
  }

  List<Delivery> deliveries(BusinessObject object) {
    return Models.only(Delivery.class, object.getMembers()).stream()
        .filter(delivery -> elements.has(delivery.getStructure()))
        .toList();
  }

  Diagram finish() {
    String subject =
        focus == null
            ? analysis.maps().targets().stream()
                .map(WholeMap::name)
                .collect(Collectors.joining(", "))
            : focus.getName();
    return new Diagram(
        viewing.kind(),
        subject,
        List.copyOf(boxes.values()),
        List.copyOf(links.values()),
        marks.errors());
  }
}
