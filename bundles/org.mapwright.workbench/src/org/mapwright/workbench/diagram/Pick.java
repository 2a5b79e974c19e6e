package org.mapwright.workbench.diagram;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.diagram.Box;
import org.mapwright.diagram.End;
import org.mapwright.diagram.Item;
import org.mapwright.diagram.drawing.Area;
import org.mapwright.diagram.drawing.Drawing;
import org.mapwright.diagram.drawing.Frame;
import org.mapwright.diagram.drawing.Point;
import org.mapwright.diagram.drawing.Route;
import org.mapwright.language.ide.text.Span;

/**
 * A box, a row or a link of the drawing that is shown.
 *
 * @param end null for a link
 * @param area of a box's heading, of a row, or where a link's name stands
 */
record Pick(Item item, @Nullable End end, @Nullable Route route, Area area) {
  static Stream<Pick> all(Drawing drawing) {
    return Stream.concat(
        drawing.frames().stream().flatMap(Pick::allIn), drawing.routes().stream().map(Pick::of));
  }

  private static Stream<Pick> allIn(Frame frame) {
    Box box = frame.box();
    return Stream.concat(
        Stream.of(new Pick(box.item(), End.of(box.id()), null, frame.heading())),
        IntStream.range(0, box.shownRows().size())
            .mapToObj(
                i ->
                    new Pick(
                        box.rows().get(i),
                        new End(box.id(), box.rows().get(i).id()),
                        null,
                        frame.row(i))));
  }

  private static Pick of(Route route) {
    Area label = route.label();
    return new Pick(
        route.link().item(),
        null,
        route,
        label == null ? new Area(route.end().x(), route.end().y(), 0, 0) : label);
  }

  static Optional<Pick> at(Drawing drawing, Point point) {
    return drawing
        .endAt(point)
        .flatMap(
            end ->
                drawing
                    .frame(end.box())
                    .flatMap(
                        frame -> allIn(frame).filter(pick -> end.equals(pick.end)).findFirst()))
        .or(() -> drawing.routeAt(point).map(Pick::of));
  }

  /** The smallest whose text has the caret. A box goes before the links that its element makes. */
  static Optional<Pick> at(Drawing drawing, Span caret) {
    return all(drawing)
        .filter(pick -> pick.item.span().touches(caret))
        .min(Comparator.comparingInt(pick -> pick.item.span().length()));
  }

  /** The same for the same thing in another drawing. */
  Object key() {
    return route == null
        ? requireNonNull(end)
        : List.of(route.link().from(), route.link().to(), item.id());
  }
}
