package org.mapwright.diagram;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Sets;
import com.google.common.graph.Traverser;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.Order;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Relationship;

/** The root objects in the order of a run, with the relationships that make them wait. */
record OrderSketch(Sketch sketch) {
  void draw() {
    List<Relationship> relationships = sketch.relationships();
    Set<BusinessObject> shown = concerned(relationships);
    for (WholeMap map : sketch.analysis().maps().targets()) {
      Order<BusinessObject> order = map.rootOrder();
      int step = 0;
      for (BusinessObject root : order.sorted()) {
        step++;
        if (shown.contains(root)) {
          String detail = order.isInCycle(root) ? "in a cycle" : "step " + step;
          sketch.object(root, detail, List.of(), Box.Form.OPEN);
        }
      }
    }
    for (Relationship relationship : relationships) {
      if (sketch.has(waiting(relationship)) && sketch.has(relationship.getTarget())) {
        sketch.link(
            relationship,
            Sort.PRECEDES,
            relationship.getName(),
            sketch.object(relationship.getTarget()),
            sketch.object(waiting(relationship)));
      }
    }
  }

  private static BusinessObject waiting(Relationship relationship) {
    return Models.root((BusinessObject) relationship.eContainer());
  }

  /** The roots in focus, all that they wait for, and those that wait directly for them. */
  private Set<BusinessObject> concerned(List<Relationship> relationships) {
    Set<BusinessObject> roots =
        sketch.objects().stream().map(Models::root).collect(Collectors.toSet());
    ListMultimap<BusinessObject, Relationship> byRoot =
        Multimaps.index(relationships, OrderSketch::waiting);
    Set<BusinessObject> all =
        Sets.newHashSet(
            Traverser.<BusinessObject>forGraph(
                    root -> byRoot.get(root).stream().map(Relationship::getTarget).toList())
                .breadthFirst(roots));
    relationships.stream()
        .filter(it -> roots.contains(it.getTarget()))
        .forEach(it -> all.add(waiting(it)));
    return all;
  }
}
