package org.mapwright.diagram.drawing;

import org.mapwright.diagram.Item;

/** What a diagram is drawn with. Colours are RGB numbers. */
public interface Pen {
  void fill(Trace trace, int colour);

  void stroke(Trace trace, int colour, double width, boolean dashed);

  /** Writes on a baseline, from a point on, or up to it if the text is set to the right. */
  void write(String text, Point at, Face face, int colour, boolean right);

  /** Draws what belongs to one item. */
  default void group(Item item, Runnable drawing) {
    drawing.run();
  }
}
