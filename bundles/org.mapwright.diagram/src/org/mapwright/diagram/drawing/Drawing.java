package org.mapwright.diagram.drawing;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.mapwright.diagram.Diagram;
import org.mapwright.diagram.End;

/** A diagram that is laid out. */
public record Drawing(
    Diagram diagram, List<Frame> frames, List<Route> routes, double width, double height) {
  private static final double REACH = 5;

  public static Drawing of(Diagram diagram) {
    return new Arrangement(diagram).drawing();
  }

  /** The box or the row at a point. */
  public Optional<End> endAt(Point point) {
    return frames.stream()
        .filter(frame -> frame.area().holds(point))
        .findFirst()
        .map(
            frame ->
                new End(
                    frame.box().id(),
                    IntStream.range(0, frame.box().shownRows().size())
                        .filter(index -> frame.row(index).holds(point))
                        .mapToObj(index -> frame.box().rows().get(index).id())
                        .findFirst()
                        .orElse("")));
  }

  public Optional<Route> routeAt(Point point) {
    return routes.stream()
        .filter(
            route ->
                (route.label() != null && route.label().holds(point))
                    || route.trace().passes(point, REACH))
        .findFirst();
  }

  public Optional<Frame> frame(String box) {
    return frames.stream().filter(frame -> frame.box().id().equals(box)).findFirst();
  }
}
