package org.mapwright.diagram.tools;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.mapwright.diagram.End;
import org.mapwright.language.Words;
import org.mapwright.language.analysis.Maps;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.ide.navigation.Descriptions;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.lineage.Coverage;
import org.mapwright.model.Assignment;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Delivery;
import org.mapwright.model.ExternalField;
import org.mapwright.model.MapPart;
import org.mapwright.model.NullLiteral;
import org.mapwright.model.RowSource;
import org.mapwright.model.Structure;
import org.mapwright.model.Table;
import org.mapwright.model.TargetField;
import org.mapwright.model.TypedValue;
import org.mapwright.model.Value;
import org.mapwright.model.View;
import org.mapwright.runtime.value.Refusal;

/** Works out what a line from one box or row to another means. */
record Connections(Bench bench) {
  Change connect(End start, End end) {
    EObject from = bench.elements().get(start.element());
    EObject to = bench.elements().get(end.element());
    if (Models.around(MapPart.class, from) == null) {
      bench.editable(start.element());
    }
    if (to instanceof ExternalField || to instanceof TargetField) {
      return map(start, (TypedValue) to);
    }
    Additions additions = new Additions(bench);
    if (from instanceof BusinessObject owner && to instanceof BusinessObject target) {
      bench.editable(start.box());
      return additions.relationship(owner, target);
    }
    if (from instanceof BusinessObject object && to instanceof Structure structure) {
      return additions.delivery(object, structure, "");
    }
    if ((from instanceof Table || from instanceof View) && to instanceof BusinessObject object) {
      return additions.export((RowSource) from, object, "");
    }
    throw new Refusal(
        "draw from an object to an object or a structure, from a table to an object, or from a value to a field");
  }

  private Change map(End start, TypedValue field) {
    EObject box = bench.elements().get(start.box());
    if (!(bench.elements().get(start.element()) instanceof Value value)
        || value instanceof RowSource) {
      throw new Refusal("a mapping starts at a column, an external field or a let");
    }
    List<EObject> blocks = blocks(box, field);
    if (blocks.isEmpty()) {
      return firstMapping(box, value, field);
    }
    for (EObject block : blocks) {
      Optional<String> path = Paths.to(value, box, block);
      if (path.isPresent()) {
        Assignment old = Coverage.assignments(block).get(field);
        if (old != null
            && Models.named(old.getValue()) == null
            && !(old.getValue() instanceof NullLiteral)) {
          throw new Refusal(
              field.getName() + " has a rule already; edit that rule, or delete it first");
        }
        return bench.services().views().setExpression(Bench.address(block, field), path.get());
      }
    }
    throw Paths.outOfReach(value, field);
  }

  /** Where the field can be assigned, as seen from a box. */
  private List<EObject> blocks(EObject box, TypedValue field) {
    Maps maps = bench.model().analysis().maps();
    if (field.eContainer() instanceof BusinessObject object) {
      return bench.exports(object).stream()
          .filter(export -> maps.of(box).isTarget() || maps.of(export) == maps.of(box))
          .map(EObject.class::cast)
          .toList();
    }
    // What another root delivers is no concern of this one.
    BusinessObject owner = EcoreUtil2.getContainerOfType(box, BusinessObject.class);
    return Models.within(BusinessObject.class, owner == null ? null : Models.root(owner)).stream()
        .flatMap(object -> Models.only(Delivery.class, object.getMembers()).stream())
        .filter(delivery -> delivery.getStructure() == field.eContainer())
        .map(EObject.class::cast)
        .toList();
  }

  private Change firstMapping(EObject box, Value value, TypedValue field) {
    String assignment = Descriptions.spelling(field) + " = " + Words.spell(value.getName());
    if ((box instanceof Table || box instanceof View)
        && field.eContainer() instanceof BusinessObject object) {
      return new Additions(bench).export((RowSource) box, object, assignment);
    }
    if (value.eContainer() instanceof BusinessObject object
        && field.eContainer() instanceof Structure structure) {
      return new Additions(bench).delivery(object, structure, assignment);
    }
    throw Paths.outOfReach(value, field);
  }
}
