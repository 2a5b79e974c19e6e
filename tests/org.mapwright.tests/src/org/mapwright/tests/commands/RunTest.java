package org.mapwright.tests.commands;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.mapwright.console.ProgressBar;

class RunTest extends OnStarter {
  @Test
  void aRunWritesItsSummaryAndItsFolder() throws IOException {
    Invocation run =
        mapwright("run", project)
            .exits(0)
            .prints("all 6 source rows are accounted for", "Wrote " + out);
    assertEquals("", run.err());
    assertTrue(run.out().startsWith(read("out/run.log")));
    assertEquals(
        Set.of(
            "customer.csv",
            "customer.process.log",
            "sales_order.csv",
            "sales_order.process.log",
            "events.csv",
            "reconciliation.csv",
            "totals.csv",
            "run.log",
            "run.json"),
        contents(out).keySet());
    assertEquals(
        """
        customer_id,name,country,turnover
        C00417,Anna Berg,DE,99.95
        C00418,"Alder, Birch & Co",GB,1250.50
        """,
        read("out/customer.csv"));
  }

  @Test
  void oneBadAmountIsAnEventAndAFinding() throws IOException {
    edit("in/orders.csv", "19.95", "12x");
    mapwright("run", project).exits(1).prints("Too many rejections: Customer: 1 of 2");
    assertTrue(
        read("out/events.csv").matches("(?s).*\nINVALID_VALUE,.*12x.*,orders.csv,3,.*"),
        read("out/events.csv"));
    edit("jobs.mw", "}", "  tolerate 50% rejected\n}");
    mapwright("run", project).exits(0);
  }

  @Test
  void allThatIsMissingIsNamedAtOnceAndThePreviousOutputStays() throws IOException {
    mapwright("run", project).exits(0);
    Map<String, String> before = contents(out);
    addToTarget("parameter cutover: date");
    Files.delete(project.resolve("in/orders.csv"));
    Files.delete(project.resolve("translations/Countries.csv"));
    edit("in/customers.csv", "COUNTRY", "LAND");
    mapwright("run", project)
        .refuses(
            "the parameter cutover has no value",
            "orders.csv: no such file",
            "Countries.csv: no such file",
            "customers.csv",
            "COUNTRY");
    assertEquals(before, contents(out));
  }

  @Test
  void aRunThatDoesNotReconcileOrIsStoppedLeavesThePreviousOutput() throws IOException {
    mapwright("run", project).exits(0);
    Map<String, String> before = contents(out);
    edit("target.mw", "sum(Order.amount)", "sum(Order.amount) + 0.01");
    edit("target.mw", "rejects root", "stops run");
    mapwright("run", project)
        .exits(1)
        .prints("control total turnover", "difference 0.02", "The output is as it was");
    edit("in/customers.csv", "GB", "XX");
    mapwright("run", project).refuses("stopped at Customer 00418 by UNKNOWN_COUNTRY");
    assertEquals(before, contents(out));
  }

  @Test
  void explainGoesFromSourceRowsToTargetRowsAndWritesNothing() {
    mapwright("explain", project, "Customer", "00417")
        .exits(0)
        .prints(
            "delivered",
            "from customers.csv:2",
            "from orders.csv:3",
            "to customer: C00417,Anna Berg,DE,99.95");
    assertFalse(Files.exists(out));
  }

  @Test
  void theProgressBarRedrawsOneLineAndVanishes() {
    StringWriter terminal = new StringWriter();
    try (ProgressBar bar = new ProgressBar(new PrintWriter(terminal), true)) {
      bar.update("Migrating Customer", 0.5);
      bar.update("Migrating Customer", 0.501);
    }
    String line = "Migrating Customer                   [###############---------------] 50%";
    assertEquals("\r" + line + "\r" + " ".repeat(line.length()) + "\r", terminal.toString());
  }
}
