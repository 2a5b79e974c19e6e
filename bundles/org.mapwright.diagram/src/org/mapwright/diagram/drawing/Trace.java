package org.mapwright.diagram.drawing;

import java.util.ArrayList;
import java.util.List;

/** A line of straight and curved parts. */
public final class Trace {
  /** How far from a corner the control points of a quarter circle lie, for a radius of 1. */
  private static final double ROUND = 0.448;

  private final List<List<Point>> parts = new ArrayList<>();
  private Point last;
  private boolean closed;

  Trace(Point start) {
    last = start;
    parts.add(List.of(start));
  }

  static Trace from(double x, double y) {
    return new Trace(new Point(x, y));
  }

  public static Trace of(Area area, double radius) {
    return of(area, radius, radius);
  }

  /** With one radius for the upper corners, and one for the lower. */
  static Trace of(Area area, double upper, double lower) {
    Point topRight = new Point(area.right(), area.y());
    Point bottomRight = new Point(area.right(), area.bottom());
    Point bottomLeft = new Point(area.x(), area.bottom());
    Point topLeft = new Point(area.x(), area.y());
    return from(area.centre().x(), area.y())
        .around(topRight, bottomRight, upper)
        .around(bottomRight, bottomLeft, lower)
        .around(bottomLeft, topLeft, lower)
        .around(topLeft, topRight, upper)
        .close();
  }

  /** Through the points, with round corners. */
  public static Trace through(List<Point> points) {
    Trace trace = new Trace(points.get(0));
    for (int i = 1; i + 1 < points.size(); i++) {
      double room =
          Math.min(
              trace.last.distance(points.get(i)), points.get(i).distance(points.get(i + 1)) / 2);
      trace.around(points.get(i), points.get(i + 1), Math.min(8, room));
    }
    return trace.to(points.get(points.size() - 1));
  }

  /** Through the points, and level at each of them. */
  static Trace flowing(List<Point> points) {
    Trace trace = new Trace(points.get(0));
    for (Point next : points.subList(1, points.size())) {
      double middle = (trace.last.x() + next.x()) / 2;
      trace.add(List.of(new Point(middle, trace.last.y()), new Point(middle, next.y()), next));
    }
    return trace;
  }

  private Trace around(Point corner, Point next, double radius) {
    if (radius <= 0) {
      return to(corner);
    }
    Point before = last;
    return to(towards(corner, before, radius))
        .add(
            List.of(
                towards(corner, before, radius * ROUND),
                towards(corner, next, radius * ROUND),
                towards(corner, next, radius)));
  }

  static Point towards(Point from, Point to, double distance) {
    double share = distance / Math.max(from.distance(to), 1e-9);
    return new Point(
        from.x() + (to.x() - from.x()) * share, from.y() + (to.y() - from.y()) * share);
  }

  Trace to(double x, double y) {
    return to(new Point(x, y));
  }

  Trace to(Point point) {
    return add(List.of(point));
  }

  private Trace add(List<Point> part) {
    parts.add(part);
    last = part.get(part.size() - 1);
    return this;
  }

  Trace close() {
    closed = true;
    return this;
  }

  /** The start, and then for each part its end, after two control points if it is a curve. */
  public List<List<Point>> parts() {
    return parts;
  }

  public boolean isClosed() {
    return closed;
  }

  /** Whether a point is on the line, as closely as a hand can aim. */
  boolean passes(Point point, double tolerance) {
    Point start = parts.get(0).get(0);
    for (List<Point> part : parts) {
      Point end = part.get(part.size() - 1);
      Point first = part.size() == 1 ? start : part.get(0);
      Point second = part.size() == 1 ? end : part.get(1);
      int steps = 1 + (int) (start.distance(end) / 2);
      for (int step = 0; step <= steps; step++) {
        double t = (double) step / steps;
        double x = cubic(start.x(), first.x(), second.x(), end.x(), t);
        if (point.distance(new Point(x, cubic(start.y(), first.y(), second.y(), end.y(), t)))
            <= tolerance) {
          return true;
        }
      }
      start = end;
    }
    return false;
  }

  private static double cubic(double start, double first, double second, double end, double t) {
    double u = 1 - t;
    return u * u * u * start + 3 * u * u * t * first + 3 * u * t * t * second + t * t * t * end;
  }
}
