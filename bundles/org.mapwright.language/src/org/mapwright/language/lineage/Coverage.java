package org.mapwright.language.lineage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Identification;
import org.mapwright.language.analysis.Maps;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.Usage;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.model.Assignment;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Column;
import org.mapwright.model.Delivery;
import org.mapwright.model.Export;
import org.mapwright.model.Job;
import org.mapwright.model.MappingStatus;
import org.mapwright.model.Named;
import org.mapwright.model.Table;
import org.mapwright.model.TableMapping;
import org.mapwright.model.TypedValue;

/**
 * What is mapped and what is open in one place.
 *
 * @param subject an object, a job or a source table
 * @param place one of the object's {@link #blocks}, one of the job's table mappings, or the table
 * @param approved how many of the mapped fields have that status
 * @param excluded the columns that are left out with a reason
 */
public record Coverage(
    Named subject,
    EObject place,
    List<TypedValue> mapped,
    int approved,
    List<TypedValue> excluded,
    List<TypedValue> open) {
  /** For each block of each object, then for each table. */
  public static List<Coverage> of(Analysis analysis) {
    List<Coverage> all = new ArrayList<>();
    for (WholeMap map : analysis.maps().targets()) {
      map.objects().forEach(object -> blocks(object).forEach(block -> all.add(of(object, block))));
    }
    for (Job job : analysis.maps().jobs()) {
      job.getMappings().stream()
          .filter(mapping -> Models.resolved(mapping.getStructure()))
          .forEach(mapping -> all.add(of(job, mapping)));
    }
    for (WholeMap map : analysis.maps().sources()) {
      map.all(Table.class).forEach(table -> all.add(of(table, analysis.usage())));
    }
    return all;
  }

  private static Coverage of(Named object, EObject block) {
    Map<TypedValue, Assignment> assigned = assignments(block);
    List<TypedValue> mapped = fields(block).stream().filter(assigned::containsKey).toList();
    long approved =
        assigned.values().stream().filter(it -> it.getStatus() == MappingStatus.APPROVED).count();
    return new Coverage(object, block, mapped, (int) approved, List.of(), open(block));
  }

  private static Coverage of(Table table, Usage usage) {
    List<TypedValue> mapped = new ArrayList<>();
    List<TypedValue> excluded = new ArrayList<>();
    List<TypedValue> open = new ArrayList<>();
    for (Column column : table.getColumns()) {
      if (column.getExcluded() != null && !column.getExcluded().isBlank()) {
        excluded.add(column);
      } else {
        (usage.isUsed(column) ? mapped : open).add(column);
      }
    }
    return new Coverage(table, table, mapped, 0, excluded, open);
  }

  /**
   * Where an object's fields are assigned: its deliveries, then its exports. The object itself
   * stands in for these if nothing exports it.
   */
  public static List<EObject> blocks(BusinessObject object) {
    Maps maps = Analysis.of(object).maps();
    List<Export> exports =
        maps.sources().stream()
            .flatMap(source -> source.exports().stream())
            .filter(export -> export.getObject() == object)
            .toList();
    List<EObject> blocks = new ArrayList<>(Models.only(Delivery.class, object.getMembers()));
    blocks.addAll(exports.isEmpty() ? List.of(object) : exports);
    return blocks;
  }

  /** The fields that a block has to assign. */
  public static List<TypedValue> fields(EObject block) {
    if (block instanceof Delivery delivery) {
      Set<TypedValue> assigned = assignments(block).keySet();
      return delivery.getStructure().getFields().stream()
          .filter(
              field ->
                  assigned.contains(field)
                      || !(delivery.isUpdating() || Identification.isAutomatic(delivery, field)))
          .map(TypedValue.class::cast)
          .toList();
    }
    if (block instanceof TableMapping mapping) {
      return List.copyOf(mapping.getStructure().getFields());
    }
    return List.copyOf(
        Models.externals(
            block instanceof Export export ? export.getObject() : (BusinessObject) block));
  }

  /** The first assignment of each known field. */
  public static Map<TypedValue, Assignment> assignments(EObject block) {
    Map<TypedValue, Assignment> assignments = new HashMap<>();
    for (Assignment assignment : Models.only(Assignment.class, block.eContents())) {
      if (Models.resolved(assignment.getTarget())) {
        assignments.putIfAbsent(assignment.getTarget(), assignment);
      }
    }
    return assignments;
  }

  /** The fields that a block does not assign. */
  public static List<TypedValue> open(EObject block) {
    Set<TypedValue> assigned = assignments(block).keySet();
    return fields(block).stream().filter(field -> !assigned.contains(field)).toList();
  }
}
