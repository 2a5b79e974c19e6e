package org.mapwright.diagram.spec;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.lineage.Flow;
import org.mapwright.language.lineage.Lineage;
import org.mapwright.language.lineage.Station;
import org.mapwright.model.AllColumns;
import org.mapwright.model.Assignment;
import org.mapwright.model.Column;
import org.mapwright.model.Constant;
import org.mapwright.model.Parameter;
import org.mapwright.model.Relationship;
import org.mapwright.model.Value;
import org.mapwright.model.ValueSet;

/** The way of an assignment's value, back to the source columns. */
final class Ancestry {
  private final Analysis analysis;
  private final Lineage lineage;
  private final Set<Station> seen = new HashSet<>();
  private final Set<String> steps = new LinkedHashSet<>();
  private final Set<String> columns = new LinkedHashSet<>();

  Ancestry(Analysis analysis, Lineage lineage, Assignment assignment) {
    this.analysis = analysis;
    this.lineage = lineage;
    lineage.into(Station.of(assignment.getTarget())).stream()
        .filter(flow -> flow.via().eContainer() == assignment)
        .forEach(flow -> follow(flow.from()));
  }

  private void follow(Station station) {
    if (!seen.add(station)) {
      return;
    }
    List<Flow> flows = lineage.into(station);
    Value value = station.value();
    if (value instanceof Column && station.view() == null) {
      columns.add(system(value) + station.label());
    } else if (value instanceof Constant constant) {
      steps.add(value.getName() + " = " + Models.text(constant.getValue()));
    } else if (value instanceof Parameter) {
      steps.add(value.getName() + ": a parameter of the run");
    } else if (value.eContainer() instanceof ValueSet) {
      steps.add(station.label() + ": from the value set");
    }
    for (Flow flow : flows) {
      String text =
          flow.via() instanceof AllColumns ? flow.from().label() : Models.text(flow.via());
      steps.add(
          system(flow.via())
              + (flow.via() instanceof Relationship ? text : station.label() + " = " + text));
    }
    flows.forEach(flow -> follow(flow.from()));
  }

  /** The Source Map, where there are several. */
  private String system(EObject element) {
    WholeMap map = analysis.maps().find(element);
    return map == null || map.isTarget() || analysis.maps().sources().size() == 1
        ? ""
        : map.name() + ": ";
  }

  /** A line for each value on the way, the nearest first. */
  String steps() {
    return String.join("\n", steps);
  }

  String columns() {
    return String.join("\n", columns);
  }
}
