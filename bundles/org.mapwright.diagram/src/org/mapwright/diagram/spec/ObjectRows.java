package org.mapwright.diagram.spec;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.mapwright.diagram.Elements;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Identification;
import org.mapwright.language.analysis.Jobs;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.ide.navigation.Descriptions;
import org.mapwright.language.lineage.Coverage;
import org.mapwright.language.lineage.Lineage;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.model.Assignment;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Delivery;
import org.mapwright.model.Export;
import org.mapwright.model.ExternalField;
import org.mapwright.model.Job;
import org.mapwright.model.Let;
import org.mapwright.model.MapwrightPackage;
import org.mapwright.model.Named;
import org.mapwright.model.Relationship;
import org.mapwright.model.Structure;
import org.mapwright.model.TableMapping;
import org.mapwright.model.TargetField;
import org.mapwright.model.TypedValue;
import org.mapwright.model.Validation;

/** Fills the tables that are about objects. */
record ObjectRows(Analysis analysis, Lineage lineage, Contents contents) {
  static final String UNMAPPED = "unmapped";
  static final String AUTOMATIC = "automatic";

  void add() {
    for (WholeMap map : analysis.maps().targets()) {
      Set<Structure> undelivered = new LinkedHashSet<>(map.all(Structure.class));
      for (BusinessObject object : map.objects()) {
        add(object);
        Models.only(Delivery.class, object.getMembers())
            .forEach(it -> undelivered.remove(it.getStructure()));
      }
      for (Job job : analysis.maps().jobs()) {
        for (TableMapping table : job.getMappings()) {
          if (map.all(Structure.class).contains(table.getStructure())) {
            undelivered.remove(table.getStructure());
            add(List.of(map.name(), "Job " + job.getName()), table);
          }
        }
      }
      for (Structure structure : undelivered) {
        for (TargetField field : structure.getFields()) {
          contents.add(
              Topic.TARGETS,
              map.name(),
              "",
              structure.getName(),
              field.getName(),
              type(field),
              "",
              "",
              "",
              UNMAPPED,
              Models.documentation(field));
        }
      }
    }
  }

  private void add(Topic topic, BusinessObject object, String... cells) {
    add(topic, List.of(analysis.maps().of(object).name(), object.getName()), cells);
  }

  private void add(Topic topic, List<String> start, String... cells) {
    contents.add(topic, Stream.concat(start.stream(), Stream.of(cells)).toList());
  }

  private void add(BusinessObject object) {
    String parent = object.eContainer() instanceof BusinessObject outer ? outer.getName() : "";
    String key = Models.keys(object).stream().map(Named::getName).collect(Collectors.joining(", "));
    add(Topic.OBJECTS, object, parent, key, Models.documentation(object));
    for (ExternalField field : Models.externals(object)) {
      add(
          Topic.EXTERNALS,
          object,
          field.getName(),
          DeclaredTypes.of(field.getType()).toString(),
          field.isKey() ? "key" : "",
          Models.documentation(field));
    }
    condition(object, "", "migrated only when", object.getCondition());
    if (!object.getOrdering().isEmpty()) {
      String order =
          object.getOrdering().stream().map(Models::text).collect(Collectors.joining(", "));
      add(Topic.LOGIC, object, "", "ordered by", "", order, "");
    }
    logic(object, "", object);
    for (EObject block : Coverage.blocks(object)) {
      if (block instanceof Delivery delivery) {
        add(object, delivery);
      } else if (block instanceof Export export) {
        add(object, export);
      }
    }
  }

  private void add(BusinessObject object, Delivery delivery) {
    String structure = Elements.name(delivery);
    condition(object, structure, "delivered only when", delivery.getCondition());
    identification(object, structure, delivery);
    for (TargetField field : Elements.automatic(delivery)) {
      String rule = field.isNumbered() ? "1, 2, 3 in each run" : "the enclosing element";
      add(
          Topic.TARGETS,
          object,
          structure,
          field.getName(),
          type(field),
          rule,
          "",
          "",
          AUTOMATIC,
          Models.documentation(field));
    }
    targets(List.of(analysis.maps().of(object).name(), object.getName()), structure, delivery);
  }

