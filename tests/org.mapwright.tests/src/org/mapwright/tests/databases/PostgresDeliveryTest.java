package org.mapwright.tests.databases;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.mapwright.tests.commands.Invocation;

class PostgresDeliveryTest extends OnPostgres {
  private static final String ALL = "[C00417, C00418, C00420] [1, 2, 3, 4] [10, 11, 12]";
  private static final String WITHOUT_ANNA = "[C00418, C00420] [3, 4] [12]";

  @Test
  void createdTablesHaveTheKeysAndLoadingTwiceAddsNothing() throws IOException {
    deliver("creating tables");
    assertTrue(mapwright("run", project).exits(0).out().matches("(?s).*sales_order +4 +0 +4\n.*"));
    assertTrue(mapwright("run", project).exits(0).out().matches("(?s).*sales_order +0 +4 +4\n.*"));
    assertEquals(ALL, loaded());
    assertEquals(
        List.of("Zoë \"Z\"\nLine"), server.rows("SELECT name FROM customer WHERE turnover = 5"));
    assertEquals(
        List.of("f|3", "p|3"),
        server.rows(
            "SELECT contype, count(*) FROM pg_constraint WHERE connamespace = current_schema::regnamespace"
                + " AND contype IN ('f', 'p') GROUP BY 1 ORDER BY 1"));
  }

  @Test
  void aSecondRunAddsJustWhatIsMissingAndLeavesOtherRowsAlone() {
    server.run(TABLES, "INSERT INTO customer VALUES ('older')");
    mapwright("run", project).exits(0);
    server.run("DELETE FROM sales_order WHERE order_id IN (2, 3)");
    assertTrue(mapwright("run", project).exits(0).out().matches("(?s).*sales_order +2 +2 +4\n.*"));
    assertEquals(ALL.replace("C00420", "C00420, older"), loaded());
    assertEquals(
        List.of("5"), server.rows("INSERT INTO sales_order DEFAULT VALUES RETURNING order_id"));
  }

  @Test
  void aRefusedRowTakesItsRootAndItsDependantsOutOfTheTargetAndTheFiles() throws IOException {
    server.run(TABLES, "ALTER TABLE sales_order ADD CONSTRAINT not_eighty CHECK (amount <> 80)");
    for (int run = 0; run < 2; run++) {
      mapwright("run", project).exits(1).prints("Reconciled");
      assertEquals(WITHOUT_ANNA, loaded());
      assertEquals(List.of("3", "4"), keys("sales_order.csv"));
      assertEquals(List.of("TARGET_REFUSED", "NO_ORIGINAL", "NO_CUSTOMER"), keys("events.csv"));
      assertEvent("Customer,00417,Order 2,\"sales_order: refused by Core sales_order: new row");
      assertEvent("not_eighty");
      assertEvent("orders.csv,2,");
    }
    server.run("ALTER TABLE sales_order DROP CONSTRAINT not_eighty");
    mapwright("run", project).exits(0);
    assertEquals(ALL, loaded());
  }

  @Test
  void justTheRefusedAmongManyRootsAreLeftOut() throws IOException {
    server.run(TABLES, "ALTER TABLE invoice ADD CHECK (invoice_id % 97 <> 0)");
    // Each corrects a later one, so the table refers to rows that are not there yet.
    write(
        "in/invoices.csv",
        IntStream.rangeClosed(1, 600)
            .mapToObj(n -> n + ",00418," + (n <= 300 ? n + 300 : "") + "\n")
            .collect(Collectors.joining("", "NO,CUST_NO,CORRECTS\n", "")));
    mapwright("run", project).exits(1);
    List<String> expected =
        IntStream.rangeClosed(1, 600)
            .filter(n -> n % 97 != 0 && (n > 300 || (n + 300) % 97 != 0))
            .mapToObj(String::valueOf)
            .toList();
    assertEquals(expected, server.rows("SELECT invoice_id FROM invoice ORDER BY 1"));
    assertEquals(expected, keys("invoice.csv"));
  }

  @Test
  void aValueThatTheColumnWouldRoundIsFoundByReadingBack() throws IOException {
    server.run(TABLES, "ALTER TABLE sales_order ALTER amount TYPE numeric(15, 1)");
    mapwright("run", project).exits(1);
    assertEquals(WITHOUT_ANNA, loaded());
    assertEvent(
        "does not keep the row as it is delivered: amount is \"20.0\" there, not \"19.95\"");
  }

