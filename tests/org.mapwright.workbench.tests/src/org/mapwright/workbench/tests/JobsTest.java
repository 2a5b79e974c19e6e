package org.mapwright.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.workbench.tests.Screen.await;
import static org.mapwright.workbench.tests.Screen.awaitText;

import java.io.IOException;
import java.nio.file.Files;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;

@NeedsDisplay
class JobsTest extends Bench {
  private static void enter(Control root, int field, String text) {
    Text input = await(() -> Screen.all(root, Text.class), all -> all.size() > field).get(field);
    input.setText(text);
    input.notifyListeners(SWT.FocusOut, new Event());
  }

  private void awaitInJobs(String part) {
    awaitText(() -> text("jobs.mw"), part);
  }

  @Test
  void aJobIsDefinedStepByStepAndRun() throws IOException {
    openStarter();
    Control jobs = Screen.view("jobs");
    awaitText(jobs, "Trial is ready to run.");
    Screen.inDialog(
        "New Job",
        () -> Screen.press(jobs, "New…"),
        dialog -> {
          Screen.first(dialog, Text.class).setText("Orders");
          Screen.press(dialog, "OK");
        });
    awaitText(jobs, "Orders cannot run yet: it lacks a Source Map to run.");
    enter(jobs, 0, "Only the \"large\" orders");
    awaitInJobs("description \"Only the \\\"large\\\" orders\"");

    CTabFolder steps = Screen.first(jobs, CTabFolder.class);
    steps.setSelection(1);
    Screen.tick(jobs, "OldSystem");
    awaitText(jobs, "Orders is ready to run.");

    steps.setSelection(2);
    Screen.choose(Screen.first(jobs, Combo.class), "sales_order");
    awaitText(jobs, "it lacks the source of sales_order");
    enter(jobs, 0, "orders JOIN");
    awaitText(jobs, "is not a table with joins");
    enter(jobs, 0, "orders o JOIN customers c ON c.CUST_NO = o.CUST_NO");
    awaitInJobs("from orders o JOIN customers c ON c.CUST_NO = o.CUST_NO");
    String[] typed = {
      "WHERE AMOUNT > 50 ORDER BY AMOUNT DESC", "ORDER_NO", "c.CUST_NO", "PLACED", "AMOUNT"
    };
    String[] saved = {
      "ORDER BY AMOUNT DESC", "order_id = ", "customer_id = ", "placed = ", "amount = "
    };
    for (int i = 0; i < typed.length; i++) {
      enter(jobs, i + 1, typed[i]);
      awaitInJobs(saved[i]);
    }
    awaitText(jobs, "Orders is ready to run.");

    Screen.press(jobs, "Run Job");
    awaitText(Screen.view("results"), "every source row is accounted for");
    assertTrue(
        Files.readString(folder.resolve("out/sales_order.csv"))
            .matches("order_id.*\n3,00418,.*\n.*,80.00\n"));

    Screen.view("jobs");
    steps.setSelection(4);
    Screen.tick(jobs, "excel");
    awaitInJobs("output excel");
  }

  @Test
  void twoArchivedRunsAreCompared() throws IOException {
    openStarter();
    Screen.click("Run");
    awaitText(Screen.view("results"), "every source row is accounted for");
    Files.writeString(
        folder.resolve("in/orders.csv"),
        Files.readString(folder.resolve("in/orders.csv")).replace("80.00", "81.00"));
    Screen.click("Run");
    awaitText(Screen.view("results"), "every source row is accounted for");

    Control runs = Screen.view("runs");
    awaitText(runs, "2 runs in the archive.");
    awaitText(runs, "orders.csv|SHA-256 ");
    Combo earlier = Screen.first(runs, Combo.class);
    Screen.choose(earlier, earlier.getItem(1));
    awaitText(runs, "0 added, 0 removed, 2 changed");
    awaitText(runs, ": amount|80.00|81.00");

    Screen.inDialog(
        "Delete Run",
        () -> Screen.press(runs, "Delete Run…"),
        dialog -> Screen.press(dialog, "OK"));
    await(() -> Screen.first(runs, Table.class).getItemCount(), count -> count == 1);
  }
}
