package org.mapwright.sirius;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.diagram.End;
import org.mapwright.diagram.Item;
import org.mapwright.diagram.Link;
import org.mapwright.diagram.Mark;
import org.mapwright.diagram.Sort;
import org.mapwright.diagram.drawing.Frame;
import org.mapwright.diagram.tools.Tools;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.TargetMap;

/**
 * What the viewpoint's diagrams show. A {@code kind} names a {@link Diagram.Kind}, {@code sorts}
 * are names of {@link Sort} with blanks between them, and a {@code view} is a Sirius diagram
 * element.
 */
public final class DiagramServices {
  /** Whether diagrams can be made of this, which they cannot of the copies that runs keep. */
  public boolean isDrawable(EObject self) {
    return (self instanceof TargetMap || self instanceof BusinessObject)
        && OpenMaps.of(self).filter(maps -> maps.owns(self)).isPresent();
  }

  public List<EObject> boxes(EObject self, String kind, String sorts) {
    return elements(
        self,
        focused(self, kind).flatMap(Picture::boxes).filter(box -> isOf(box, sorts)).map(Item::id));
  }

  public List<EObject> rows(EObject self, String kind) {
    return elements(
        self, whole(self, kind).flatMap(picture -> picture.rows(OpenMaps.id(self))).map(Item::id));
  }

  /** The elements that make links. */
  public List<EObject> linkers(EObject self, String kind, String sorts) {
    Stream<Item> all = whole(self, kind).flatMap(Picture::links).map(Link::item);
    return elements(self, all.filter(item -> isOf(item, sorts)).map(Item::id));
  }

  public List<EObject> linkStarts(EObject self, String kind, String sorts) {
    return elements(
        self,
        links(self, kind)
            .filter(link -> isOf(link.item(), sorts))
            .map(link -> link.from().element()));
  }

  public List<EObject> linkEnds(EObject self, String kind, String sorts) {
    return elements(
        self,
        links(self, kind)
            .filter(link -> isOf(link.item(), sorts))
            .map(link -> link.to().element()));
  }

  /** Not each start of an element's links goes with each of their ends. */
  public boolean joins(EObject self, String kind, EObject sourceView, EObject targetView) {
    return link(self, kind, end(sourceView), end(targetView)).isPresent();
  }

  public boolean hasSort(EObject self, String kind, String sorts) {
    return item(self, kind).filter(item -> isOf(item, sorts)).isPresent();
  }

  /** Takes the name of a {@link Mark}. */
  public boolean hasMark(EObject self, String kind, String mark) {
    return item(self, kind).filter(item -> item.mark() == Mark.valueOf(mark)).isPresent();
  }

  public String caption(EObject self, String kind) {
    // Sirius leaves no room between a label and its border.
    return item(self, kind)
        .map(item -> " " + (sign(item.mark()) + caption(item)).replace("\n", "  \n ") + "  ")
        .orElse("");
  }

  private static String caption(Item item) {
    return switch (item.sort()) {
      case KEY -> item.name() + ": " + item.detail() + "  (key)";
      case FIELD -> item.name() + ": " + item.detail();
      case RULE -> item.name() + "\n" + String.join("\n", Frame.lines(item.detail()));
      default -> item.name() + (item.detail().isEmpty() ? "" : "  (" + item.detail() + ")");
    };
  }

  private static String sign(Mark mark) {
    return switch (mark) {
      case ERROR -> "✖ ";
      case UNMAPPED -> "unmapped: ";
      case WARNING -> "⚠ ";
      case EXCLUDED -> "excluded: ";
      case NONE -> "";
    };
  }

  public String linkCaption(EObject self, String kind) {
    return links(self, kind).map(link -> link.item().name()).findFirst().orElse("");
  }

  public String tooltip(EObject self, String kind) {
    return item(self, kind)
        .map(item -> (item.sort().words() + "\n" + item.note()).strip())
        .orElse("");
  }

  public String editableText(EObject self, String kind) {
    return item(self, kind).map(Tools::editable).orElse("");
  }

  private static boolean isOf(Item item, String sorts) {
    return Splitter.on(' ')
        .splitToStream(sorts)
        .map(Sort::valueOf)
        .anyMatch(sort -> sort == item.sort());
  }

  static Stream<Picture> focused(EObject self, String kind) {
    return OpenMaps.of(self).stream()
        .map(maps -> maps.picture(kind, self instanceof BusinessObject ? OpenMaps.id(self) : ""));
  }

  private static Stream<Picture> whole(EObject self, String kind) {
    return OpenMaps.of(self).stream().map(maps -> maps.picture(kind, ""));
  }

  private static Optional<Item> item(EObject self, String kind) {
    return whole(self, kind).findFirst().flatMap(picture -> picture.item(OpenMaps.id(self)));
  }

  private static Stream<Link> links(EObject maker, String kind) {
    return whole(maker, kind).flatMap(picture -> picture.links(OpenMaps.id(maker)));
  }

  static Optional<Link> link(EObject maker, String kind, End from, End to) {
    return links(maker, kind)
        .filter(link -> link.from().equals(from) && link.to().equals(to))
        .findFirst();
  }

  static List<EObject> elements(EObject self, Stream<String> ids) {
    return OpenMaps.of(self).map(maps -> maps.elements(ids)).orElse(List.of());
  }

  /** A box lies directly in a diagram, which nothing holds, and a row lies in a box. */
  static End end(EObject view) {
    String id = OpenMaps.id(follow(view, "target"));
    EObject outer = view.eContainer();
    return outer == null || outer.eContainer() == null
        ? End.of(id)
        : new End(OpenMaps.id(follow(outer, "target")), id);
  }

  /** A reference of one of Sirius's own elements. */
  static EObject follow(EObject view, String reference) {
    return (EObject) view.eGet(view.eClass().getEStructuralFeature(reference));
  }
}
