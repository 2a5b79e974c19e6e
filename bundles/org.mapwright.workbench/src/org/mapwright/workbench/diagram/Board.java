package org.mapwright.workbench.diagram;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.Transform;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.mapwright.diagram.Diagram;
import org.mapwright.diagram.Item;
import org.mapwright.diagram.drawing.Area;
import org.mapwright.diagram.drawing.Drawing;
import org.mapwright.diagram.drawing.Painter;
import org.mapwright.diagram.drawing.Palette;
import org.mapwright.diagram.drawing.Pen;
import org.mapwright.diagram.drawing.Point;
import org.mapwright.diagram.drawing.Route;
import org.mapwright.diagram.drawing.Trace;

/** Shows a drawing at some scale and place, with what is selected. */
public final class Board {
  private static final double SMALLEST = 0.05;
  private static final double READABLE = 0.7;
  private static final double LARGEST = 4;
  private static final Drawing EMPTY =
      new Drawing(
          new Diagram(Diagram.Kind.HIERARCHY, "", List.of(), List.of(), 0),
          List.of(),
          List.of(),
          1,
          1);

  private final Canvas canvas;
  private final ResourceManager fonts;
  private Drawing drawing = EMPTY;
  private double scale = 1;

  /** Where on the canvas the drawing's top left corner lies. */
  private Point origin = new Point(0, 0);

  /** Until the user zooms or pans, the drawing keeps fitting the canvas. */
  private boolean fitting = true;

  private double smallestFit = READABLE;

  private Optional<Pick> selection = Optional.empty();
  private List<Point> band = List.of();

  Board(Composite parent) {
    canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
    canvas.setData(this);
    fonts = JFaceResources.managerFor(canvas);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas);
    canvas.addListener(SWT.Paint, event -> paint(event.gc));
    canvas.addListener(SWT.Resize, event -> refit());
  }

  Canvas canvas() {
    return canvas;
  }

  public Drawing drawing() {
    return drawing;
  }

  void show(Drawing next) {
    drawing = next;
    selection =
        selection.flatMap(
            old -> Pick.all(next).filter(pick -> pick.key().equals(old.key())).findFirst());
    refit();
  }

  void clear() {
    show(EMPTY);
    startOver();
  }

  Optional<Pick> selection() {
    return selection;
  }

  public Optional<Item> selected() {
    return selection.map(Pick::item);
  }

  /** Also brings it into view. */
  void select(Optional<Pick> pick) {
    selection = pick;
    if (pick.isPresent() && !visible().meets(pick.get().area().grown(1))) {
      Point centre = pick.get().area().centre();
      pan(
          (visible().centre().x() - centre.x()) * scale,
          (visible().centre().y() - centre.y()) * scale);
    }
    canvas.redraw();
  }

  /** The line that is being drawn; none if there are no points. */
  void stretch(List<Point> points) {
    band = points;
    canvas.redraw();
  }

  /** Shows all of the drawing, however small that makes it. */
  void fit() {
    fitDownTo(SMALLEST);
  }

  /** Shows as much as can still be read. */
  void startOver() {
    fitDownTo(READABLE);
  }

  private void fitDownTo(double smallest) {
    smallestFit = smallest;
    fitting = true;
    refit();
  }

  private void refit() {
    Rectangle room = canvas.getClientArea();
    if (fitting) {
      scale =
          Math.max(
              smallestFit,
              Math.min(1, Math.min(room.width / drawing.width(), room.height / drawing.height())));
      origin =
          new Point(
              Math.max(0, room.width - drawing.width() * scale) / 2,
              Math.max(0, room.height - drawing.height() * scale) / 2);
    }
    canvas.redraw();
  }

  void zoom(double factor) {
    zoom(factor, canvas.getSize().x / 2, canvas.getSize().y / 2);
  }

  /** What is at this place of the canvas stays there. */
  void zoom(double factor, int x, int y) {
    Point fixed = inDrawing(x, y);
    scale = Math.max(SMALLEST, Math.min(LARGEST, scale * factor));
    pan(x - fixed.x() * scale - origin.x(), y - fixed.y() * scale - origin.y());
  }

  void pan(double right, double down) {
    fitting = false;
    origin = new Point(origin.x() + right, origin.y() + down);
    canvas.redraw();
  }

  Point inDrawing(int x, int y) {
    return new Point((x - origin.x()) / scale, (y - origin.y()) / scale);
  }

  public Rectangle onCanvas(Area area) {
    return new Rectangle(
        (int) (origin.x() + area.x() * scale),
        (int) (origin.y() + area.y() * scale),
        (int) (area.width() * scale),
        (int) (area.height() * scale));
  }

  private Area visible() {
    Point corner = inDrawing(0, 0);
    return new Area(corner.x(), corner.y(), canvas.getSize().x / scale, canvas.getSize().y / scale);
  }

  private void paint(GC gc) {
    gc.setBackground(ScreenPen.colour(Palette.PAPER));
    gc.fillRectangle(canvas.getClientArea());
    gc.setAntialias(SWT.ON);
    Transform transform =
        new Transform(
            gc.getDevice(),
            (float) scale,
            0,
            0,
            (float) scale,
            (float) origin.x(),
            (float) origin.y());
    gc.setTransform(transform);
    Pen pen = new ScreenPen(gc, fonts);
    new Painter(pen).paint(drawing, visible());
    selection.ifPresent(pick -> highlight(pick, pen));
    if (!band.isEmpty()) {
      pen.stroke(Trace.through(band), Palette.SELECTION, 2, true);
    }
    transform.dispose();
  }

  /** With a box or a row, its links stand out too. */
  private void highlight(Pick pick, Pen pen) {
    Route chosen = pick.route();
    if (chosen == null) {
      drawing.routes().stream()
          .filter(
              route ->
                  route.link().from().equals(pick.end()) || route.link().to().equals(pick.end()))
          .forEach(route -> pen.stroke(route.trace(), Palette.SELECTION, 2, false));
      pen.stroke(Trace.of(pick.area().grown(1), 6), Palette.SELECTION, 2.5, false);
    } else {
      pen.stroke(chosen.trace(), Palette.SELECTION, 2.5, false);
      for (Point handle : List.of(chosen.start(), chosen.end())) {
        pen.fill(Trace.of(new Area(handle.x(), handle.y(), 0, 0).grown(5), 5), Palette.SELECTION);
      }
    }
  }
}
