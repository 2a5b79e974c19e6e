package org.mapwright.sirius;

import static org.mapwright.sirius.DiagramServices.end;
import static org.mapwright.sirius.DiagramServices.follow;

import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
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

  private static final int HEADING_GAP = 20;
  private static final int LABEL = 24;
  private static final int BORDERS = 16;
  private static final int FITTING = -1;

  void applyTo(EObject diagram) {
    for (EObject view : Models.within(EObject.class, diagram)) {
      if (has(view, "layoutConstraint") && isBoxOrRow(view)) {
        End end = end(follow(view, "element"));
        drawing
            .frame(end.box())
            .ifPresent(frame -> place(follow(view, "layoutConstraint"), frame, end.row()));
      } else if (has(view, "bendpoints")) {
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

  /** Labels, compartments and styles are nodes too, but stand for no further element of a map. */
  private static boolean isBoxOrRow(EObject node) {
    EObject element = follow(node, "element");
    return element != null
        && has(element, "target")
        && element != follow(node.eContainer(), "element");
  }

  private static boolean has(EObject owner, String name) {
    EStructuralFeature feature = owner.eClass().getEStructuralFeature(name);
    return feature != null && owner.eIsSet(feature);
  }

  private static void place(EObject bounds, Frame frame, String row) {
    if (row.isEmpty()) {
      set(bounds, "x", stretched(frame.area().x()));
      set(
          bounds,
          "y",
          stretched(frame.area().y()) + (frame.box().rows().isEmpty() ? 0 : HEADING_GAP));
      set(bounds, "width", FITTING);
      set(bounds, "height", FITTING);
    } else {
      set(bounds, "x", 0);
      set(bounds, "y", LABEL + stretched(frame.of(row).y() - frame.row(0).y()));
      set(bounds, "width", stretched(frame.area().width()) - BORDERS);
      set(bounds, "height", stretched(frame.of(row).height()));
    }
  }

  private static int stretched(double length) {
    return (int) Math.round(length * STRETCH);
  }

  private static void lead(EObject edge, Route route) {
    set(edge, "sourceAnchor", anchor(edge, "(1.0,0.5)"));
    set(edge, "targetAnchor", anchor(edge, "(0.0,0.5)"));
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
    return stretched(point.x() - from.x()) + ", " + stretched(point.y() - from.y());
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
