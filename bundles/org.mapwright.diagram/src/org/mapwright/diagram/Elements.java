package org.mapwright.diagram;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.BiMap;
import com.google.common.collect.HashBiMap;
import java.net.URLEncoder;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Identification;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.ide.navigation.Descriptions;
import org.mapwright.language.lineage.Coverage;
import org.mapwright.model.Assignment;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Column;
import org.mapwright.model.Declaration;
import org.mapwright.model.Delivery;
import org.mapwright.model.Export;
import org.mapwright.model.ExternalField;
import org.mapwright.model.Let;
import org.mapwright.model.MapPart;
import org.mapwright.model.MapwrightPackage;
import org.mapwright.model.Named;
import org.mapwright.model.Relationship;
import org.mapwright.model.Structure;
import org.mapwright.model.Table;
import org.mapwright.model.TableMapping;
import org.mapwright.model.TargetField;
import org.mapwright.model.ValueSet;
import org.mapwright.model.View;
import org.mapwright.model.ViewColumn;
import org.mapwright.runtime.value.Refusal;

/**
 * The elements that diagrams show, each with an id such as {@code
 * TargetMap:CoreBank/BusinessObject:Account/ExternalField:number}. An id is made of names, so it
 * stays good while the text around its element is edited.
 */
public final class Elements {
  private static final List<Class<?>> SHOWN =
      List.of(
          BusinessObject.class,
          ExternalField.class,
          Let.class,
          Relationship.class,
          Delivery.class,
          Assignment.class,
          Structure.class,
          TargetField.class,
          Table.class,
          Column.class,
          View.class,
          ViewColumn.class,
          Export.class,
          ValueSet.class,
          TableMapping.class);

  private final Analysis analysis;
  private final BiMap<String, EObject> byId = HashBiMap.create();

  public Elements(Analysis analysis) {
    this.analysis = analysis;
    analysis.maps().all().forEach(map -> add("", map.first()));
    analysis.maps().jobs().forEach(job -> add("", job));
  }

  private void add(String prefix, EObject element) {
    String plain =
        prefix + element.eClass().getName() + ":" + URLEncoder.encode(name(element), UTF_8);
    String id = plain;
    for (int n = 2; byId.containsKey(id); n++) {
      id = plain + "~" + n;
    }
    byId.put(id, element);
    for (EObject inner : inside(element)) {
      add(id + "/", inner);
    }
  }

  /** The first block of each map, which stands for all of them. */
  public List<EObject> maps() {
    return analysis.maps().all().stream().<EObject>map(WholeMap::first).toList();
  }

  /** Those directly inside an element. */
  public List<EObject> inside(EObject element) {
    List<? extends EObject> all =
        element instanceof MapPart
            ? analysis.maps().of(element).all(Declaration.class)
            : element.eContents();
    return all.stream()
        .filter(inner -> SHOWN.stream().anyMatch(type -> type.isInstance(inner)))
        .map(EObject.class::cast)
        .toList();
  }

  /** Its own name, or the one that it is about, even if nothing has that name. */
  public static String name(EObject element) {
    if (element instanceof Named named) {
      return Objects.toString(named.getName(), "");
    }
    if (element instanceof TableMapping) {
      return Descriptions.written(element, MapwrightPackage.Literals.TABLE_MAPPING__STRUCTURE);
    }
    EStructuralFeature about =
        element instanceof Delivery
            ? MapwrightPackage.Literals.DELIVERY__STRUCTURE
            : element instanceof Export
                ? MapwrightPackage.Literals.EXPORT__OBJECT
                : MapwrightPackage.Literals.ASSIGNMENT__TARGET;
    return Descriptions.written(element, about).replace("`", "");
  }

  public boolean has(EObject element) {
    return byId.containsValue(element);
  }

  public String id(EObject element) {
    return requireNonNull(byId.inverse().get(element));
  }

  public Optional<EObject> find(String id) {
    return Optional.ofNullable(byId.get(id));
  }

  /**
   * For a tool.
   *
   * @throws Refusal if the text no longer has it
   */
  public EObject get(String id) {
    return find(id).orElseThrow(() -> new Refusal("this is no longer in the text"));
  }

  /** What jobs deliver straight from tables to a known structure. */
  public List<TableMapping> tableMappings() {
    return analysis.maps().jobs().stream()
        .flatMap(job -> job.getMappings().stream())
        .filter(mapping -> has(mapping.getStructure()))
        .toList();
  }

  /** The target fields that neither an object's delivery nor a job's mapping accounts for. */
  public List<TargetField> undelivered() {
    Set<EObject> delivered = new HashSet<>();
    objects().stream()
        .flatMap(object -> Models.only(Delivery.class, object.getMembers()).stream())
        .forEach(
            delivery -> {
              delivered.addAll(Coverage.fields(delivery));
              delivered.addAll(automatic(delivery));
            });
    tableMappings().forEach(mapping -> delivered.addAll(Coverage.assignments(mapping).keySet()));
    return analysis.maps().targets().stream()
        .flatMap(map -> map.all(Structure.class).stream())
        .flatMap(structure -> structure.getFields().stream())
        .filter(field -> !delivered.contains(field))
        .toList();
  }

  /** The fields that the run fills by itself in a delivery. */
  public static List<TargetField> automatic(Delivery delivery) {
    return delivery.getStructure().getFields().stream()
        .filter(field -> Identification.isAutomatic(delivery, field))
        .toList();
  }

  /** The objects of all Target Maps, parents first. */
  public List<BusinessObject> objects() {
    return analysis.maps().targets().stream().flatMap(map -> map.objects().stream()).toList();
  }
}
