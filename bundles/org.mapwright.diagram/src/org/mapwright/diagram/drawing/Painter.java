package org.mapwright.diagram.drawing;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.mapwright.diagram.Box;
import org.mapwright.diagram.Item;
import org.mapwright.diagram.Mark;
import org.mapwright.diagram.Sort;

/** The look of boxes and links, for any pen. */
public record Painter(Pen pen) {
  private static final double RADIUS = 7;

  /** Leaves out the boxes that lie outside an area. */
  public void paint(Drawing drawing, Area visible) {
    drawing.routes().forEach(route -> pen.group(route.link().item(), () -> paint(route)));
    drawing.frames().stream()
        .filter(frame -> frame.area().meets(visible))
        .forEach(frame -> pen.group(frame.box().item(), () -> paint(frame)));
  }

  private void paint(Route route) {
    Item item = route.link().item();
    int colour =
        item.mark() == Mark.ERROR && item.sort() != Sort.CONTAINS
            ? Palette.BAD
            : Palette.strong(item.sort());
    arrow(item.sort(), route.trace(), route.points(), colour);
    Area label = route.label();
    if (label != null) {
      write(item.name(), label.x(), label.bottom() - 4, Face.SMALL, colour);
    }
  }

  void arrow(Sort sort, Trace trace, List<Point> points, int colour) {
    pen.stroke(
        trace, colour, sort == Sort.FLOW ? 1.2 : 1.5, sort == Sort.DELIVERS || sort == Sort.FEEDS);
    if (sort == Sort.CONTAINS) {
      Point start = points.get(0);
      Point next = points.get(1);
      pen.fill(
          head(start, next, 7, 4.5)
              .to(Trace.towards(start, next, 14))
              .to(beside(start, next, 7, -4.5))
              .close(),
          colour);
    } else {
      Point tip = points.get(points.size() - 1);
      Point before = points.get(points.size() - 2);
      double length = sort == Sort.FLOW ? 6 : 9;
      pen.fill(
          head(tip, before, length, length / 2.2)
              .to(beside(tip, before, length, -length / 2.2))
              .close(),
          colour);
    }
  }

  private static Trace head(Point tip, Point behind, double length, double aside) {
    return new Trace(tip).to(beside(tip, behind, length, aside));
  }

  /** So far along a line, and then so far to its side. */
  private static Point beside(Point from, Point to, double along, double aside) {
    Point on = Trace.towards(from, to, along);
    return new Point(
        on.x() - (on.y() - from.y()) * aside / along, on.y() + (on.x() - from.x()) * aside / along);
  }

  private void paint(Frame frame) {
    Box box = frame.box();
    Item item = box.item();
    Trace outline = Trace.of(frame.area(), RADIUS);
    boolean context = box.form() == Box.Form.CONTEXT;
    pen.fill(outline, item.sort() == Sort.RULE ? Palette.wash(Sort.RULE) : Palette.PAPER);
    if (item.sort() == Sort.RULE) {
      rule(frame);
    } else {
      heading(frame, context);
    }
    for (int i = 0; i < box.shownRows().size(); i++) {
      Item row = box.rows().get(i);
      Area area = frame.row(i);
      pen.group(row, () -> row(row, area));
    }
    if (box.counts() != null) {
      counts(box.counts(), frame.foot());
    }
    boolean wrong = item.mark() == Mark.ERROR;
    pen.stroke(outline, wrong ? Palette.BAD : Palette.strong(item.sort()), wrong ? 2 : 1, context);
    Mark worst = worst(box);
    if (worst.compareTo(Mark.WARNING) >= 0) {
      badge(worst, new Point(frame.area().right() - 14, frame.area().y() + 13));
    }
  }

  /** A box speaks for the rows that it hides. */
  private static Mark worst(Box box) {
    Stream<Item> hidden = box.form() == Box.Form.COLLAPSED ? box.rows().stream() : Stream.empty();
    return Stream.concat(Stream.of(box.item()), hidden)
        .map(Item::mark)
        .max(Comparator.naturalOrder())
        .orElseThrow();
  }