  @Test
  void aKeyThatIsThereWithOtherValuesIsNeverOverwritten() throws IOException {
    server.run(TABLES, "INSERT INTO customer VALUES ('C00417', 'Anna Bergmann', 'DE', 99.95)");
    mapwright("run", project).exits(1);
    assertEquals("[C00417, C00418, C00420] [3, 4] [12]", loaded());
    assertEvent(
        "already holds this with other values: name is \"Anna Bergmann\" there, not \"Anna Berg\"");
  }

  @Test
  void aChangedRowWithNoKeyIsNotAddedBesideItsOldForm() throws IOException {
    edit("target.mw", "key order_id", "order_id");
    deliver("creating tables");
    mapwright("run", project).exits(0);
    edit("in/orders.csv", "15.03.2026", "16.03.2026");
    mapwright("run", project).exits(1);
    assertEquals(ALL, loaded());
    assertEvent("a new row cannot be told from a changed one");
  }

  @Test
  void tablesLoadInTheOrderOfTheDatabasesKeysAndCyclesWaitToTheEnd() throws IOException {
    server.run(
        TABLES,
        "ALTER TABLE invoice RENAME TO \"Odd \"\"Name\"",
        "ALTER TABLE sales_order ADD paid_by int DEFAULT 12 REFERENCES \"Odd \"\"Name\"",
        "ALTER TABLE customer ADD first_order int DEFAULT 1 REFERENCES sales_order DEFERRABLE",
        "CREATE VIEW invoice AS SELECT * FROM \"Odd \"\"Name\"");
    deliver("{ invoice as 'odd \"name'  * }");
    mapwright("run", project).exits(0);
    assertEquals(ALL, loaded());
  }

  @Test
  void tablesThatReferToEachOtherLoadAlsoIfTheirKeysCannotWait() throws IOException {
    server.run(
        TABLES,
        "ALTER TABLE customer ADD last_order int REFERENCES sales_order",
        "ALTER TABLE sales_order ALTER customer_id SET NOT NULL");
    edit("target.mw", "turnover: decimal(15, 2)", "turnover: decimal(15, 2)  last_order: integer?");
    edit("target.mw", "name = trim(name)", "name = trim(name)  last_order = max(Order.number)");
    mapwright("run", project).exits(0);
    assertEquals(ALL, loaded());
    assertEquals(
        List.of("2", "3", "4"),
        server.rows("SELECT last_order FROM customer ORDER BY customer_id"));
  }

  @Test
  void rootsThatReferToEachOtherAreNotRefusedWithOneThatRefersToNothing() throws IOException {
    server.run(TABLES);
    edit("target.mw", "relationship original -> Invoice(corrected) on missing NO_ORIGINAL", "");
    edit("target.mw", "integer? references invoice", "integer?");
    write("in/invoices.csv", "NO,CUST_NO,CORRECTS\n10,00420,12\n11,00417,99\n12,00418,10\n");
    mapwright("run", project).exits(1);
    assertEquals(
        List.of("10|12", "12|10"),
        server.rows("SELECT invoice_id, corrects FROM invoice ORDER BY 1"));
    assertEvent("Key (corrects)=(99) is not present");
  }

  @Test
  void aProcedureIsCalledOnceForEachRowAndCanRefuseIt() throws IOException {
    server.run(
        TABLES,
        """
        CREATE PROCEDURE place(p_amount numeric, p_order_id int, p_customer_id text, placed date,
          OUT answer text, note text DEFAULT '') LANGUAGE plpgsql AS $$ BEGIN
          IF p_amount = 80 THEN RAISE 'eighty is not on offer'; END IF;
          INSERT INTO %1$s.sales_order VALUES (p_order_id, p_customer_id, placed, p_amount);
        END $$;
        CREATE FUNCTION bill(invoice_id int, customer_id text, corrects int) RETURNS int LANGUAGE sql
          AS 'INSERT INTO %1$s.invoice VALUES ($1, $2, $3) RETURNING 1'"""
            .formatted(server.schema()));
    deliver("{ sales_order as procedure 'place'  invoice as procedure 'bill'  * }");
    for (int run = 0; run < 2; run++) {
      mapwright("run", project).exits(1);
      assertEquals(WITHOUT_ANNA, loaded());
      assertEvent("Order 2,sales_order: refused by Core place: eighty is not on offer");
    }
  }

