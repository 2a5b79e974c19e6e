package org.mapwright.tests.databases;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mapwright.connectors.jdbc.DatabaseSession;
import org.mapwright.runtime.engine.Database;
import org.mapwright.runtime.value.Refusal;

/**
 * Standard JDBC, on DuckDB, which has no savepoints, and on SQLite as a driver that is dropped in.
 */
class OtherDatabasesTest extends OnShop {
  private String url(String scheme) {
    return "jdbc:" + scheme + ":" + folder.resolve("core.db");
  }

  private void deliver(String scheme, String how) throws IOException {
    write(
        "jobs.mw",
        "database Core { url \"%s\" }\njob Load { run OldSystem  deliver to Core %s }"
            .formatted(url(scheme), how));
  }

  private void dropInSqlite() throws IOException, URISyntaxException {
    Path jar =
        Path.of(org.sqlite.JDBC.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Files.copy(jar, Files.createDirectory(project.resolve("drivers")).resolve("sqlite.jar"));
  }

  private TestDatabase open(String scheme) {
    Database.Setting url = new Database.Setting(Database.From.TEXT, url(scheme));
    return new TestDatabase(
        DatabaseSession.open(new Database("Test", url, null, null, null), project), "");
  }

  @ParameterizedTest
  @ValueSource(strings = {"duckdb", "sqlite"})
  void aRefusedRootStaysOutAndWhatIsLoadedCanBeReadAsASource(String scheme) throws Exception {
    dropInSqlite();
    try (TestDatabase database = open(scheme)) {
      database.run(
          "CREATE TABLE sales_order (order_id int PRIMARY KEY, customer_id text, placed date,"
              + " amount decimal(15, 2) CHECK (amount <> 80))");
    }
    deliver(scheme, "creating tables");
    for (int run = 0; run < 2; run++) {
      mapwright("run", project).exits(1);
      assertEquals(List.of("TARGET_REFUSED", "NO_ORIGINAL", "NO_CUSTOMER"), keys("events.csv"));
    }
    try (TestDatabase database = open(scheme)) {
      assertEquals(
          List.of("C00418", "C00420"),
          database.rows("SELECT customer_id FROM customer ORDER BY 1"));
      database.run(
          "CREATE VIEW orders AS SELECT order_id order_no, substr(customer_id, 2) cust_no, placed, amount FROM sales_order");
    }
    String orders = read("out/sales_order.csv");
    edit("source.mw", "orders.csv\"", "orders\" in Core");
    edit("jobs.mw", "deliver to Core creating tables", "");
    mapwright("run", project).exits(0);
    assertEquals(orders, read("out/sales_order.csv"));
  }

  @Test
  void aPasswordInAMapIsAnErrorThatDoesNotRepeatIt() throws IOException {
    write(
        "core.mw",
        "database Core {\n  url 'jdbc:postgresql://db/core?password=hunter2'\n  password \"hunter\\\"2\"\n}");
    for (String format : List.of("text", "json", "sarif", "junit")) {
      String said =
          mapwright("check", project, "--format", format).exits(1).prints("password-in-map").out();
      assertFalse(said.contains("hunter"), said);
    }
  }

  @Test
  void aMissingDriverOrVariableIsNamed() throws IOException {
    deliver("nothing", "");
    mapwright("run", project)
        .refuses("no driver for jdbc:nothing; put its jar into " + project.resolve("drivers"));
    edit("jobs.mw", "{ url", "{ password env \"MAPWRIGHT_NOT_SET\" url");
    mapwright("run", project)
        .refuses("database Core: the environment variable MAPWRIGHT_NOT_SET is not set");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "jdbc:nothing://host/db?user=me&password=hunter;2&ssl=true",
        "jdbc:nothing://host;user=me;Password={hunter;}}2};encrypt=true",
        "jdbc:nothing://me:hunter2@host/db",
        "jdbc:oracle:thin:me/hunter2@//host/db",
        "jdbc:nothing://host/db:pwd=hunter2;",
        "postgresql://me:hunter2@host/db"
      })
  void noFormOfUrlShowsItsPassword(String url) {
    String message = assertThrows(Refusal.class, () -> DatabaseSession.open(url)).getMessage();
    assertTrue(message.contains("***") && !message.matches("(?s).*(hunter|\\*\\W*2).*"), message);
  }
}
