package org.mapwright.workbench.start;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.graphics.TextStyle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.mapwright.workbench.widgets.Icons;
import org.mapwright.workbench.widgets.Tone;

/** A large button of the first screen, with a title and a sentence. */
final class Card extends Canvas {
  private static final int PADDING = 16;

  private final String icon;
  private final String title;
  private final String sentence;
  private boolean hovered;

  Card(Composite parent, String icon, String title, String sentence, Runnable action) {
    super(parent, SWT.DOUBLE_BUFFERED);
    this.icon = icon;
    this.title = title;
    this.sentence = sentence;
    setLayoutData(
        GridDataFactory.fillDefaults()
            .grab(true, false)
            .hint(SWT.DEFAULT, getFont().getFontData()[0].getHeight() * 8 + 2 * PADDING)
            .create());
    setCursor(getDisplay().getSystemCursor(SWT.CURSOR_HAND));
    getAccessible()
        .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = title));
    addPaintListener(event -> paint(event.gc));
    addListener(SWT.MouseUp, event -> action.run());
    addListener(SWT.Traverse, event -> event.doit = event.detail != SWT.TRAVERSE_RETURN);
    addListener(
        SWT.KeyDown,
        event -> {
          if (event.character == SWT.CR || event.character == SWT.SPACE) {
            action.run();
          }
        });
    for (int type : new int[] {SWT.MouseEnter, SWT.MouseExit, SWT.FocusIn, SWT.FocusOut}) {
      addListener(
          type,
          event -> {
            hovered = type == SWT.MouseEnter;
            redraw();
          });
    }
  }

  private void paint(GC gc) {
    Point size = getSize();
    boolean marked = hovered || isFocusControl();
    Color frame = (marked ? Tone.TYPE : Tone.QUIET).color();
    gc.setAntialias(SWT.ON);
    gc.setBackground(frame);
    gc.setForeground(frame);
    gc.setAlpha(18);
    gc.fillRoundRectangle(0, 0, size.x - 1, size.y - 1, 12, 12);
    gc.setAlpha(marked ? 255 : 80);
    gc.drawRoundRectangle(0, 0, size.x - 1, size.y - 1, 12, 12);
    gc.setAlpha(255);
    gc.drawImage(Icons.image(icon), PADDING, PADDING + 1);
    int left = PADDING + 26;
    TextLayout text = new TextLayout(getDisplay());
    text.setWidth(Math.max(1, size.x - left - PADDING));
    text.setSpacing(3);
    text.setFont(getFont());
    text.setText(title + "\n" + sentence);
    text.setStyle(
        new TextStyle(
            JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT),
            Tone.PLAIN.color(),
            null),
        0,
        title.length());
    gc.setForeground(Tone.QUIET.color());
    text.draw(gc, left, PADDING - 2);
    text.dispose();
  }
}
