package org.mapwright.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mapwright.language.Workspace;
import org.mapwright.language.analysis.SqlDialect;
import org.mapwright.language.checks.Code;
import org.mapwright.runtime.source.SqlServerNames;

/** What can be known of the SQL Server scripts with no server. */
class TransactSqlTest {
  private static final Path EXAMPLES = Path.of(System.getProperty("mapwright.root"), "examples");
  private static final Path CHECK =
      Path.of(System.getProperty("mapwright.shared", "absent"), "sqlserver", "check");

  /** The checker installs Microsoft's parser when it first runs, which {@code .ci/run} sees to. */
  private static final Path PARSER =
      Path.of(
          Objects.requireNonNullElse(
              System.getenv("XDG_CACHE_HOME"), System.getenv("HOME") + "/.cache"),
          "mapwright-tsql",
          "pwsh");

  @Test
  void microsoftsParserAcceptsEveryScriptButOneWithAMisspeltColumn(@TempDir Path folder)
      throws IOException, InterruptedException {
    assumeTrue(
        Files.isExecutable(CHECK) && Files.isDirectory(PARSER),
        "the T-SQL checker is not installed");
    List<Path> projects =
        new ArrayList<>(list(EXAMPLES).stream().filter(Files::isDirectory).toList());
    projects.addAll(List.of(Ran.CASES.resolve("hierarchy"), Ran.CASES.resolve("views")));
    List<ViewCases.Case> cases = new ArrayList<>(ViewCases.written());
    cases.addAll(FunctionCases.all(SqlDialect.SQLSERVER));
    cases.add(new ViewCases.Case("bracket", "", "", " select ID as `a]b` from staff", List.of()));
    projects.add(ViewCases.project(folder.resolve("cases"), cases));
    List<String> command = new ArrayList<>(List.of(CHECK.toString()));
    for (Path project : projects) {
      Path out = folder.resolve("generated").resolve(project.getFileName());
      List<String> words = new ArrayList<>(List.of("generate", "--out", out.toString()));
      if (project.endsWith("pension-takeover")) {
        words.addAll(List.of("--with", EXAMPLES.resolve("pension").toString()));
      }
      Ran ran = Ran.command(project, words, 1, folder.resolve("none"));
      assertEquals(0, ran.status(), ran.printed());
      list(out.resolve("sql/sqlserver")).forEach(script -> command.add(script.toString()));
    }
    Path bad = folder.resolve("bad.sql");
    Files.writeString(
        bad,
        Files.readString(folder.resolve("generated/views/sql/sqlserver/old.sql"))
            .replace("[fees].[RATE]", "[fees].[RAET]"));
    command.add(bad.toString());

    Process check = new ProcessBuilder(command).redirectErrorStream(true).start();
    List<String> findings = check.inputReader().lines().toList();

    assertEquals(1, check.waitFor());
    assertFalse(findings.isEmpty());
    assertEquals(
        List.of(),
        findings.stream()
            .filter(line -> !line.startsWith(bad + ":") || !line.contains("RAET"))
            .toList());
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    }
  }

  /** This and the next are difference 18 of {@code docs/sql-server.md}. */
  @Test
  void namesThatAreTooLongAreShortenedAndStayApart() {
    String one = SqlServerNames.quoted("x".repeat(128) + "1");
    assertEquals(128 + "[]".length(), one.length());
    assertNotEquals(one, SqlServerNames.quoted("x".repeat(128) + "2"));
  }

  @ParameterizedTest
  @CsvSource({
    "1023, boolean, ''",
    "1024, boolean, 'wide needs a table of 1025 columns, and SQL Server allows 1024'",
    "400, decimal(38), ''",
    "500, decimal(38), 'a row of wide can take 8612 bytes, and SQL Server allows 8060'"
  })
  void aTableThatIsTooWideIsAModelError(int columns, String type, String message) {
    String map =
        """
        target map New {}
        database Stage { url env "STAGE" }
        source map Old for New { table wide from "wide.csv" { %s } }
        job Trial { run Old  export database Stage }
        """
            .formatted(
                IntStream.range(0, columns)
                    .mapToObj(i -> "C" + i + ": " + type)
                    .collect(Collectors.joining("\n")));
    assertEquals(
        message,
        new Workspace(Map.of("map.mw", map))
            .check().stream()
                .filter(finding -> finding.code() == Code.SQL_SERVER)
                .map(finding -> finding.message())
                .collect(Collectors.joining()));
  }
}
