package org.mapwright.sirius;

import static org.mapwright.sirius.DiagramServices.end;
import static org.mapwright.sirius.DiagramServices.follow;

import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.mapwright.diagram.Diagram;
import org.mapwright.diagram.Link;
import org.mapwright.diagram.drawing.Drawing;
import org.mapwright.diagram.tools.Tools;
import org.mapwright.language.ide.text.Change;
import org.mapwright.runtime.value.Refusal;

/** The viewpoint's tools. Each returns its first argument, as Sirius wants a context back. */
public final class ToolServices {
  public EObject addObject(EObject self) {
    return use(self, tools -> tools.addObject(OpenMaps.id(self)));
  }

  public EObject addChild(EObject self, EObject view) {
    return use(self, tools -> tools.addChild(end(view).box()));
  }

  public EObject addField(EObject self, EObject view) {
    return use(self, tools -> tools.addField(end(view).box()));
  }

  public EObject connect(EObject self, String kind, EObject sourceView, EObject targetView) {
    return use(
        self, tools -> tools.connect(Diagram.Kind.valueOf(kind), end(sourceView), end(targetView)));
  }

  public EObject reconnect(
      EObject self, String kind, EObject edge, EObject oldView, EObject newView) {
    boolean start = follow(edge, "targetNode") != oldView;
    return use(self, tools -> tools.reconnect(link(self, kind, edge), start, end(newView)));
  }

  public EObject editLabel(EObject self, String typed) {
    return use(self, tools -> tools.edit(OpenMaps.id(self), typed));
  }

  public EObject deleteElement(EObject self) {
    return use(self, tools -> tools.delete(OpenMaps.id(self)));
  }

  public EObject deleteLink(EObject self, String kind, EObject edge) {
    return use(self, tools -> tools.delete(link(self, kind, edge)));
  }

  /** Lays a mapping diagram out as our own are. It changes no map. */
  public EObject layOut(EObject self, EObject view) {
    EObject diagram = EcoreUtil.getRootContainer(view);
    DiagramServices.focused(follow(diagram, "target"), Diagram.Kind.MAPPING.name())
        .forEach(picture -> new Notation(Drawing.of(picture.diagram())).applyTo(diagram));
    return self;
  }

  public EObject openText(EObject self) {
    if (self.eResource() instanceof MapResource file) {
      Desktop.open(file.getURI().toPlatformString(true), OpenMaps.id(self));
    }
    return self;
  }

  private static Link link(EObject maker, String kind, EObject edge) {
    return DiagramServices.link(
            maker, kind, end(follow(edge, "sourceNode")), end(follow(edge, "targetNode")))
        .orElseThrow(() -> new Refusal("this link is no longer in the text; refresh the diagram"));
  }

  static EObject use(EObject self, Function<Tools, Change> tool) {
    try {
      OpenMaps.of(self).ifPresent(maps -> maps.use(tool));
    } catch (Refusal refusal) {
      Desktop.tell(String.valueOf(refusal.getMessage()));
    }
    return self;
  }
}