  /**
   * Whether a delivery adds a row or changes one is as much a part of what is signed as its fields.
   */
  private void identification(BusinessObject object, String structure, Delivery delivery) {
    String by =
        Stream.concat(
                Identification.identifying(delivery).stream().map(Named::getName),
                delivery.getHiddenKeys().stream().map(Models::text))
            .collect(Collectors.joining(", "));
    if (Identification.finds(delivery) || !by.isEmpty()) {
      String kind =
          delivery.isMerging()
              ? "updated or created, found by"
              : delivery.isUpdating() ? "updated, found by" : "created, to be found by";
      add(Topic.LOGIC, object, structure, kind, "", by, Models.documentation(delivery));
    }
    condition(object, structure, "if there is none to update", delivery.getFallback());
  }

  /** A job's table mappings stand where an object would. */
  private void add(List<String> start, TableMapping table) {
    String structure = table.getStructure().getName();
    add(
        Topic.LOGIC,
        start,
        structure,
        "rows",
        "",
        Jobs.clauses(table),
        Models.documentation(table));
    targets(start, structure, table);
  }

  private void targets(List<String> start, String structure, EObject block) {
    Map<TypedValue, Assignment> assignments = Coverage.assignments(block);
    for (TargetField field : Models.only(TargetField.class, Coverage.fields(block))) {
      Mapping mapping = mapping(field, assignments.get(field));
      add(
          Topic.TARGETS,
          start,
          structure,
          field.getName(),
          type(field),
          mapping.rule,
          mapping.steps,
          mapping.columns,
          mapping.status,
          mapping.comment);
    }
  }

  private void add(BusinessObject object, Export export) {
    String from =
        analysis.maps().of(export).name()
            + "."
            + Descriptions.written(
                Models.sourced(export), MapwrightPackage.Literals.EXPORT__SOURCE);
    condition(object, from, "rows only where", export.getFilter());
    condition(object, from, "joined to its parent on", export.getJoin());
    condition(object, from, "rows without a parent", export.getOrphans());
    logic(object, from, export);
    Map<TypedValue, Assignment> assignments = Coverage.assignments(export);
    for (ExternalField field : Models.externals(object)) {
      Mapping mapping = mapping(null, assignments.get(field));
      add(
          Topic.SOURCES,
          object,
          from,
          field.getName(),
          mapping.rule,
          mapping.columns,
          mapping.status,
          mapping.comment);
    }
  }

  private record Mapping(
      String rule, String steps, String columns, String status, String comment) {}

  private Mapping mapping(@Nullable TargetField field, @Nullable Assignment assignment) {
    String comment = field == null ? "" : Models.documentation(field);
    if (assignment == null) {
      return new Mapping("", "", "", UNMAPPED, comment);
    }
    Ancestry ancestry = new Ancestry(analysis, lineage, assignment);
    return new Mapping(
        Models.text(assignment.getValue()),
        ancestry.steps(),
        ancestry.columns(),
        assignment.getStatus().getLiteral(),
        (comment + "\n" + Models.documentation(assignment)).strip());
  }

  /** With its constraints. */
  private static String type(TargetField field) {
    String text = Models.text(field);
    String type = Models.text(field.getType());
    String rest = text.substring(text.indexOf(type, text.indexOf(':')));
    return rest + (field.isKey() ? ", key" : field.isUnique() ? ", unique" : "");
  }

  private void condition(
      BusinessObject object, String place, String kind, @Nullable EObject condition) {
    if (condition != null) {
      add(Topic.LOGIC, object, place, kind, "", Models.text(condition), "");
    }
  }

  private void logic(BusinessObject object, String place, EObject owner) {
    for (EObject member : owner.eContents()) {
      if (member instanceof Let let) {
        add(
            Topic.LOGIC,
            object,
            place,
            let.isMode() ? "mode" : "derived value",
            let.getName(),
            Models.text(let.getValue()),
            Models.documentation(let));
      } else if (member instanceof Relationship relationship) {
        String text = Models.text(member);
        add(
            Topic.LOGIC,
            object,
            place,
            "relationship",
            relationship.getName(),
            text.substring(text.indexOf("->")),
            Models.documentation(member));
      } else if (member instanceof Validation check) {
        add(
            Topic.LOGIC,
            object,
            place,
            check.isExit() ? "final check" : "check",
            "",
            Models.text(check.getCall()),
            Models.documentation(check));
      }
    }
  }
}
