package org.mapwright.diagram.drawing;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.diagram.Link;

/**
 * A link at its place.
 *
 * @param points from its start to its end
 * @param label where its name stands, if it has one
 */
public record Route(Link link, List<Point> points, Trace trace, @Nullable Area label) {
  public Point start() {
    return points.get(0);
  }

  public Point end() {
    return points.get(points.size() - 1);
  }
}
