package org.mapwright.language.lowering;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.Words;
import org.mapwright.language.analysis.Jobs;
import org.mapwright.language.analysis.Models;
import org.mapwright.model.Assignment;
import org.mapwright.model.Expression;
import org.mapwright.model.Job;
import org.mapwright.model.Structure;
import org.mapwright.model.TableMapping;
import org.mapwright.model.TargetField;
import org.mapwright.model.TypedValue;

/** A target table of a job: its structure within the job's scope, and an object that fills it. */
record LoweredTable(Job job, Structure structure, List<TableMapping> mappings) {

  /** The tables of a job whose mappings have got far enough to be checked. */
  static List<LoweredTable> of(Job job) {
    Map<Structure, List<TableMapping>> byTable = new LinkedHashMap<>();
    for (TableMapping mapping : job.getMappings()) {
      if (Jobs.takes(job, mapping.getStructure())
          && !mapping.getSources().isEmpty()
          && !assignments(job, mapping).isEmpty()) {
        byTable.computeIfAbsent(mapping.getStructure(), table -> new ArrayList<>()).add(mapping);
      }
    }
    return byTable.entrySet().stream()
        .map(table -> new LoweredTable(job, table.getKey(), table.getValue()))
        .toList();
  }

  static List<Assignment> assignments(Job job, TableMapping mapping) {
    return mapping.getAssignments().stream().filter(each -> Jobs.takes(job, each)).toList();
  }

  /** The fields that have a mapping in the scope, each with the first of them. */
  Map<TypedValue, Assignment> mapped() {
    Map<TypedValue, Assignment> mapped = new LinkedHashMap<>();
    mappings.forEach(
        mapping ->
            assignments(job, mapping).forEach(each -> mapped.putIfAbsent(each.getTarget(), each)));
    return mapped;
  }

  private List<TargetField> fields() {
    Set<TypedValue> mapped = mapped().keySet();
    return structure.getFields().stream()
        .filter(field -> job.getStatuses().isEmpty() || mapped.contains(field))
        .toList();
  }

  boolean keepsKey() {
    return fields().containsAll(Models.keys(structure));
  }

  /** A constraint stays only if the job delivers all that it speaks of. */
  TracedText structure(Copier copier, Set<Structure> referable) {
    TracedText out =
        new TracedText()
            .add(
                "structure "
                    + Words.spell(structure.getName())
                    + clause("path", structure.getPath())
                    + clause("schema", structure.getSchema())
                    + " {\n",
                node(structure));
    List<TargetField> fields = fields();
    boolean keyed = keepsKey();
    for (TargetField field : fields) {
      out.add(field.isKey() && keyed ? "key " : field.isUnique() ? "unique " : "", node(field));
      out.add(Words.spell(field.getName()) + ": ")
          .add(copier.copy(field.getType()))
          .add(field.isNumbered() ? " numbered" : "");
      for (Expression allowed : field.getAllowed()) {
        out.add(allowed == field.getAllowed().get(0) ? " in (" : ", ").add(copier.copy(allowed));
      }
      out.add(field.getAllowed().isEmpty() ? "" : ")");
      out.add(reference(field, referable) + "\n");
    }
    structure.getConstraints().stream()
        .filter(
            it ->
                fields.containsAll(it.getFields())
                    && (it.getReferenced() == null || referable.contains(it.getReferenced())))
        .forEach(constraint -> out.add(copier.copy(constraint)).add("\n"));
    return out.add("}\n");
  }

  private static String reference(TargetField field, Set<Structure> referable) {
    return (referable.contains(field.getReferenced())
            ? (field.isNested() ? " within " : " references ")
                + Words.spell(field.getReferenced().getName())
            : "")
        + clause("path", field.getPath());
  }

  private static String clause(String word, @Nullable String text) {
    return text == null ? "" : " " + word + " " + Words.quote(text);
  }

  /** It has the table's name and key, and an external field for each mapped one. */
  TracedText object() {
    String name = Words.spell(structure.getName());
    INode place = LoweredMapping.place(mappings.get(0));
    Map<TypedValue, Assignment> mapped = mapped();
    List<TargetField> keys = Models.keys(structure);
    boolean keyed =
        keys.stream().allMatch(key -> mapped.containsKey(key) && !key.getType().isOptional());
    TracedText out = new TracedText().add("object " + name + " {\n", place);
    TracedText delivery = new TracedText().add("deliver " + name + " {\n", place);
    for (TargetField field : structure.getFields()) {
      Assignment first = mapped.get(field);
      if (first != null) {
        String own = Words.spell(field.getName());
        out.add(
            (keyed && field.isKey() ? "key " : "")
                + "external "
                + own
                + ": "
                + Models.text(field.getType())
                + "\n",
            node(first));
        delivery.add(own + " = " + own + "\n", node(first));
      }
    }
    return out.add(delivery).add("}\n}\n");
  }

  private static INode node(EObject element) {
    return NodeModelUtils.findActualNodeFor(element);
  }
}
