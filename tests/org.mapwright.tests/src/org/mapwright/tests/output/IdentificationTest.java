package org.mapwright.tests.output;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.mapwright.connectors.jdbc.DatabaseSession;
import org.mapwright.runtime.engine.Database;
import org.mapwright.tests.commands.OnStarter;
import org.mapwright.tests.databases.Postgres;
import org.mapwright.tests.databases.TestDatabase;

class IdentificationTest extends OnBranches {
  private static final String TABLES =
      """
      CREATE TABLE branch (id int PRIMARY KEY, ref text, entries int);
      CREATE TABLE account (id int PRIMARY KEY, branch_id int %s, customer text,
        balance decimal(9, 3) CHECK (balance >= 0), opened date, remark text);
      INSERT INTO branch VALUES (7, 'A', 5), (9, 'Z', 1);
      INSERT INTO account VALUES (40, 7, 'ann', 10, '1999-12-31', 'kept'), (41, 7, 'bo', 1, '2000-01-01', null),
        (42, 9, 'ann', 3, '2000-01-02', null)""";

  @Test
  void manyEntriesGiveWhatAPlainLoopGivesWhateverTheThreadsAndAfterARerun() throws IOException {
    Random random = new Random(9);
    String[] entries = new String[15_000];
    Map<String, BigDecimal> balances = new LinkedHashMap<>();
    long accepted = 0;
    for (int i = 0; i < entries.length; i++) {
      String account = "B" + random.nextInt(8) + ",customer number " + random.nextInt(300);
      BigDecimal amount = BigDecimal.valueOf(random.nextInt(2_000_000), 2);
      entries[i] = account + "," + amount;
      BigDecimal sum = balances.getOrDefault(account, BigDecimal.ZERO).add(amount);
      if (sum.precision() <= 7) {
        balances.put(account, sum);
        accepted++;
      }
    }
    run("tolerate 10% rejected", entries).exits(0).prints("OVERFLOW");

    List<String[]> branches = rows("branch").stream().map(row -> row.split(",")).toList();
    assertEquals(accepted, branches.stream().mapToLong(row -> Long.parseLong(row[2])).sum());
    assertEquals(
        balances.entrySet().stream().map(Object::toString).toList(),
        rows("account").stream()
            .map(row -> row.split(","))
            .map(row -> branches.get(Integer.parseInt(row[1]) - 1)[1] + "," + row[2] + "=" + row[3])
            .toList());
    Map<String, String> first = OnStarter.contents(project.resolve("out"));
    mapwright("run", project, "--threads", 1, "--memory", "256m", "--rerun").exits(0);
    assertEquals(first, OnStarter.contents(project.resolve("out")));
  }

  @Test
  void rowsOfADuckDbTableAreFoundAndUpdated() throws IOException {
    String url = "jdbc:duckdb:" + project.resolve("core.db");
    write("core.mw", "database Core { url \"" + url + "\" }");
    Database database =
        new Database("Test", new Database.Setting(Database.From.TEXT, url), null, null, null);
    try (TestDatabase core = new TestDatabase(DatabaseSession.open(database, project), "")) {
      core.run(TABLES.formatted("").split(";"));
    }
    load();
    try (TestDatabase core = new TestDatabase(DatabaseSession.open(database, project), "")) {
      assertLoaded(core);
    }
  }

  @Test
  void rowsOfAPostgresTableAreFoundAndUpdated() throws IOException {
    try (Postgres core = new Postgres()) {
      write("core.mw", core.declaration("Core"));
      core.run(TABLES.formatted("REFERENCES branch"));
      load();
      assertLoaded(core);
    }
  }

  /** The two entries for bo break a constraint that only the database knows. */
  private void load() throws IOException {
    run(
            "deliver to Core output xml",
            "A,bo,2",
            "A,ann,5",
            "B,ann,1",
            "A,bo,-9",
            "A,cy,4",
            "A,ann,0.5")
        .exits(1)
        .prints("updated");
    assertEquals(
        List.of("TARGET_REFUSED", "TARGET_REFUSED"),
        rows("events").stream().map(row -> row.split(",")[0]).toList());
    assertEquals(
        List.of(
            "40,7,ann,15.50,1999-12-31", "43,10,ann,1.00,2024-01-03", "44,7,cy,4.00,2024-01-05"),
        rows("account"));
  }

  private static void assertLoaded(TestDatabase core) {
    assertEquals(
        List.of("7|A|8", "9|Z|1", "10|B|1"), core.rows("SELECT * FROM branch ORDER BY id"));
    assertEquals(
        List.of(
            "40|7|15.500|kept",
            "41|7|1.000|null",
            "42|9|3.000|null",
            "43|10|1.000|null",
            "44|7|4.000|null"),
        core.rows("SELECT id, branch_id, balance, remark FROM account ORDER BY id"));
  }

  @Test
  void aTableWithNoKeyCannotBeUpdated() throws IOException {
    write("core.mw", "database Core { url \"jdbc:duckdb:\" }");
    edit("key id: integer numbered\n    branch_id", "branch_id");

    run("deliver to Core creating tables", "A,ann,1").refuses("account has no key");
  }

  @Test
  void aReceiverGetsEachElementOnceAndAsItStandsAtTheEnd() throws IOException {
    Files.createDirectory(project.resolve("java"));
    write(
        "java/Accounts.java",
        """
        import org.mapwright.runtime.delivery.Receiver;

        public class Accounts implements Receiver {
          private String seen;
          public void begin(java.util.Map<String, String> parameters) { seen = ""; }
          public void receive(Parcel parcel) throws Refused {
            if (parcel.root().key().equals(java.util.List.of(0L))) throw new Refused("not the first");
            parcel.rows("account").forEach(row -> seen += row.get("customer") + "=" + row.get("balance") + " ");
          }
          public void commit() throws Exception { java.nio.file.Files.writeString(java.nio.file.Path.of("%s"), seen); }
          public void rollback() {}
        }
        """
            .formatted(project.resolve("seen.txt")));

    run("deliver to java \"Accounts\"", "A,ann,100", "A,bo,2", "A,ann,3", "A,bo,4").exits(1);

    assertEquals("bo=6.00 ann=3.00 ", read("seen.txt"));
  }

  @Test
  void anElementThatAFileCannotHoldRejectsAllWhoCameToIt() throws IOException {
    run("output csv encoding \"US-ASCII\" separator \";\"", "A,Zoë,1", "A,ann,2", "A,Zoë,3")
        .exits(1);

    assertEquals(List.of("1;A;1"), rows("branch"));
    assertEquals(2, rows("events").size());
  }

  @Test
  void explainShowsTheElementAsItsRootHasLeftIt() throws IOException {
    run("", "A,ann,1", "A,ann,2", "A,ann,4").exits(0);

    String story = mapwright("explain", project, "Entry", "1").exits(0).out();

    assertTrue(story.contains("account is found") && story.contains("1,1,ann,3.00"), story);
  }
}