  void badge(Mark mark, Point centre) {
    Trace disc = Trace.of(new Area(centre.x() - 7, centre.y() - 7, 14, 14), 7);
    pen.fill(disc, Palette.strong(mark));
    pen.stroke(disc, Palette.PAPER, 1, false);
    if (mark == Mark.ERROR) {
      for (int side : new int[] {-3, 3}) {
        pen.stroke(
            Trace.from(centre.x() - 3, centre.y() + side).to(centre.x() + 3, centre.y() - side),
            Palette.PAPER,
            1.7,
            false);
      }
    } else {
      pen.fill(Trace.of(new Area(centre.x() - 0.9, centre.y() - 4, 1.8, 5), 0), Palette.PAPER);
      pen.fill(Trace.of(new Area(centre.x() - 0.9, centre.y() + 2.3, 1.8, 1.8), 0), Palette.PAPER);
    }
  }

  private void heading(Frame frame, boolean context) {
    Item item = frame.box().item();
    Area area = frame.heading();
    boolean dark = item.sort() == Sort.ROOT && !context;
    if (!context) {
      pen.fill(
          Trace.of(area, RADIUS, area.height() == frame.area().height() ? RADIUS : 0),
          Palette.wash(item.sort()));
    }
    double x = area.x() + Frame.PADDING;
    write(
        Frame.caption(item),
        x,
        area.y() + 15,
        Face.CAPTION,
        dark ? 0xa9dde2 : Palette.strong(item.sort()));
    write(item.name(), x, area.y() + 32, Face.HEADING, dark ? Palette.PAPER : Palette.INK);
  }

  private void rule(Frame frame) {
    Item item = frame.box().item();
    double x = frame.area().x() + Frame.PADDING;
    double y = frame.area().y() + 17;
    write(item.name(), x, y, Face.NAME, 0x5d3d91);
    for (String line : Frame.lines(item.detail())) {
      y += Frame.LINE;
      write(line, x, y, Face.CODE, Palette.INK);
    }
  }

  private void row(Item row, Area area) {
    boolean marked = row.mark() == Mark.UNMAPPED || row.mark() == Mark.ERROR;
    if (marked) {
      pen.fill(Trace.of(area, 0), Palette.wash(row.mark()));
    }
    double x = area.x() + Frame.PADDING;
    double baseline = area.y() + 15;
    if (row.sort() == Sort.KEY) {
      key(x - 2, area.centre().y());
    }
    int ink = row.mark() == Mark.EXCLUDED ? Palette.MUTED : Palette.INK;
    write(
        row.name(),
        x + Frame.KEY - 2,
        baseline,
        row.sort() == Sort.KEY ? Face.NAME : Face.TEXT,
        ink);
    pen.write(
        Face.cut(Frame.remark(row)),
        new Point(area.right() - Frame.PADDING, baseline),
        Face.SMALL,
        marked ? Palette.strong(row.mark()) : Palette.MUTED,
        true);
  }

  void key(double x, double y) {
    pen.stroke(Trace.of(new Area(x, y - 2.5, 5, 5), 2.5), Palette.GOLD, 1.4, false);
    pen.stroke(Trace.from(x + 5, y).to(x + 11, y).to(x + 11, y + 3), Palette.GOLD, 1.4, false);
  }

  private void counts(Box.Counts counts, Area area) {
    Area bar =
        new Area(area.x() + Frame.PADDING, area.y() + 5, area.width() - 2 * Frame.PADDING, 4);
    pen.fill(Trace.of(bar, 2), counts.delivered() > 0 ? Palette.GOOD : Palette.HAIRLINE);
    if (counts.rejected() > 0) {
      double width =
          Math.max(4, bar.width() * counts.rejected() / (counts.delivered() + counts.rejected()));
      pen.fill(
          Trace.of(new Area(bar.right() - width, bar.y(), width, bar.height()), 2), Palette.BAD);
    }
    write(Frame.delivered(counts), bar.x(), area.y() + 23, Face.SMALL, Palette.GOOD);
    pen.write(
        Frame.rejected(counts),
        new Point(bar.right(), area.y() + 23),
        Face.SMALL,
        counts.rejected() > 0 ? Palette.BAD : Palette.MUTED,
        true);
  }

  void write(String text, double x, double y, Face face, int colour) {
    pen.write(Face.cut(text), new Point(x, y), face, colour, false);
  }
}
