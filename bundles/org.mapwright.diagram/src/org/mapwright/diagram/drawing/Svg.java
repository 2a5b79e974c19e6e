package org.mapwright.diagram.drawing;

import static org.mapwright.connectors.report.Html.tag;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.mapwright.connectors.report.Html;
import org.mapwright.connectors.report.ReportFile;
import org.mapwright.diagram.Diagram;
import org.mapwright.diagram.Item;
import org.mapwright.diagram.Mark;
import org.mapwright.diagram.Sort;

/** A drawing as SVG, with real text, and with a legend of what is in it. */
public final class Svg implements Pen {
  private static final double MARGIN = 24;
  private static final double TITLE = 52;
  private static final double LEGEND = 30;

  private final Painter painter = new Painter(this);
  private List<Html> parts = new ArrayList<>();

  private Svg() {}

  /** A file of its own, with a title. */
  public static String file(Drawing drawing) {
    return new Svg().draw(drawing, TITLE) + "\n";
  }

  /** To be set into a page. */
  public static Html figure(Drawing drawing) {
    return new Svg().draw(drawing, 0);
  }

  private Html draw(Drawing drawing, double top) {
    Diagram diagram = drawing.diagram();
    String title =
        diagram.kind().title() + (diagram.subject().isEmpty() ? "" : ": " + diagram.subject());
    double width = Math.max(drawing.width(), legend(diagram, top + drawing.height() + 8));
    if (top > 0) {
      painter.write(title, MARGIN, 38, Face.TITLE, Palette.INK);
      width = Math.max(width, Face.TITLE.width(title) + 2 * MARGIN);
    }
    double height = top + drawing.height() + LEGEND;
    Html picture =
        collect(() -> painter.paint(drawing, new Area(0, 0, drawing.width(), drawing.height())), "")
            .with("transform", "translate(0 " + number(top) + ")");
    Html paper =
        tag("rect")
            .with("width", "100%")
            .with("height", "100%")
            .with("fill", colour(Palette.PAPER));
    return tag("svg", tag("title", title), paper, parts, picture)
        .with("xmlns", "http://www.w3.org/2000/svg")
        .with(ReportFile.SVG_MARK, "Mapwright")
        .with("width", number(width))
        .with("height", number(height))
        .with("viewBox", "0 0 " + number(width) + " " + number(height))
        .with("font-family", "Arial, Helvetica, 'Liberation Sans', 'Nimbus Sans', sans-serif");
  }

  /** Returns how wide it is. */
  private double legend(Diagram diagram, double y) {
    double x = MARGIN;
    for (Sort sort :
        diagram.links().stream().map(link -> link.item().sort()).distinct().sorted().toList()) {
      List<Point> sample = List.of(new Point(x, y), new Point(x + 30, y));
      painter.arrow(sort, Trace.through(sample), sample, Palette.strong(sort));
      x = explain(sort.words(), x + 36, y);
    }
    if (diagram.boxes().stream()
        .flatMap(box -> box.shownRows().stream())
        .anyMatch(row -> row.sort() == Sort.KEY)) {
      painter.key(x, y);
      x = explain(Sort.KEY.words(), x + 18, y);
    }
    if (diagram.errors() > 0) {
      painter.badge(Mark.ERROR, new Point(x + 7, y));
      String errors = diagram.errors() == 1 ? "an error" : diagram.errors() + " errors";
      x = explain("The maps have " + errors + ", so parts may be missing", x + 20, y);
    }
    return x;
  }

  private double explain(String words, double x, double y) {
    painter.write(words, x, y + 4, Face.SMALL, Palette.MUTED);
    return x + Face.SMALL.width(words) + MARGIN;
  }

  private Html collect(Runnable drawing, String note) {
    List<Html> outer = parts;
    parts = new ArrayList<>();
    drawing.run();
    Html group = tag("g", note.isEmpty() ? null : tag("title", note), parts, "\n");
    parts = outer;
    return group;
  }

  @Override
  public void group(Item item, Runnable drawing) {
    String note =
        item.sort() == Sort.RULE ? (item.detail() + "\n" + item.note()).strip() : item.note();
    Html group = collect(drawing, note);
    parts.add(
        group.with(
            "data-mark",
            item.mark() == Mark.NONE ? null : item.mark().name().toLowerCase(Locale.ROOT)));
  }

  @Override
  public void fill(Trace trace, int colour) {
    parts.add(path(trace).with("fill", colour(colour)));
  }

  @Override
  public void stroke(Trace trace, int colour, double width, boolean dashed) {
    parts.add(
        path(trace)
            .with("fill", "none")
            .with("stroke", colour(colour))
            .with("stroke-width", number(width))
            .with("stroke-dasharray", dashed ? "5 4" : null));
  }

  @Override
  public void write(String text, Point at, Face face, int colour, boolean right) {
    parts.add(
        tag("text", text)
            .with("x", number(at.x()))
            .with("y", number(at.y()))
            .with("font-size", face.size())
            .with("font-weight", face.isBold() ? "bold" : null)
            .with(
                "font-family",
                face == Face.CODE ? "Consolas, Menlo, 'DejaVu Sans Mono', monospace" : null)
            .with("text-anchor", right ? "end" : null)
            .with("fill", colour(colour)));
  }

  private static Html path(Trace trace) {
    StringBuilder data = new StringBuilder();
    for (List<Point> part : trace.parts()) {
      data.append(data.isEmpty() ? 'M' : part.size() == 1 ? 'L' : 'C');
      part.forEach(
          point ->
              data.append(number(point.x())).append(',').append(number(point.y())).append(' '));
    }
    return tag("path").with("d", trace.isClosed() ? data + "Z" : data.toString().strip());
  }

  private static String number(double value) {
    return BigDecimal.valueOf(Math.round(value * 10), 1).stripTrailingZeros().toPlainString();
  }

  private static String colour(int rgb) {
    return "#" + HexFormat.of().toHexDigits(rgb).substring(2);
  }
}
