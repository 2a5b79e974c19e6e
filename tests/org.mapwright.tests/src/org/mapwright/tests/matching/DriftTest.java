package org.mapwright.tests.matching;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mapwright.tests.commands.OnStarter;

class DriftTest extends OnStarter {
  private void rules(String rules) throws IOException {
    edit("source.mw", "  total turnover", "  matching { " + rules + " }\n  total turnover");
  }

  private Map<String, String> tables() throws IOException {
    Map<String, String> files = contents(out);
    files.keySet().removeIf(name -> !name.endsWith(".csv"));
    return files;
  }

  @Test
  void renamedReorderedAndAddedColumnsHealAndTheRunSaysSo() throws IOException {
    assertFalse(mapwright("run", project).exits(0).out().contains("Drift"));
    Map<String, String> clean = tables();
    write(
        "in/customers.csv",
        read("in/customers.csv").replaceAll("(?m)^(.*),(\\w+)$", "$2,$1,EXTRA"));
    edit("in/customers.csv", "CUST_NO", "CustomerNumber");
    mapwright("run", project)
        .exits(0)
        .prints("CUST_NO is read from CustomerNumber", "not read: EXTRA", "in another order");
    assertEquals(clean, tables());
    assertTrue(read("out/run.log").contains("CUST_NO is read from CustomerNumber"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"SHIPPED", "PLACES", "PLACED_2", "PLACED_DATE"})
  void aColumnThatIsOnlyAlikeStopsTheRunBeforeItWrites(String name) throws IOException {
    edit("in/orders.csv", "PLACED", name);
    mapwright("run", project).refuses("lacks the column PLACED (did you mean " + name + "?)");
    assertFalse(Files.exists(out.resolve("events.csv")));
  }

  @Test
  void twoSpellingsOfOneNameAreAmbiguous() throws IOException {
    write("in/orders.csv", "OrderNo,Order No,CUST_NO,PLACED,AMOUNT\n1,2,00417,15.03.2026,80.00\n");
    mapwright("run", project).refuses("ORDER_NO (did you mean OrderNo or Order No?)");
  }

  @Test
  void theMapCanLowerTheThresholdPinAndAllowWhatIsMissing() throws IOException {
    edit("source.mw", "STATUS: text(1)", "STATUS: text(1)\n    NOTE: text?");
    rules(
        "threshold high allow missingSourceColumns pin orders.SHIPPED -> PLACED pin customers.OLD -> NAME");
    edit("in/orders.csv", "PLACED", "SHIPPED");
    edit("in/customers.csv", "COUNTRY", "COUNTRY_CODE");
    mapwright("run", project)
        .exits(0)
        .prints(
            "PLACED is read from SHIPPED (1.00: pinned)",
            "COUNTRY is read from COUNTRY_CODE",
            "NOTE is gone, and is read as empty",
            "the pin OLD -> NAME is set aside");
    edit("in/orders.csv", "AMOUNT", "WEIGHT");
    mapwright("run", project).refuses("lacks the column AMOUNT");
  }

  @Test
  void anotherPinReadsAnotherColumnOfTheSameFile() throws IOException {
    write(
        "in/orders.csv",
        "ORDER_NO,CUST_NO,SENT,PAID,AMOUNT\n1,00417,01.02.2026,03.04.2026,80.00\n");
    rules("pin orders.SENT -> PLACED");
    mapwright("run", project).exits(0);
    edit("source.mw", "orders.SENT", "orders.PAID");
    mapwright("run", project).exits(0);
    assertTrue(read("out/sales_order.csv").contains("2026-04-03"), read("out/sales_order.csv"));
  }

  @Test
  void anExcludedColumnStandsInForNoOther() throws IOException {
    edit("source.mw", "STATUS: text(1)", "STATUS: text(1)\n    CustNo: text excluded \"Secret\"");
    rules("threshold minimum");
    edit("in/customers.csv", "CUST_NO", "CustNo");
    mapwright("run", project).refuses("lacks the column CUST_NO;");
  }

  @Test
  void aRescanShowsItsEditsAndKeepsMappingsAndComments() throws IOException {
    mapwright("rescan", project).exits(0).prints("no drift");
    edit(
        "source.mw",
        "CUST_NO: text(9)\n    NAME",
        "CUST_NO: text(9) // From the card.\n    /** Unused. */\n    FAX: text?\n    NAME");
    String before = read("source.mw");
    edit("in/customers.csv", "CUST_NO", "CustomerNumber");
    write("in/notes.csv", "id,body\n1,x\n");
    mapwright("rescan", project)
        .exits(1)
        .prints("+     number = CustomerNumber", "notes: the table is new", "FAX is gone");
    assertEquals(before, read("source.mw"));
    mapwright("rescan", project, "--apply").exits(0);
    for (String part :
        List.of(
            "// What the old",
            "CustomerNumber: text(9) // From the card.",
            "Unused.",
            "on CUST_NO = parent.CustomerNumber",
            "body: text?")) {
      assertTrue(read("source.mw").contains(part), part);
    }
    mapwright("rescan", project).exits(0).prints("3 tables declared, no drift");
    assertFalse(mapwright("run", project).exits(0).out().contains("Drift"));
  }

  @Test
  void aRescanLeavesWhatNeedsADecisionAndFollowsAPin() throws IOException {
    edit("in/orders.csv", "PLACED", "SHIPPED");
    String before = read("source.mw");
    mapwright("rescan", project, "--apply")
        .exits(1)
        .prints("PLACED is gone", "SHIPPED is new [no edit]");
    assertEquals(before, read("source.mw"));
    rules("pin orders.SHIPPED -> PLACED");
    mapwright("rescan", project, "--apply").exits(0);
    assertTrue(
        read("source.mw").contains("placed = SHIPPED") && !read("source.mw").contains("pin "));
  }

  @Test
  void onlyMostCellsChangeAType() throws IOException {
    edit("in/orders.csv", "15.03.2026", "soon");
    mapwright("rescan", project).exits(0).prints("some cells of PLACED do not fit");
    write("in/orders.csv", "ORDER_NO,CUST_NO,PLACED,AMOUNT\n1,00417,03/15/2026,\"80,25\"\n");
    mapwright("rescan", project, "--apply").exits(0);
    assertTrue(read("source.mw").contains("PLACED: date format \"MM/dd/yyyy\""), read("source.mw"));
    assertTrue(read("source.mw").contains("AMOUNT: decimal(15, 2) format"), read("source.mw"));
  }

  @Test
  void aStoreCanRescanItselfBeforeEachRun() throws IOException {
    write("stores.mw", "store Extracts at \"in\" for OldSystem { rescan before run }\n");
    edit("in/orders.csv", "ORDER_NO", "OrderNumber");
    mapwright("run", project)
        .exits(0)
        .prints("Rescan of Extracts: orders: ORDER_NO is now OrderNumber");
    assertTrue(read("source.mw").contains("number = OrderNumber"));
  }
}
