package org.mapwright.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.workbench.tests.Screen.await;
import static org.mapwright.workbench.tests.Screen.awaitText;

import java.io.IOException;
import java.nio.file.Files;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.mapwright.workbench.projects.Navigation;

@NeedsDisplay
class ImportWizardTest extends Bench {
  @Test
  void theChosenTablesOfAScriptJoinTheTargetMap() throws IOException {
    openStarter();
    Files.writeString(
        folder.resolve("ledger.sql"),
        """
        CREATE TABLE journal (id int PRIMARY KEY, title varchar(40) NOT NULL, closed date);
        CREATE TABLE journal_line (journal_id int NOT NULL REFERENCES journal, amount numeric(11, 2));
        CREATE TABLE scratch (note text);
        """);
    Screen.inDialog(
        "Import Structures",
        () -> Screen.command("import"),
        dialog -> {
          Screen.first(dialog, Text.class).setText("ledger.sql");
          Screen.press(dialog, "Next >");
          awaitText(dialog, "structure scratch");
          Table tables = Screen.first(dialog, Table.class);
          tables.getItem(2).setChecked(false);
          Event check = new Event();
          check.detail = SWT.CHECK;
          tables.notifyListeners(SWT.Selection, check);
          Screen.choose(
              Screen.first(dialog, Combo.class), "Structures, and a proposal of business objects");
          awaitText(dialog, "child JournalLine");
          Screen.press(dialog, "Finish");
        });
    await(() -> Navigation.page().getActiveEditor().getTitle(), "ledger.target.mw"::equals);
    String written = text("ledger.target.mw");
    assertTrue(written.startsWith("target map NewSystem {"), written);
    assertFalse(written.contains("scratch"), written);
  }
}
