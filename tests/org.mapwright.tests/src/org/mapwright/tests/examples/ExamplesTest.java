package org.mapwright.tests.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.examples.CommandLine.copy;
import static org.mapwright.tests.examples.CommandLine.succeed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mapwright.language.Workspace;
import org.mapwright.model.Job;
import org.mapwright.project.ProjectFiles;

class ExamplesTest {
  /** The examples that have only a published map, and the example with the whole of it. */
  private static final Map<String, String> BUILDS_ON = Map.of("pension-takeover", "pension");

  private Path folder;

  @BeforeEach
  void workInAFolderWithASpace(@TempDir Path temporary) {
    folder = temporary.resolve("my projects");
  }

  static List<String> examples() throws IOException {
    try (Stream<Path> entries = Files.list(CommandLine.EXAMPLES)) {
      return entries
          .filter(Files::isDirectory)
          .map(entry -> entry.getFileName().toString())
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("examples")
  void anExampleIsSoundAndItsJobsSucceed(String example) throws IOException {
    Path project = copy(example, folder);
    String base = BUILDS_ON.get(example);
    assertExemplary(project, base == null ? List.of() : List.of("--with", copy(base, folder)));
  }

  @Test
  void theProjectThatInitWritesIsSoundAndItsJobsSucceed() {
    Path project = folder.resolve("first");
    succeed("init", project);
    assertExemplary(project, List.of());
  }

  private static void assertExemplary(Path project, List<Object> options) {
    assertTrue(Files.exists(project.resolve("README.md")));
    succeed("check", "--strict", project);
    succeed("format", "--check", project);
    succeed(with(options, "test", project));
    List<Job> jobs =
        new Workspace(ProjectFiles.read(project, List.of()).maps()).analysis().maps().jobs();
    assertFalse(jobs.isEmpty());
    jobs.forEach(job -> succeed(with(options, "run", project, job.getName())));
  }

  private static Object[] with(List<Object> options, Object... arguments) {
    return Stream.concat(Stream.of(arguments), options.stream()).toArray();
  }

  @Test
  void thePublishedMapAndItsCopyAreCurrent() throws IOException {
    Path pension = copy("pension", folder);
    succeed("publish", "--check", pension);
    assertEquals(
        Files.readString(pension.resolve("published/Pensions.mw")),
        Files.readString(CommandLine.EXAMPLES.resolve("pension-takeover/Pensions.mw")));
  }

  @Test
  void threeSourcesFillOnePensionScheme() throws IOException {
    Path pension = copy("pension", folder);
    Path takeover = copy("pension-takeover", folder);
    succeed("run", pension, "AtlasRehearsal");
    succeed("run", pension, "BorealRehearsal");
    succeed("run", takeover, "--with", pension);

    Path atlas = pension.resolve("out/atlas");
    // The canteens' row stands before those of their owner and of its owner.
    assertRows(
        atlas,
        "employer",
        "100,Aire Canteens,102,101",
        "101,Aire Holdings,,101",
        "102,Aire Textiles,101,101");
    // 40000.2 * 1.225 = 49000.245 and 3150.25 * 2.5 = 7875.625 round to the even cent.
    assertRows(
        atlas,
        "member",
        "5000001,102,QQ100001A,Ashcraft,Mary,A261,1960-04-05,ACTIVE,2025-04-05,79001.49",
        "5000002,102,QQ100002B,O'Neil,Sean,O540,1985-07-01,ACTIVE,2053-07-01,7875.62",
        "5000003,102,QQ100003C,Patel,Asha,P340,1972-02-29,DEFERRED,2039-02-28,8200.00",
        "5000004,100,TN140399F,Lloyd,Carys,L300,1999-03-14,ACTIVE,2067-03-14,295.00");
    // The two rejected members do not count. O'Neil is a day short of 40, so he pays 8%.
    assertRows(
        atlas,
        "opening_statement",
        "100,2025-06-30,1,1,295.00,147.33",
        "101,2025-06-30,0,0,0.00,0.00",
        "102,2025-06-30,3,2,95077.11,708.33");
    assertRows(
        atlas,
        "nominee",
        "5000001,1,John Ashcraft,75.00",
        "5000001,2,Peter Ashcraft,25.00",
        "5000002,1,Orla O'Neil,60.00",
        "5000003,1,Ravi Patel,100.00");

    // Atlas took six numbers, as rejected members keep theirs.
    Path boreal = pension.resolve("out/boreal");
    assertRows(
        boreal,
        "holding",
        "5000007,BONDS,500.0000,1.2250,612.50",
        "5000007,EQUITY,1172.5000,2.5000,2931.25",
        "5000008,BONDS,502.0833,1.2250,615.05",
        "5000009,BONDS,80.0000,1.2250,98.00");
    assertRows(
        boreal,
        "contribution",
        "5000007,1,2024-12-31,2024/25,2890.00,2890.00",
        "5000007,2,2025-04-30,2025/26,425.00,3315.00",
        "5000008,1,2025-01-31,2024/25,600.00,600.00",
        "5000009,1,2021-09-30,2021/22,88.00,88.00");
    // Weiß turns 55 on the day of the cutover.
    assertRows(
        boreal,
        "contribution_plan",
        "5000007,51000.00,10.00,425.00",
        "5000008,61206.00,12.50,637.56");

    // 4200 * 2.5 + 1000 * 1.225 + 9640 * 1.225, and 610.4 * 2.5.
    assertRows(
        takeover.resolve("out"),
        "opening_statement",
        "104,2025-06-30,2,1,23534.00,300.00",
        "105,2025-06-30,1,1,1526.00,182.00");
  }

  private static void assertRows(Path output, String structure, String... rows) throws IOException {
    List<String> lines = Files.readAllLines(output.resolve(structure + ".csv"));
    assertEquals(List.of(rows), lines.subList(1, lines.size()), structure);
  }
}
