package org.mapwright.sirius;

import static org.mapwright.sirius.DiagramServices.end;
import static org.mapwright.sirius.DiagramServices.follow;

import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.mapwright.diagram.End;
import org.mapwright.diagram.drawing.Drawing;
import org.mapwright.diagram.drawing.Frame;
import org.mapwright.diagram.drawing.Point;
import org.mapwright.diagram.drawing.Route;
import org.mapwright.language.analysis.Models;

/**
 * Carries a layout over to GMF's notation model, in which Sirius keeps places. Sirius's own layout
 * ignores the edges that end at rows.
 */
record Notation(Drawing drawing) {
  /** Sirius's boxes are larger than ours by this factor, except that their headings are lower. */
  private static final double STRETCH = 1.18;

  private static final int HEADING_GAP = 26;

  void applyTo(EObject diagram) {
    for (EObject view : Models.within(EObject.class, diagram)) {
      if (view.eClass().getEStructuralFeature("layoutConstraint") != null
          && view.eContainer().eClass().getName().equals("Diagram")) {
        drawing
            .frame(end(follow(view, "element")).box())
            .ifPresent(frame -> place(follow(view, "layoutConstraint"), frame));
      } else if (view.eClass().getEStructuralFeature("bendpoints") != null) {
        EObject edge = follow(view, "element");
        End from = end(follow(edge, "sourceNode"));
        End to = end(follow(edge, "targetNode"));
        drawing.routes().stream()
            .filter(route -> route.link().from().equals(from) && route.link().to().equals(to))
            .findFirst()
            .ifPresent(route -> lead(view, route));
      }
    }
  }

  private static void place(EObject bounds, Frame frame) {
    set(bounds, "x", (int) (frame.area().x() * STRETCH));
    set(
        bounds,
        "y",
        (int) (frame.area().y() * STRETCH) + (frame.box().rows().isEmpty() ? 0 : HEADING_GAP));
  }

  private static void lead(EObject edge, Route route) {
    // An edge that starts on the very border of a row is taken to be out of sight.
    set(edge, "sourceAnchor", anchor(edge, "(0.95,0.5)"));
    set(edge, "targetAnchor", anchor(edge, "(0.05,0.5)"));
    String points =
        route.trace().parts().stream()
            .map(part -> part.get(part.size() - 1))
            .distinct()
            .map(
                point ->
                    "[" + offset(point, route.start()) + ", " + offset(point, route.end()) + "]")
            .collect(Collectors.joining("$"));
    EObject bendpoints = follow(edge, "bendpoints");
    EAttribute attribute = (EAttribute) bendpoints.eClass().getEStructuralFeature("points");
    bendpoints.eSet(attribute, EcoreUtil.createFromString(attribute.getEAttributeType(), points));
  }

  private static String offset(Point point, Point from) {
    return Math.round((point.x() - from.x()) * STRETCH)
        + ", "
        + Math.round((point.y() - from.y()) * STRETCH);
  }

  private static EObject anchor(EObject edge, String side) {
    EObject anchor =
        EcoreUtil.create((EClass) edge.eClass().getEPackage().getEClassifier("IdentityAnchor"));
    set(anchor, "id", side);
    return anchor;
  }

  private static void set(EObject owner, String feature, Object value) {
    owner.eSet(owner.eClass().getEStructuralFeature(feature), value);
  }
}
