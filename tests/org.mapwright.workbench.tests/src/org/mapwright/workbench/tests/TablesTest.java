package org.mapwright.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.workbench.tests.Screen.awaitText;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorActionConstants;
import org.junit.jupiter.api.Test;

@NeedsDisplay
class TablesTest extends Bench {
  @Test
  void aCellChangesOnlyItsOwnTextAndUndoTakesItBack() {
    openStarter();
    String before = text("target.mw");
    Control table = Screen.view("mapping");
    awaitText(table, "name|text(80)|trim(name)|draft|");
    Screen.typeInto(table, "name", 2, "upper(name)");
    awaitText(table, "name|text(80)|upper(name)|draft|");
    assertEquals(before.replace("trim(name)", "upper(name)"), text("target.mw"));
    Screen.typeInto(table, "name", 4, "Agreed with sales");
    awaitText(table, "upper(name)|draft|Agreed with sales");

    Screen.command(IWorkbenchCommandConstants.EDIT_UNDO);
    Screen.command(IWorkbenchCommandConstants.EDIT_UNDO);
    assertEquals(before, text("target.mw"));
  }

  @Test
  void whatDoesNotParseStaysInTheCellAndOutOfTheMap() {
    openStarter();
    String before = text("target.mw");
    Control table = Screen.view("mapping");
    Screen.typeInto(table, "name", 2, "upper(name");
    awaitText(table, "is not an expression");
    assertEquals("upper(name", Screen.first(table, Text.class).getText());
    Screen.first(table, Text.class).traverse(SWT.TRAVERSE_ESCAPE);
    assertEquals(before, text("target.mw"));
  }

  @Test
  void callingARuleAsksForItsArgumentsAndAReactionToEachFlag() {
    openStarter();
    Control table = Screen.view("mapping");
    Screen.select(Screen.first(table, Table.class), "name");
    Screen.inDialog(
        "Call a Rule",
        () -> Screen.press(table, "Call a Rule…"),
        dialog -> {
          Screen.onLine(dialog, "countryOf", SWT.Selection);
          List<Combo> fields = Screen.all(dialog, Combo.class);
          Screen.choose(fields.get(0), "country");
          Screen.press(dialog, "OK");
          awaitText(dialog, "choose a reaction");
          Screen.choose(fields.get(1), "UNKNOWN_COUNTRY(country)");
          Screen.press(dialog, "OK");
        });
    assertTrue(
        text("target.mw")
            .contains("name = countryOf(country) on notFound UNKNOWN_COUNTRY(country)"));
  }

  @Test
  void aSuggestionIsAcceptedOrRejectedInTheTableAndPinnedByAQuickFix() {
    openStarter();
    type("source.mw", "number = CUST_NO", "");
    type("source.mw", "name = NAME", "");
    ITextEditor editor = type("source.mw", "country = COUNTRY", "");
    Control table = Screen.view("mapping");
    awaitText(table, "CUST_NO ?|suggested");
    Table rows = Screen.first(table, Table.class);
    Screen.select(rows, "number");
    Screen.press(table, "Accept");
    awaitText(() -> text("source.mw"), "number = CUST_NO");
    awaitText(table, "CUST_NO|draft");

    awaitText(this::problems, "Customer");
    caretAt("source.mw", "Customer from");
    editor.getAction(ITextEditorActionConstants.QUICK_ASSIST).run();
    Screen.pick("Pin name");
    awaitText(table, "NAME|approved");

    type("source.mw", "number = CUST_NO", "");
    awaitText(table, "CUST_NO ?|suggested");
    Screen.select(rows, "number");
    Screen.press(table, "Reject");
    awaitText(() -> text("source.mw"), "never customers.CUST_NO -> number");
  }

  @Test
  void valueSetsEditAsAGridInTheirFileOrInTheMap() {
    openStarter();
    Control grid = Screen.view("valueSets");
    Screen.typeInto(grid, "GB", 1, "U,K");
    awaitText(grid, "GB|U,K");
    assertEquals("old,new\nD,DE\nA,AT\nGB,\"U,K\"\n", text("translations/Countries.csv"));

    type(
        "target.mw",
        "lookup rule",
        "value set Sizes (key code: text, size: integer) { (\"S\", 1) }\n  lookup rule");
    Screen.choose(Screen.first(Screen.view("valueSets"), Combo.class), "Sizes");
    awaitText(grid, "S|1");
    Screen.inDialog(
        "Add Row",
        () -> Screen.press(grid, "Add Row…"),
        dialog -> {
          Screen.all(dialog, Text.class).get(0).setText("L");
          Screen.all(dialog, Text.class).get(1).setText("3");
          Screen.press(dialog, "OK");
        });
    assertTrue(text("target.mw").contains("(\"L\", 3)"));
  }

  @Test
  void theHierarchyTheCoverageAndTheLineageFollowTheMaps() {
    openStarter();
    Screen.onLine(Screen.view("objects"), "Order", SWT.Selection);
    Control table = Screen.view("mapping");
    Screen.select(Screen.first(table, Table.class), "order_id");
    awaitText(Screen.view("lineage"), "orders.ORDER_NO");
    caretAt("source.mw", "AMOUNT: decimal");
    Screen.command("lineage");
    awaitText(Screen.view("lineage"), "customer.turnover");
    type("source.mw", "name = NAME", "");
    awaitText(Screen.view("coverage"), "export from customers|66%|2|1|");
  }
}
