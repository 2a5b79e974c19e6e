package org.mapwright.tests.matching;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mapwright.connectors.jdbc.DatabaseSession;
import org.mapwright.tests.commands.Invocation;

class CopyTest {
  private static final String STORES = "store Old at \"old\" {}\nstore New at \"new\" {}\n";

  @TempDir Path project;

  private void source(String text) throws IOException {
    Files.writeString(Files.createDirectories(project.resolve("old")).resolve("people.csv"), text);
  }

  private Invocation run(String map) throws IOException {
    Files.writeString(project.resolve("copy.mw"), map);
    return mapwright("run", project, "Sync");
  }

  private Invocation copy(String rest) throws IOException {
    return run(STORES + "job Sync { copy Old.people to New.person " + rest + " }\n");
  }

  private String copied() throws IOException {
    return Files.readString(project.resolve("new/person.csv"));
  }

  private String database() {
    return "database Dwh { url \"jdbc:duckdb:" + project.resolve("dwh.db") + "\" }\n";
  }

  /** Returns the first cell of what the last statement gives. */
  private String sql(String... statements) throws SQLException {
    try (DatabaseSession session =
            DatabaseSession.open("jdbc:duckdb:" + project.resolve("dwh.db"));
        java.sql.Statement statement = session.connection().createStatement()) {
      String cell = "";
      for (String each : statements) {
        if (statement.execute(each)) {
          ResultSet rows = statement.getResultSet();
          cell = rows.next() ? rows.getString(1) : "";
        }
      }
      return cell;
    }
  }

  @Test
  void aMissingDestinationIsCreatedLikeTheSourceAndThenHoldsItToItsColumns() throws IOException {
    source("NO;LAST_NAME;START_DATE;SUM;PIN\n007;Berg;31.01.2024;1.50;1234\n");
    copy("without PIN").exits(0).prints("created like the source");
    String first = "NO,LAST_NAME,START_DATE,SUM\n007,Berg,31.01.2024,1.50\n";
    assertEquals(first, copied());

    source("LastName;NO;END_DATE;SUM;PIN\nBerg;007;31.01.2024;1.50;1234\n");
    copy("").refuses("copy.mw:3", "nothing fills START_DATE (candidates: END_DATE");
    copy("{ threshold low }").refuses("nothing fills START_DATE");
    assertEquals(first, copied());
    copy("{ pin END_DATE -> START_DATE }")
        .exits(0)
        .prints("LastName fills LAST_NAME", "for want of a destination: PIN");
    assertEquals(first, copied());
  }

  @Test
  void aFileOfTheUserIsNeverOverwrittenAndAFailedCopyStopsNoOtherJob() throws IOException {
    source("NO,TOWN\n1,York\n");
    Files.writeString(
        Files.createDirectories(project.resolve("new")).resolve("person.csv"), "city,number\n");
    copy("{ threshold medium }").refuses("person.csv");
    assertEquals("city,number\n", copied());
    run(STORES
            + "job Bad { copy Old.peple to New }\njob Sync { copy Old.people to New.person { threshold medium } output \"out\" }")
        .exits(0);
    assertEquals("city,number\nYork,1\n", Files.readString(project.resolve("out/person.csv")));
    mapwright("run", project, "--chain").refuses("Old has no table peple");
    mapwright("run", project, "Bad").refuses("Old has no table peple; did you mean people?");
  }

  @Test
  void aDatabaseTableGetsWhatItsTypesAndTheTolerancesAllow() throws Exception {
    source("CUST_NO,BORN,SECRET\n1,31.01.2001,x\n2,soon,y\n");
    sql("CREATE TABLE person (customer_number integer PRIMARY KEY, born date, secret text)");
    String map =
        database()
            + """
            store Old at "old" {
              table people from "people.csv" { CUST_NO: integer BORN: text SECRET: text excluded "Private" }
            }
            store New in Dwh {}
            job Sync { copy Old.people to New.person { %s } }
            """;
    run(map.formatted(""))
        .refuses(
            "text to date may not convert, and uncertainConversion is not allowed",
            "nothing fills secret");
    source("CUST_NO,BORN,SECRET\n1,2001-01-31,x\n2,soon,y\n");
    run(map.formatted("allow uncertainConversion allow truncation allow missingSourceColumns"))
        .exits(1);
    assertEquals(
        "1 2001-01-31",
        sql("SELECT string_agg(concat_ws(' ', customer_number, born, secret)) FROM person"));
    assertTrue(Files.readString(project.resolve("out/events.csv")).contains("copy.mw:6"));
  }

  @Test
  void aMappedJobHealsBothSidesOfADatabaseAndARescanFollows() throws Exception {
    sql(
        "CREATE TABLE old (\"LastName\" text, n integer, extra text)",
        "INSERT INTO old VALUES ('Berg', 7, 'x')",
        "CREATE TABLE person (\"FullName\" text, size decimal(30, 2), note text)");
    String map =
        database()
            + """
            target map T { structure person { full_name: text? size: integer? } }
            source map S for T {
              table old from "old" in Dwh { LAST_NAME: text? n: integer? FAX: text? }
              matching { allow missingSourceColumns }
            }
            job Sync { run S deliver person from old { full_name = FAX otherwise LAST_NAME size = n } deliver to Dwh }
            """;
    run(map)
        .exits(0)
        .prints(
            "LAST_NAME is read from LastName",
            "FAX is gone",
            "full_name is written to FullName",
            "not filled: note",
            "converts safely");
    assertEquals("Berg 7.00", sql("SELECT concat_ws(' ', \"FullName\", size) FROM person"));
    mapwright("rescan", project, "--apply").exits(1).prints("FAX is gone");
    assertTrue(
        Files.readString(project.resolve("copy.mw")).contains("FullName = FAX otherwise LastName"));

    sql("ALTER TABLE person RENAME size TO weight");
    mapwright("run", project).refuses("lacks the column size (did you mean weight?)");
  }
}
