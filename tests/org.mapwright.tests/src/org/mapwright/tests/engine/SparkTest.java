package org.mapwright.tests.engine;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mapwright.language.analysis.SqlDialect;

/**
 * Runs projects on Spark, which is fetched for it, and holds all their files to those of a local
 * run. It takes some minutes.
 */
@EnabledIfEnvironmentVariable(named = "MAPWRIGHT_TEST_SPARK", matches = ".+")
class SparkTest {
  private static final Path ROOT = Path.of(requireNonNull(System.getProperty("mapwright.root")));

  /** So small that a few rows make many tasks. */
  private static final String SMALL_SHARDS = "--spark=spark.mapwright.shardSize=";

  private Path project = Path.of("");

  @BeforeEach
  void workInAFolder(@TempDir Path folder) {
    project = folder.resolve("project");
  }

  @Test
  void everyViewCaseGivesTheLocalBytes() throws Exception {
    assertCasesAsLocal(ViewCases.written());
  }

  @Test
  void everyFunctionGivesTheLocalBytes() throws Exception {
    assertCasesAsLocal(FunctionCases.all(SqlDialect.SPARK));
  }

  private void assertCasesAsLocal(List<ViewCases.Case> cases) throws Exception {
    ViewCases.project(project, cases);
    Ran spark = ended(start(List.of("run")));
    assertTrue(spark.files().size() > cases.size(), spark.printed());
    assertAsLocal(List.of("run"), spark);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "constraints",
        "hierarchy",
        "views --set since=2023-01-01",
        "values --set skim=0.01",
        "rules --language de",
        "rules --set strict=true --language fr",
        "files Delimited",
        "files Xml",
        "untidy Described",
        "untidy Changed"
      })
  void aRunCaseGivesTheLocalBytesOrTheLocalError(String caseAndOptions) throws Exception {
    List<String> words = new ArrayList<>(List.of(caseAndOptions.split(" ")));
    Ran.copy(Ran.CASES.resolve(words.set(0, "run")), project);
    assertAsLocal(words, ended(start(words, SMALL_SHARDS + "150")));
  }

  @Test
  void aJoinThatRepeatsRowsIsReported() throws Exception {
    Ran.write(
        project,
        Map.of(
            "map.mw",
                """
        target map New { structure line { id: integer  name: text } }
        source map Old for New {
          table orders from "orders.csv" { ID: integer  WHO: text }
          table people from "people_*.csv" { WHO: text  NAME: text }
        }
        job Lines { run Old  deliver line from orders o join people p on p.WHO = o.WHO { id = ID  name = NAME } }
        """,
            "in/orders.csv", "ID,WHO\n1,a\n2,b\n3,c\n4,b\n",
            "in/people_1.csv", "WHO,NAME\na,Ann\nb,Bo\n",
            "in/people_2.csv", "WHO,NAME\nb,Bea\n"));
    Ran spark = ended(start(List.of("run"), SMALL_SHARDS + "10"));
    assertAsLocal(List.of("run"), spark);
    assertTrue(spark.file("events.csv").contains("JOIN_MULTIPLIES"));
  }

  @Test
  void theBankIsRightOnSeparateExecutorsOfWhichOneIsKilled() throws Exception {
    Ran.copy(ROOT.resolve("examples/bank"), project);
    Process run =
        start(
            List.of("run"),
            SMALL_SHARDS + "20k",
            "--spark=spark.master=local-cluster[2,1,1024]",
            "--spark=spark.log.level=WARN");
    try {
      // The accounts are being mapped: the executors hold dealt rows, and the customers' keys and
      // fates.
      while (run.isAlive() && !hasWritten("mapped-0-1-0-3")) {
        run.waitFor(20, TimeUnit.MILLISECONDS);
      }
      List<ProcessHandle> executors =
          run.descendants()
              .filter(
                  process ->
                      process
                          .info()
                          .commandLine()
                          .orElse("")
                          .contains("CoarseGrainedExecutorBackend"))
              .toList();
      assertEquals(2, executors.size(), printed());
      assertTrue(executors.get(0).destroyForcibly());
      Ran spark = ended(run);
      assertTrue(spark.printed().contains("Lost executor"), spark.printed());
      assertAsLocal(List.of("run"), spark);
    } finally {
      run.destroy();
    }
  }

  private boolean hasWritten(String part) throws IOException {
    Path out = project.resolve("spark");
    try (Stream<Path> entries = Files.isDirectory(out) ? Files.list(out) : Stream.empty()) {
      return entries.anyMatch(state -> Files.exists(state.resolve("work").resolve(part)));
    }
  }

  private Process start(List<String> words, String... options) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                ROOT.resolve("bundles/org.mapwright.cli/target/dist/bin/mapwright").toString(),
                "run",
                project.toString()));
    command.addAll(words.subList(1, words.size()));
    command.addAll(List.of("--engine=spark", "--threads=2", "--out=" + project.resolve("spark")));
    command.addAll(List.of(options));
    return new ProcessBuilder(command)
        .redirectErrorStream(true)
        .redirectOutput(project.resolveSibling("printed").toFile())
        .start();
  }

  private String printed() throws IOException {
    return Files.readString(project.resolveSibling("printed")).replace(project + "/", "");
  }

  private Ran ended(Process run) throws IOException, InterruptedException {
    int status = run.waitFor();
    return new Ran(status, printed(), Ran.filesIn(project.resolve("spark")));
  }

  private void assertAsLocal(List<String> words, Ran spark) throws IOException {
    Ran local = Ran.command(project, words, 2, project.resolve("local"));
    assertEquals(local.status(), spark.status(), spark.printed());
    assertTrue(
        local.status() == 2
            ? spark.printed().endsWith(local.printed())
            : spark.printed().contains("Job "),
        local.printed() + spark.printed());
    assertEquals(local.files().keySet(), spark.files().keySet());
    assertAll(
        local.files().keySet().stream()
            .map(
                file ->
                    () ->
                        assertIterableEquals(
                            List.of(local.file(file).split("\n", -1)),
                            List.of(spark.file(file).split("\n", -1)),
                            file)));
  }
}
