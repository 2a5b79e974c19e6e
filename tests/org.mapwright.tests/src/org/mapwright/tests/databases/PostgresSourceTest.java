package org.mapwright.tests.databases;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.mapwright.connectors.jdbc.JdbcTables;
import org.mapwright.runtime.engine.Database;
import org.mapwright.runtime.source.RowBlock;
import org.mapwright.runtime.source.SourceRow;
import org.mapwright.runtime.source.TableFile.Wanted;
import org.mapwright.runtime.source.TableReader;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Refusal;

class PostgresSourceTest extends OnPostgres {
  private Database declared() {
    return declared("");
  }

  private Database declared(String options) {
    return new Database(
        "Old",
        new Database.Setting(Database.From.TEXT, Postgres.URL + options),
        new Database.Setting(Database.From.ENV, "PGUSER"),
        new Database.Setting(Database.From.ENV, "PGPASSWORD"),
        new Database.Setting(Database.From.TEXT, server.schema()));
  }

  private static List<String> cells(TableReader reader, int width) {
    List<String> cells = new ArrayList<>();
    for (TableReader.Piece piece = reader.next(); piece != null; piece = reader.next()) {
      RowBlock block = new RowBlock(0);
      piece.parseInto(block);
      for (SourceRow row = new SourceRow().over(block.bytes()); row.advance(); ) {
        for (int i = 0; i < width; i++) {
          cells.add(row.text(i));
        }
      }
    }
    return cells;
  }

  private static List<Wanted> texts(String names) {
    return Stream.of(names.split(" ")).map(name -> new Wanted(name, Kind.TEXT, "")).toList();
  }

  @Test
  void aPolicyHidesRowsOnlyIfTheUrlAsksForIt() {
    server.run(
        """
        CREATE TABLE guarded AS SELECT generate_series(1, 3) AS n;
        ALTER TABLE guarded ENABLE ROW LEVEL SECURITY; CREATE POLICY few ON guarded USING (n = 2)""");
    String reader = (Postgres.URL.contains("?") ? "&" : "?") + "options=-c%20role=pg_read_all_data";
    try (JdbcTables strict = new JdbcTables(null);
        JdbcTables asked = new JdbcTables(null)) {
      String message =
          String.valueOf(
              assertThrows(
                      Refusal.class, () -> strict.open(declared(reader), "guarded", texts("n")))
                  .getMessage());
      assertTrue(message.contains("row-level security"), message);
      Database relaxed = declared(reader + "%20-c%20row_security=on");
      assertEquals(List.of("2"), cells(asked.open(relaxed, "guarded", texts("n")), 1));
    }
  }

  @Test
  void tablesAndValueSetsGiveTheSameBytesAsFiles() throws IOException {
    write("jobs.mw", "job Load { run OldSystem }");
    mapwright("run", project, "--out", folder.resolve("files")).exits(0);
    server.run(
        """
        CREATE TABLE customers (cust_no char(9) PRIMARY KEY, name text, country text, status text, more int);
        INSERT INTO customers VALUES ('00417', 'Anna Berg', 'D', 'A'),
          ('00418', 'Alder, Birch & Co', 'GB', 'A'), ('00419', 'Test Customer', 'D', 'X'), ('00420', E'Zoë "Z"\\nLine', 'D', 'A');
        CREATE TABLE "Orders" (order_no int, cust_no text, placed timestamp, amount float8);
        INSERT INTO "Orders" VALUES (2, '00417', '2026-03-15', 80), (1, '00417', '2026-01-31', 19.95),
          (3, '00418', '2026-04-01', 1250.5), (4, '00420', '2026-04-02', 5);
        CREATE VIEW invoices (no, cust_no, corrects) AS VALUES (10, '00420', 11), (11, '00417', null), (12, '00418', null);
        CREATE TABLE countries AS SELECT * FROM (VALUES ('D', 'DE'), ('GB', 'GB')) t (old, new)""");
    edit("source.mw", ".csv\"", "\" in Core");
    edit("source.mw", "decimal(15, 2)", "decimal(15, 2) format sapGerFloat");
    edit("target.mw", "translation value set", "dynamic value set");
    edit("target.mw", "new: text(2))", "new: text(2)) from \"countries\" in Core");
    Files.move(project.resolve("in"), folder.resolve("gone"));
    mapwright("run", project).exits(0);
    for (String file :
        List.of("customer.csv", "sales_order.csv", "invoice.csv", "reconciliation.csv")) {
      assertEquals(Files.readString(folder.resolve("files").resolve(file)), read("out/" + file));
    }
  }

  @Test
  void valuesKeepEveryDigitAndNullStaysApartFromEmpty() {
    server.run(
        """
        CREATE TABLE t AS SELECT 9007199254740993 a, 19.995 b, 72000000000000000000::float8 c, date '1582-10-10' d,
          timestamp '2024-03-31 02:30' e, timestamptz '2024-07-01 12:00+02' f, true g, ''::text h, null::text i, 1.5::money j""");
    try (JdbcTables tables = new JdbcTables(null)) {
      assertEquals(
          Arrays.asList(
              "9007199254740993",
              "19.995",
              "72000000000000000000",
              "1582-10-10",
              "2024-03-31 02:30:00",
              "2024-07-01 10:00:00",
              "true",
              "",
              null,
              "1.50"),
          cells(tables.open(declared(), "t", texts("a b c d e f g h i j")), 10));
    }
  }

  @Test
  void allTablesComeFromOneSnapshotAlsoAfterOneIsLeftHalfRead() {
    server.run(
        "CREATE VIEW endless AS SELECT generate_series(1, 2000000000) n",
        "CREATE TABLE later AS SELECT 1 n");
    try (JdbcTables tables = new JdbcTables(null)) {
      TableReader first = tables.open(declared(), "endless", texts("n"));
      TableReader second = tables.open(declared(), "later", texts("n"));
      assertNotNull(first.next());
      server.run("UPDATE later SET n = 2");
      assertEquals(List.of("1"), cells(second, 1));
    }
  }

  @Test
  void aMissingTableAndALostConnectionAreErrors() throws IOException {
    write("jobs.mw", "job Load { run OldSystem }");
    edit("source.mw", "invoices.csv\"", "invoices\" in Core");
    mapwright("run", project)
        .refuses("database Core: there is no table " + server.schema() + ".invoices");
    server.run(
        """
        CREATE VIEW invoices AS SELECT n AS no, '00417' cust_no, null::int corrects FROM generate_series(1, 9000) n
          WHERE CASE WHEN n = 5000 THEN pg_terminate_backend(pg_backend_pid()) ELSE true END""");
    mapwright("run", project)
        .refuses("database Core: cannot read " + server.schema() + ".invoices");
    assertFalse(Files.exists(out.resolve("invoice.csv")));
  }
}
