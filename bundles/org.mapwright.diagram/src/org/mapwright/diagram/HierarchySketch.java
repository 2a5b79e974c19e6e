package org.mapwright.diagram;

import org.mapwright.model.BusinessObject;
import org.mapwright.model.Delivery;
import org.mapwright.model.Relationship;

/** Objects with their children, their relationships, and the structures that they deliver. */
record HierarchySketch(Sketch sketch) {
  void draw() {
    for (BusinessObject object : sketch.objects()) {
      End box = sketch.object(object);
      if (object.eContainer() instanceof BusinessObject parent) {
        sketch.link(object, Sort.CONTAINS, "", sketch.object(parent), box);
      }
      if (sketch.viewing().structures() && sketch.isOpen(object)) {
        for (Delivery delivery : sketch.deliveries(object)) {
          String label = delivery.getCondition() == null ? "" : "on a condition";
          sketch.link(
              delivery, Sort.DELIVERS, label, box, sketch.rows(delivery.getStructure(), true));
        }
      }
    }
    sketch.relationships().forEach(this::relate);
    if (sketch.isWhole() && sketch.viewing().structures() && sketch.isDetailed()) {
      sketch.looseStructures().forEach(structure -> sketch.rows(structure, true));
    }
  }

  private void relate(Relationship relationship) {
    BusinessObject owner = (BusinessObject) relationship.eContainer();
    if (sketch.objects().contains(owner) || sketch.objects().contains(relationship.getTarget())) {
      sketch.link(
          relationship,
          Sort.RELATIONSHIP,
          relationship.getName() + (relationship.isMany() ? " (many)" : ""),
          sketch.object(owner),
          sketch.object(relationship.getTarget()));
    }
  }
}