  @Test
  void aTimeOfDayThatAParameterWouldDropIsAnEvent() throws IOException {
    server.run(
        TABLES,
        """
        CREATE PROCEDURE place(amount numeric, order_id int, customer_id text, placed date) LANGUAGE sql
          AS 'INSERT INTO %s.sales_order VALUES ($2, $3, $4, $1)'"""
            .formatted(server.schema()));
    edit("target.mw", "placed: date\n    amount", "placed: timestamp\n    amount");
    edit(
        "target.mw",
        "placed = placed",
        "placed = if number = 2 then #2026-01-01T10:30:00 else #2026-01-01T00:00:00");
    deliver("{ sales_order as procedure 'place'  * }");
    mapwright("run", project).exits(1);
    assertEquals(WITHOUT_ANNA, loaded());
    assertEvent("the parameter placed cannot hold");
  }

  @Test
  void nullEmptyTextAndTheEndMarkOfCopyStayApart() throws IOException {
    addToTarget("structure note { words: text? }");
    edit(
        "target.mw",
        "deliver invoice {",
        "deliver note { words = case number when 10 then '\\\\.' when 11 then '' else null end }\ndeliver invoice {");
    deliver("creating tables");
    mapwright("run", project).exits(0);
    mapwright("run", project).exits(0);
    assertEquals(List.of("", "\\.", "null"), server.rows("SELECT words FROM note ORDER BY 1"));
  }

  @Test
  void whatTheTargetLacksIsNamedBeforeAnyInputIsRead() throws IOException {
    server.run(
        TABLES,
        "ALTER TABLE invoice RENAME TO invoices",
        "ALTER TABLE customer RENAME name TO names",
        "ALTER TABLE sales_order ADD shop int NOT NULL");
    Files.delete(project.resolve("in/orders.csv"));
    mapwright("run", project)
        .refuses(
            "jobs.mw:1: database Core: there is no table "
                + server.schema()
                + ".invoice; did you mean",
            "customer lacks the column name (did you mean names?)",
            "sales_order needs a value for shop");
    deliver("creating tables { customer as 'nowhere.customer' }");
    mapwright("run", project).refuses("there is no schema nowhere");
  }

  @Test
  void aConnectionLostHalfWayLeavesTheTargetAsItWas() {
    server.run(
        TABLES,
        "CREATE FUNCTION cut() RETURNS trigger LANGUAGE plpgsql AS"
            + " 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); RETURN NEW; END'",
        "CREATE TRIGGER cut BEFORE INSERT ON invoice FOR EACH ROW EXECUTE FUNCTION cut()");
    mapwright("run", project).refuses("database Core: the load failed, and none of its rows stay");
    assertEquals("[] [] []", loaded());
    assertFalse(Files.exists(out.resolve("customer.csv")));
    server.run("DROP TRIGGER cut ON invoice");
    mapwright("run", project).exits(0);
    assertEquals(ALL, loaded());
  }

  @Test
  void theRowsOfManyBatchesAllArrive() throws IOException {
    deliver("creating tables");
    write(
        "in/invoices.csv",
        IntStream.rangeClosed(1, 50_000)
            .mapToObj(n -> n + ",00418,\n")
            .collect(Collectors.joining("", "NO,CUST_NO,CORRECTS\n", "")));
    mapwright("run", project).exits(0);
    server.run("DELETE FROM invoice WHERE invoice_id = 40000");
    assertTrue(
        mapwright("run", project).exits(0).out().matches("(?s).*invoice +1 +49,999 +50,000\n.*"));
    assertEquals(List.of("1250025000"), server.rows("SELECT sum(invoice_id) FROM invoice"));
  }

  @Test
  void twoRunsAtOnceLoadEachRowOnce() throws IOException {
    edit("target.mw", "key order_id", "order_id");
    deliver("creating tables");
    mapwright("check", project).exits(0);
    CompletableFuture<Invocation> other =
        CompletableFuture.supplyAsync(
            () -> mapwright("run", project, "--out", folder.resolve("other")));
    mapwright("run", project).exits(0);
    other.join().exits(0);
    assertEquals(ALL, loaded());
  }
}
