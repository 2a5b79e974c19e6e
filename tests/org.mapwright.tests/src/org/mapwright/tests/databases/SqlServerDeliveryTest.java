package org.mapwright.tests.databases;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mapwright.connectors.jdbc.DatabaseSession;
import org.mapwright.runtime.engine.Database;

/** Against any server that {@code MAPWRIGHT_TEST_SQLSERVER} names, in a schema of its own. */
class SqlServerDeliveryTest extends OnShop {
  private static final String VARIABLE = "MAPWRIGHT_TEST_SQLSERVER";

  private final String schema = "test_" + UUID.randomUUID().toString().substring(0, 8);
  private TestDatabase server;

  private static Database.Setting variable(String suffix) {
    return new Database.Setting(Database.From.ENV, VARIABLE + suffix);
  }

  @BeforeEach
  void connect() throws IOException {
    assumeTrue(System.getenv(VARIABLE) != null, "no SQL Server: set " + VARIABLE);
    Database database =
        new Database("Test", variable(""), variable("_USER"), variable("_PASSWORD"), null);
    server = new TestDatabase(DatabaseSession.open(database, null), schema);
    run("CREATE SCHEMA %s");
    write(
        "databases.mw",
        "database Core { url env '%1$s'  user env '%1$s_USER'  password env '%1$s_PASSWORD'  schema '%2$s' }"
            .formatted(VARIABLE, schema));
  }

  @AfterEach
  void disconnect() {
    if (server != null) {
      Stream.of("invoice", "sales_order", "customer", "mapwright_calls")
          .forEach(table -> run("DROP TABLE IF EXISTS %s." + table));
      run("DROP PROCEDURE IF EXISTS %s.place");
      run("DROP SCHEMA %s");
      server.close();
    }
  }

  private void run(String statement) {
    server.run(statement.replace("%s", schema));
  }

  private void assertAnnaIsRefusedTwice(String how, String code, String reason) throws IOException {
    write("jobs.mw", "job Load { run OldSystem  deliver to Core creating tables " + how + " }");
    for (int run = 0; run < 2; run++) {
      mapwright("run", project).exits(1);
      assertEquals(
          List.of(code, "NO_ORIGINAL", "NO_CUSTOMER"), keys("events.csv"), read("out/events.csv"));
      assertTrue(
          read("out/events.csv").matches("(?s).*Order 2.*" + reason + ".*"),
          read("out/events.csv"));
      assertEquals(
          List.of("3", "4"),
          server.rows("SELECT order_id FROM " + schema + ".sales_order ORDER BY 1"));
      assertEquals(List.of("2"), server.rows("SELECT COUNT(*) FROM " + schema + ".customer"));
    }
  }

  @Test
  void bulkCopyChecksConstraints() throws IOException {
    run(
        "CREATE TABLE %s.sales_order (order_id int IDENTITY PRIMARY KEY, customer_id nchar(10), placed datetime2,"
            + " amount decimal(16, 3) CONSTRAINT not_eighty CHECK (amount <> 80))");
    assertAnnaIsRefusedTwice("", "TARGET_REFUSED", "not_eighty");
  }

  @Test
  void aProcedureCanRefuseARow() throws IOException {
    run("CREATE TABLE %s.sales_order (order_id int)");
    run(
        """
        CREATE PROCEDURE %s.place @amount decimal(15, 2), @order_id int, @customer_id nvarchar(10), @placed date AS
        BEGIN
          INSERT INTO %s.sales_order VALUES (@order_id);
          IF @amount = 80 RAISERROR('eighty is not on offer', 16, 1);
        END""");
    assertAnnaIsRefusedTwice(
        "{ sales_order as procedure 'place'  * }", "TARGET_REFUSED", "eighty is not on offer");
  }

  @Test
  void aValueThatAParameterWouldCutOffIsAnEvent() throws IOException {
    run("CREATE TABLE %s.sales_order (order_id int, placed date)");
    run(
        "CREATE PROCEDURE %s.place @amount decimal(15, 2), @order_id int, @customer_id nvarchar(10),"
            + " @placed date AS INSERT INTO %s.sales_order VALUES (@order_id, @placed)");
    edit("target.mw", "key order_id: integer", "key order_id: decimal(3, 1)");
    edit("target.mw", "order_id = number", "order_id = if number = 2 then 2.5 else number");
    write("in/orders.csv", read("in/orders.csv").replace("02.04.2026", "10.10.1582"));
    assertAnnaIsRefusedTwice(
        "{ sales_order as procedure 'place'  * }", "TARGET_CHANGED", "@order_id cannot hold 2.5");
    assertEquals(
        List.of("4"),
        server.rows(
            "SELECT order_id FROM "
                + schema
                + ".sales_order WHERE DAY(placed) = 10 AND YEAR(placed) = 1582"));
  }

  @Test
  void everyTypeArrivesAndCanBeReadAsASource() throws IOException {
    edit(
        "target.mw",
        "key order_id: integer",
        "key order_id: integer  paid: boolean  at: timestamp?  unique note: text?  rate: decimal");
    edit(
        "target.mw",
        "order_id = number",
        "order_id = number  paid = amount > 50  rate = amount"
            + "  at = if number > 1 then #2024-03-31T02:30:00.125 else null  note = if number = 1 then '' else null");
    write("jobs.mw", "job Load { run OldSystem  deliver to Core creating tables }");
    mapwright("run", project);
    assertEquals(List.of(), keys("events.csv"), read("out/events.csv"));
    String orders = read("out/sales_order.csv");
    edit("source.mw", "orders.csv\"", "sales_order\" in Core");
    edit("source.mw", "ORDER_NO", "order_id");
    edit(
        "source.mw",
        "order_id: integer\n    CUST_NO: text(9)",
        "order_id: integer\n    customer_id: text");
    edit("source.mw", "from orders on CUST_NO", "from plain on CUST_NO");
    edit(
        "source.mw",
        "  export Customer",
        "view plain = select *, right(customer_id, 5) as CUST_NO from orders\nexport Customer");
    assertTrue(mapwright("run", project).exits(0).out().matches("(?s).*sales_order +0 +4 +4\n.*"));
    assertEquals(orders, read("out/sales_order.csv"));
  }
}
