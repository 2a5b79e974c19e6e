package org.mapwright.workbench.widgets;

import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A sentence at the top of a view, which takes no room while it is empty. */
public final class Banner {
  private final Composite row;
  private final Label icon;
  private final Label text;

  /** Lays the parent out as one column, with this at the top. */
  public Banner(Composite parent) {
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    row = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).margins(8, 6).applyTo(row);
    GridDataFactory.fillDefaults().grab(true, false).exclude(true).applyTo(row);
    icon = new Label(row, SWT.NONE);
    text = new Label(row, SWT.WRAP);
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(100, SWT.DEFAULT)
        .applyTo(text);
  }

  /** Adds a place for controls at the right end. */
  public Composite tools() {
    ((GridLayout) row.getLayout()).numColumns++;
    Composite tools = new Composite(row, SWT.NONE);
    RowLayoutFactory.fillDefaults().center(true).spacing(6).wrap(false).applyTo(tools);
    return tools;
  }

  public void say(Tone tone, String sentence) {
    icon.setImage(Icons.image(tone.icon()));
    text.setText(LegacyActionTools.escapeMnemonics(sentence));
    ((GridData) row.getLayoutData()).exclude = sentence.isEmpty();
    row.setVisible(!sentence.isEmpty());
    row.getParent().layout(true, true);
  }

  public void hint(String sentence) {
    say(Tone.QUIET, sentence);
  }

  public void complain(String sentence) {
    say(Tone.BAD, sentence);
  }

  public static Button button(Composite parent, String text, String icon, Runnable action) {
    return WidgetFactory.button(SWT.PUSH)
        .text(text)
        .image(Icons.image(icon))
        .onSelect(event -> action.run())
        .create(parent);
  }
}
