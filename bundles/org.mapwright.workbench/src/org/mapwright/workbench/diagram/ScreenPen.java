package org.mapwright.workbench.diagram;

import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Path;
import org.mapwright.diagram.drawing.Face;
import org.mapwright.diagram.drawing.Pen;
import org.mapwright.diagram.drawing.Point;
import org.mapwright.diagram.drawing.Trace;

/** Draws with SWT. */
record ScreenPen(GC gc, ResourceManager fonts) implements Pen {
  /** Fonts are ordered in points, of which macOS has one to the pixel, and others three to four. */
  private static final double POINTS = SWT.getPlatform().equals("cocoa") ? 1 : 0.75;

  static Color colour(int rgb) {
    return new Color(rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff);
  }

  @Override
  public void fill(Trace trace, int colour) {
    gc.setBackground(colour(colour));
    draw(trace, gc::fillPath);
  }

  @Override
  public void stroke(Trace trace, int colour, double width, boolean dashed) {
    LineAttributes line = new LineAttributes((float) width);
    line.style = dashed ? SWT.LINE_CUSTOM : SWT.LINE_SOLID;
    line.dash = dashed ? new float[] {5, 4} : null;
    gc.setForeground(colour(colour));
    gc.setLineAttributes(line);
    draw(trace, gc::drawPath);
  }

  private void draw(Trace trace, Consumer<Path> drawing) {
    Path path = new Path(gc.getDevice());
    Point start = trace.parts().get(0).get(0);
    path.moveTo((float) start.x(), (float) start.y());
    for (List<Point> part : trace.parts().subList(1, trace.parts().size())) {
      Point first = part.get(0);
      if (part.size() == 1) {
        path.lineTo((float) first.x(), (float) first.y());
      } else {
        path.cubicTo(
            (float) first.x(), (float) first.y(),
            (float) part.get(1).x(), (float) part.get(1).y(),
            (float) part.get(2).x(), (float) part.get(2).y());
      }
    }
    if (trace.isClosed()) {
      path.close();
    }
    drawing.accept(path);
    path.dispose();
  }

  @Override
  public void write(String text, Point at, Face face, int colour, boolean right) {
    FontDescriptor family =
        face == Face.CODE
            ? JFaceResources.getTextFontDescriptor()
            : JFaceResources.getDefaultFontDescriptor();
    gc.setFont(
        fonts.get(
            family
                .setHeight((int) (face.size() * POINTS))
                .setStyle(face.isBold() ? SWT.BOLD : SWT.NORMAL)));
    gc.setForeground(colour(colour));
    int x = (int) Math.round(at.x()) - (right ? gc.stringExtent(text).x : 0);
    gc.drawString(text, x, (int) Math.round(at.y()) - gc.getFontMetrics().getAscent(), true);
  }
}
