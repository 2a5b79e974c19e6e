package org.mapwright.diagram.drawing;

/** A place in a drawing, in pixels from its top left corner. */
public record Point(double x, double y) {
  public double distance(Point other) {
    return Math.hypot(x - other.x, y - other.y);
  }
}
