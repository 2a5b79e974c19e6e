package org.mapwright.tests.engine;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mapwright.connectors.jdbc.DatabaseSession;
import org.mapwright.language.analysis.SqlDialect;
import org.mapwright.runtime.engine.Database;

/**
 * Runs projects in the server whose URL is in {@code MAPWRIGHT_TEST_SQLSERVER}, as the login of
 * {@code MAPWRIGHT_TEST_SQLSERVER_USER} and {@code MAPWRIGHT_TEST_SQLSERVER_PASSWORD}. It replaces
 * schemas whose names start with {@code mw_}.
 */
@EnabledIfEnvironmentVariable(named = SqlServerTest.URL, matches = ".+")
class SqlServerTest {
  static final String URL = "MAPWRIGHT_TEST_SQLSERVER";

  private static final String DECLARATION =
      "database Stage { url env \"%s\"  user env \"%1$s_USER\"  password env \"%1$s_PASSWORD\" }\n"
          .formatted(URL);

  private static final ViewCases.Case SMALL =
      new ViewCases.Case(
          "case0",
          "",
          "",
          " select k.ID, w.ID as WORD from keys k join words w on W = K",
          List.of());

  private Path project = Path.of("");

  @BeforeEach
  void workInAFolder(@TempDir Path folder) {
    project = folder.resolve("project");
  }

  @Test
  void everyViewCaseGivesDuckDbsBytes() throws IOException {
    ViewCases.project(project, ViewCases.written());
    assertEqualInBoth(List.of("run"));
  }

  @Test
  void everyFunctionGivesDuckDbsBytes() throws IOException {
    ViewCases.project(project, FunctionCases.all(SqlDialect.SQLSERVER));
    assertEqualInBoth(List.of("run"));
  }

  /**
   * Difference 19 of {@code docs/sql-server.md}: these stream links and lineage beside the rows.
   */
  @ParameterizedTest
  @ValueSource(strings = {"hierarchy", "views", "constraints", "values"})
  void aRunCaseGivesDuckDbsBytes(String name) throws IOException {
    Ran.copy(Ran.CASES.resolve(name), project);
    assertEqualInBoth(Script.read(project.resolve("expected.txt")).commands().get(0).words());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "bank",
        "berka",
        "pension AtlasRehearsal",
        "pension BorealRehearsal",
        "conversion Accounts"
      })
  void anExampleGivesDuckDbsBytes(String exampleAndJob) throws IOException {
    List<String> words = new ArrayList<>(List.of(exampleAndJob.split(" ")));
    Ran.copy(
        Path.of(System.getProperty("mapwright.root"), "examples", words.set(0, "run")), project);
    assertEqualInBoth(words);
  }

  private void assertEqualInBoth(List<String> words) throws IOException {
    Ran embedded = Ran.command(project, words, 2, project.resolve("embedded"));
    chooseServer(DECLARATION);
    Ran server = Ran.command(project, words, 2, project.resolve("server"));
    assertTrue(embedded.status() < 2, embedded.printed());
    assertEquals(embedded.status(), server.status(), server.printed());
    assertEquals(embedded.files().keySet(), server.files().keySet());
    assertAll(
        embedded.files().keySet().stream()
            .filter(file -> file.endsWith(".csv"))
            .map(
                file ->
                    () ->
                        org.junit.jupiter.api.Assertions.assertIterableEquals(
                            List.of(embedded.file(file).split("\n", -1)),
                            List.of(server.file(file).split("\n", -1)),
                            file)));
  }

  private void chooseServer(String declaration) throws IOException {
    try (Stream<Path> files = Files.list(project)) {
      for (Path map : files.filter(file -> file.toString().endsWith(".mw")).toList()) {
        Files.writeString(
            map,
            Files.readString(map).replaceAll("(?m)^job \\w+ \\{", "$0 export database Stage "));
      }
    }
    Files.writeString(project.resolve("stage.mw"), declaration);
  }

  @Test
  void aJoinThatNeedsNoDatabaseStillRunsInTheServer() throws IOException, SQLException {
    ViewCases.project(project, List.of(SMALL));
    chooseServer(DECLARATION);
    long delivered = Ran.run(project).file("case0.csv").lines().count() - 1;
    try (DatabaseSession session = connect();
        Statement statement = session.connection().createStatement();
        ResultSet count = statement.executeQuery("SELECT COUNT(*) FROM mw_Cases.case0")) {
      assertTrue(delivered > 0 && count.next());
      assertEquals(delivered, count.getLong(1));
    }
  }

  @Test
  void aTableOfSomeoneElseInTheSchemaStopsTheRunAndStays() throws IOException, SQLException {
    ViewCases.project(project, List.of(SMALL));
    chooseServer(DECLARATION);
    assertEquals(0, Ran.run(project).status());
    try (DatabaseSession session = connect();
        Statement statement = session.connection().createStatement()) {
      statement.execute("CREATE TABLE mw_Cases.theirs (id INT)");
      Ran refused = Ran.run(project);
      statement.execute("DROP TABLE mw_Cases.theirs");
      assertEquals(2, refused.status());
      assertTrue(
          refused.printed().contains("mw_Cases holds objects that Mapwright did not make"),
          refused.printed());
    }
    assertEquals(0, Ran.run(project).status());
  }

  @Test
  void aSchemaThatAnotherRunUsesIsLeftAlone() throws IOException, SQLException {
    ViewCases.project(project, List.of(SMALL));
    chooseServer(DECLARATION);
    try (DatabaseSession session = connect();
        Statement statement = session.connection().createStatement()) {
      statement.execute(
          "EXEC sp_getapplock @Resource = N'mw_cases', @LockMode = 'Exclusive', @LockOwner = 'Session'");
      assertRefused("another run is using the schema mw_Cases");
    }
  }

  @Test
  void aWrongPasswordIsAClearErrorThatDoesNotShowIt() throws IOException {
    ViewCases.project(project, List.of(SMALL));
    Files.writeString(project.resolve("secret.txt"), "not-the-one");
    chooseServer(DECLARATION.replaceFirst("password env \"\\w+\"", "password file \"secret.txt\""));
    assertFalse(assertRefused("database Stage: cannot connect").contains("not-the-one"));
  }

  @Test
  void aKeyThatIsTooLongForItsIndexIsRefusedAndNotCutOff() throws IOException {
    ViewCases.project(project, List.of(SMALL));
    Files.writeString(project.resolve("in/words.csv"), "ID,W\n1," + "x".repeat(401) + "\n");
    chooseServer(DECLARATION);
    assertRefused("words.W has 401 characters in row 2");
  }

  private String assertRefused(String message) throws IOException {
    Ran ran = Ran.run(project);
    assertEquals(2, ran.status(), ran.printed());
    assertTrue(ran.printed().contains(message), ran.printed());
    assertEquals(Map.of(), ran.files());
    return ran.printed();
  }

  private static DatabaseSession connect() {
    return DatabaseSession.open(
        new Database("Stage", variable(""), variable("_USER"), variable("_PASSWORD"), null), null);
  }

  private static Database.Setting variable(String suffix) {
    return new Database.Setting(Database.From.ENV, URL + suffix);
  }
}
