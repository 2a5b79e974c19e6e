package org.mapwright.workbench.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.dialogs.StatusDialog;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.mapwright.workbench.widgets.Form;

/** Asks for the cells of a value set's new row. */
final class RowDialog extends StatusDialog {
  private final List<String> columns;
  private final BiConsumer<List<String>, RowDialog> accept;
  private final List<Text> cells = new ArrayList<>();

  /** {@code accept} closes the dialog, or complains in it. */
  RowDialog(Shell parent, List<String> columns, BiConsumer<List<String>, RowDialog> accept) {
    super(parent);
    this.columns = columns;
    this.accept = accept;
    setTitle("Add Row");
    setHelpAvailable(false);
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    Form form = new Form(parent);
    columns.forEach(column -> cells.add(form.text(column, "")));
    return form.control();
  }

  void complain(String why) {
    updateStatus(Status.warning(why));
  }

  @Override
  protected void okPressed() {
    accept.accept(cells.stream().map(Text::getText).toList(), this);
  }
}
