package org.mapwright.diagram.tools;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mapwright.diagram.Elements;
import org.mapwright.diagram.End;
import org.mapwright.diagram.Link;
import org.mapwright.diagram.Sort;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.ide.navigation.Descriptions;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Edit;
import org.mapwright.language.ide.views.FieldAddress;
import org.mapwright.language.lineage.Coverage;
import org.mapwright.model.Access;
import org.mapwright.model.Assignment;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Delivery;
import org.mapwright.model.Expression;
import org.mapwright.model.Group;
import org.mapwright.model.MappingStatus;
import org.mapwright.model.MapwrightPackage;
import org.mapwright.model.Named;
import org.mapwright.model.Relationship;
import org.mapwright.model.Structure;
import org.mapwright.model.Value;
import org.mapwright.model.View;
import org.mapwright.runtime.value.Refusal;

/** Moves one end of a link. */
record Reconnections(Bench bench) {
  Change reconnect(Link link, boolean start, End place) {
    EObject maker = bench.editable(link.item().id());
    EObject wanted = bench.elements().get(place.element());
    Sort sort = link.item().sort();
    if (sort == Sort.FLOW && !(maker instanceof View)) {
      return start ? input(link, maker, place) : output(link, maker, wanted);
    }
    if (maker instanceof Relationship relationship
        && start == (sort == Sort.PRECEDES)
        && bench.elements().get(place.box()) instanceof BusinessObject target) {
      Additions.keysToRelateTo(relationship, target);
      return point(maker, MapwrightPackage.Literals.RELATIONSHIP__TARGET, target);
    }
    if (maker instanceof Delivery
        && !start
        && bench.elements().get(place.box()) instanceof Structure structure) {
      return point(maker, MapwrightPackage.Literals.DELIVERY__STRUCTURE, structure);
    }
    throw new Refusal(
        "this end cannot be moved there; delete the link and draw a new one, or edit the text");
  }

  private Change point(EObject maker, EReference reference, Named target) {
    return new Change("Reconnect to " + target.getName(), pointing(maker, reference, target));
  }

  private Edit pointing(EObject maker, EReference reference, Named target) {
    bench.edits().place(maker);
    INode name = NodeModelUtils.findNodesForFeature(maker, reference).get(0);
    return new Edit(Piece.holding(maker).orElseThrow().span(name), Descriptions.spelling(target));
  }

  /** Wherever the expression names the old value, it names the new one. */
  private Change input(Link link, EObject maker, End place) {
    EObject old = bench.elements().get(link.from().element());
    List<Expression> uses =
        Models.within(Expression.class, maker).stream()
            .filter(name -> !(name instanceof Group) && Models.named(name) == old)
            .filter(name -> !(name.eContainer() instanceof Access))
            .toList();
    if (uses.isEmpty() || !(bench.elements().get(place.element()) instanceof Value value)) {
      throw new Refusal(
          "only a value that the rule names can be exchanged for another; edit the rule");
    }
    String path =
        Paths.to(value, bench.elements().get(place.box()), maker)
            .orElseThrow(() -> Paths.outOfReach(value, maker));
    return changed(maker, uses.stream().map(use -> bench.edits().replace(use, path)).toList());
  }

  private Change output(Link link, EObject maker, EObject wanted) {
    if (!(maker instanceof Assignment assignment)
        || link.to().row().isEmpty()
        || !Coverage.fields(assignment.eContainer()).contains(wanted)) {
      throw new Refusal("the end of a mapping can be moved to another field of the same box");
    }
    if (Coverage.assignments(assignment.eContainer()).containsKey(wanted)) {
      throw new Refusal(Elements.name(wanted) + " is mapped already; delete that mapping first");
    }
    return changed(
        maker,
        List.of(pointing(maker, MapwrightPackage.Literals.ASSIGNMENT__TARGET, (Named) wanted)));
  }

  /** What was approved was another mapping. */
  private Change changed(EObject maker, List<Edit> edits) {
    List<Edit> all = new ArrayList<>();
    if (maker instanceof Assignment assignment
        && assignment.getStatus() == MappingStatus.APPROVED) {
      FieldAddress field = Bench.address(assignment.eContainer(), assignment.getTarget());
      all.addAll(bench.services().views().setStatus(field, MappingStatus.REVIEW).edits());
    }
    all.addAll(edits);
    return new Change("Reconnect " + Elements.name(maker), all);
  }
}
