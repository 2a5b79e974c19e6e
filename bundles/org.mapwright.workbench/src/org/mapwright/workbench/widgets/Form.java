package org.mapwright.workbench.widgets;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Labelled fields, one below the other, for a dialog. */
public final class Form {
  private static final int FIELD_WIDTH = 360;

  private final Composite body;

  public Form(Composite parent) {
    body = new Composite(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().numColumns(3).margins(12, 10).spacing(10, 8).applyTo(body);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(body);
  }

  public Composite control() {
    return body;
  }

  public Text text(String label, String value) {
    return field(label, 2, parent -> WidgetFactory.text(SWT.BORDER).text(value).create(parent));
  }

  /** A relative folder is taken from {@code base}. */
  public Text folder(String label, String value, Path base) {
    Text text = beforeButtons(label, value);
    Banner.button(body, "Browse…", "", () -> chooseFolder(text, base));
    return text;
  }

  public Text fileOrFolder(String label, String value, Path base) {
    Text text = beforeButtons(label, value);
    Composite buttons = new Composite(body, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).applyTo(buttons);
    Banner.button(
        buttons,
        "File…",
        "",
        () -> {
          FileDialog dialog = new FileDialog(body.getShell(), SWT.OPEN);
          dialog.setFilterPath(base.toString());
          String chosen = dialog.open();
          if (chosen != null) {
            Path folder = Path.of(chosen);
            text.setText(
                folder.startsWith(base) && !folder.equals(base)
                    ? base.relativize(folder).toString().replace('\\', '/')
                    : chosen);
            text.notifyListeners(SWT.FocusOut, null);
          }
        });
    Banner.button(buttons, "Folder…", "", () -> chooseFolder(text, base));
    return text;
  }

  private Text beforeButtons(String label, String value) {
    return field(label, 1, parent -> WidgetFactory.text(SWT.BORDER).text(value).create(parent));
  }

  private void chooseFolder(Text text, Path base) {
    DirectoryDialog dialog = new DirectoryDialog(body.getShell());
    dialog.setFilterPath(base.toString());
    Optional.ofNullable(dialog.open()).ifPresent(text::setText);
  }

  public Combo combo(String label, List<String> items, int style) {
    Combo combo = field(label, 2, parent -> new Combo(parent, style));
    combo.setItems(items.toArray(String[]::new));
    return combo;
  }

  public Label note(String text) {
    Label label =
        WidgetFactory.label(SWT.WRAP).text(LegacyActionTools.escapeMnemonics(text)).create(body);
    GridDataFactory.fillDefaults().span(3, 1).hint(FIELD_WIDTH, SWT.DEFAULT).applyTo(label);
    return label;
  }

  public void heading(String text) {
    note(text).setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
  }

  public void clear() {
    Stream.of(body.getChildren()).forEach(Control::dispose);
  }

  /** Any control, over one or both of the columns after its label. */
  public <T extends Control> T field(String label, int span, Function<Composite, T> factory) {
    WidgetFactory.label(SWT.NONE).text(LegacyActionTools.escapeMnemonics(label)).create(body);
    T control = factory.apply(body);
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .span(span, 1)
        .hint(FIELD_WIDTH, SWT.DEFAULT)
        .applyTo(control);
    return control;
  }
}
