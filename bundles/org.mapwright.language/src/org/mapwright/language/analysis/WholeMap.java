package org.mapwright.language.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Call;
import org.mapwright.model.Export;
import org.mapwright.model.MapPart;
import org.mapwright.model.Named;
import org.mapwright.model.Relationship;
import org.mapwright.model.Rule;
import org.mapwright.model.TargetMap;
import org.mapwright.model.View;
import org.mapwright.model.ViewSource;

/** A Target Map or a Source Map, put together from its blocks in all files. */
public final class WholeMap {
  private final List<MapPart> parts = new ArrayList<>();
  private final Map<Class<?>, List<?>> byType = new HashMap<>();
  private final Map<Class<?>, Map<String, ?>> byName = new HashMap<>();
  private final Map<Object, Object> derived = new HashMap<>();

  void add(MapPart part) {
    parts.add(part);
  }

  public List<MapPart> parts() {
    return parts;
  }

  public MapPart first() {
    return parts.get(0);
  }

  public String name() {
    return first().getName();
  }

  public boolean isTarget() {
    return first() instanceof TargetMap;
  }

  public boolean isPublished() {
    return first() instanceof TargetMap target && target.isPublished();
  }

  /** The declarations of one kind, in the order of files and lines. */
  @SuppressWarnings("unchecked")
  public <T> List<T> all(Class<T> type) {
    return (List<T>)
        byType.computeIfAbsent(
            type,
            key ->
                parts.stream()
                    .flatMap(part -> Models.only(type, part.getDeclarations()).stream())
                    .toList());
  }

  @SuppressWarnings("unchecked")
  public <T extends Named> Map<String, T> named(Class<T> type) {
    return (Map<String, T>) byName.computeIfAbsent(type, key -> Models.<T>byName(all(type)));
  }

  /** The business objects at all depths, parents first. */
  public List<BusinessObject> objects() {
    return once(
        "objects", () -> all(BusinessObject.class).stream().flatMap(WholeMap::hierarchy).toList());
  }

  public Map<String, BusinessObject> objectsByName() {
    return once("objects by name", () -> Models.byName(objects()));
  }

  private static Stream<BusinessObject> hierarchy(BusinessObject object) {
    return Stream.concat(
        Stream.of(object), Models.children(object).stream().flatMap(WholeMap::hierarchy));
  }

  /** The exports at all depths, parents first. */
  public List<Export> exports() {
    return once("exports", () -> all(Export.class).stream().flatMap(WholeMap::hierarchy).toList());
  }

  private static Stream<Export> hierarchy(Export export) {
    return Stream.concat(
        Stream.of(export),
        Models.only(Export.class, export.getMembers()).stream().flatMap(WholeMap::hierarchy));
  }

  /** The root objects, each after those that it has a relationship to. */
  public Order<BusinessObject> rootOrder() {
    return once(
        "root order",
        () ->
            new Order<>(
                all(BusinessObject.class),
                root ->
                    Models.within(Relationship.class, root).stream()
                        .map(Relationship::getTarget)
                        .filter(
                            target ->
                                Models.resolved(target) && target != root && Models.isRoot(target))
                        .toList()));
  }

  /** The views, each after those that it reads. */
  public Order<View> viewOrder() {
    return once(
        "view order",
        () ->
            new Order<>(
                all(View.class),
                view ->
                    Models.only(
                        View.class,
                        Shapes.inputs(view).stream().map(ViewSource::getSource).toList())));
  }

  public Order<Rule> ruleOrder() {
    return once(
        "rule order",
        () ->
            new Order<>(
                all(Rule.class),
                rule ->
                    Models.only(
                        Rule.class,
                        Models.within(Call.class, rule).stream().map(Call::getRoutine).toList())));
  }

  /** Keeps something that is derived from this map. */
  @SuppressWarnings("unchecked")
  public <T> T once(Object key, Supplier<T> computation) {
    T value = (T) derived.get(key);
    if (value == null) {
      value = computation.get();
      derived.put(key, value);
    }
    return value;
  }
}
