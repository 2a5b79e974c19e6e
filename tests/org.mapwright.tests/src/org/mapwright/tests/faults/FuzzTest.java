package org.mapwright.tests.faults;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.ROOT;
import static org.mapwright.tests.commands.Invocation.mapwright;

import com.google.common.base.Ascii;
import com.google.common.base.Throwables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mapwright.language.Workspace;
import org.mapwright.language.format.MapFormatter;
import org.mapwright.project.ProjectFiles;
import org.mapwright.runtime.library.Patterns;
import org.mapwright.runtime.output.Folders;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;
import org.mapwright.tests.commands.Invocation;
import org.mapwright.tests.commands.OnStarter;

/** No damage to a file makes a parser crash or hang: there is a result, or a reason. */
class FuzzTest {
  private static final int ROUNDS = Integer.getInteger("mapwright.fuzz", 4);
  private static final int FIRST_SEED = Integer.getInteger("mapwright.seed", 0);
  private static final Path CASES = ROOT.resolve("tests/org.mapwright.tests/cases");

  /** Only tells a hang from work. */
  private static final Duration HANG = Duration.ofMinutes(1);

  @TempDir Path folder;

  @FunctionalInterface
  private interface Trial {
    void run(Damage damage) throws IOException;
  }

  /** Goes on after a failure, and names one seed for each kind. */
  private static void fuzz(int rounds, Trial trial) {
    Map<String, String> failures = new TreeMap<>();
    for (int seed = FIRST_SEED; seed < FIRST_SEED + rounds; seed++) {
      Damage damage = new Damage(seed);
      try {
        assertTimeoutPreemptively(HANG, () -> trial.run(damage));
      } catch (Exception | AssertionError | StackOverflowError e) {
        String trace = Throwables.getStackTraceAsString(e);
        String place =
            trace
                .lines()
                .filter(line -> line.matches("\tat org.mapwright.(?!tests).*"))
                .findFirst()
                .orElse("");
        failures.putIfAbsent(
            place, "seed " + seed + ": " + Ascii.truncate(e.toString(), 400, "...") + "\n" + place);
      }
    }
    assertEquals("", String.join("\n", failures.values()));
  }

  private static Invocation survives(Object... arguments) {
    Invocation done =
        mapwright(Stream.concat(Stream.of(arguments), Stream.of("--debug")).toArray());
    String message =
        done.err()
            .lines()
            .takeWhile(line -> line.startsWith("error: "))
            .collect(Collectors.joining("\n"));
    assertFalse(message.matches("(?s).*(has a fault|out of memory|Exception).*"), done.err());
    assertTrue(done.status() < 2 || !message.isEmpty(), done.err());
    return done;
  }

  /** A project of what {@code import} prints must at least parse. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "import/shop.sql",
        "import/account.cpy",
        "import/order.xsd",
        "readers/in/plain.csv",
        "readers/in/tree.xml",
        "readers/in/objects.jsonl",
        "../../../../examples/subsidiaries/in/ventes_ch.xlsx"
      })
  void aDamagedFileIsImportedOrRefused(String name) throws IOException {
    Path sound = CASES.resolve("fuzz").resolve(name);
    assertFalse(survives("import", sound).out().isEmpty());
    fuzz(
        4 * ROUNDS,
        damage -> {
          Path file = Files.write(folder.resolve(sound.getFileName()), damage.to(sound));
          String text = survives("import", file).out();
          assertEquals(List.of(), new Workspace(Map.of("imported.mw", text)).syntaxErrors());
        });
  }

  @ParameterizedTest
  @CsvSource({
    "tests/org.mapwright.tests/cases/fuzz/readers, in",
    "examples/subsidiaries, in",
    "examples/subsidiaries, descriptors"
  })
  void aRunOnADamagedFileReconcilesOrIsRefused(String name, String part) throws IOException {
    Path project = Files.createDirectory(folder.resolve("project"));
    for (Path entry : OnStarter.list(ROOT.resolve(name))) {
      if (!entry.endsWith("runs") && !entry.endsWith("out")) {
        OnStarter.copyTree(entry, project.resolve(entry.getFileName()));
      }
    }
    survives("run", project).prints("delivered");
    fuzz(
        2 * ROUNDS,
        damage -> {
          Path file = damage.pick(OnStarter.list(project.resolve(part)));
          byte[] sound = Files.readAllBytes(file);
          try {
            Files.write(file, damage.to(file));
            Folders.delete(project.resolve("runs"));
            Invocation ran = survives("run", project);
            assertFalse((ran.out() + ran.err()).contains("does not reconcile"), ran.out());
          } finally {
            Files.write(file, sound);
          }
        });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"tests/org.mapwright.tests/cases/checks/sound/bank", "examples/conversion"})
  void aDamagedMapIsCheckedAndItsFormatIsStable(String name) throws IOException {
    Map<String, String> sound = ProjectFiles.read(ROOT.resolve(name), List.of()).maps();
    fuzz(
        2 * ROUNDS,
        damage -> {
          Map<String, String> maps = new TreeMap<>(sound);
          String file = damage.pick(List.copyOf(maps.keySet()));
          maps.put(file, damage.to(maps.get(file)));
          Workspace workspace = new Workspace(maps);
          List<String> findings = codes(workspace);
          if (workspace.syntaxErrors().isEmpty()) {
            maps.put(file, MapFormatter.format(workspace.files().get(file)));
            Workspace formatted = new Workspace(maps);
            assertEquals(List.of(), formatted.syntaxErrors());
            assertEquals(maps.get(file), MapFormatter.format(formatted.files().get(file)));
            assertEquals(findings, codes(formatted));
          }
        });
  }

  @Test
  void groupsThatEachUseTheNextTwiceAreImported() throws IOException {
    String group =
        "<group name='g%d'><sequence><group ref='t:g%2$d'/><group ref='t:g%2$d'/></sequence></group>";
    Path file =
        Files.writeString(
            folder.resolve("doubling.xsd"),
            """
      <schema xmlns="http://www.w3.org/2001/XMLSchema" xmlns:t="u" targetNamespace="u">
        <element name="root"><complexType><group ref="t:g0"/></complexType></element>
        %s
        <group name="g40"><sequence><element name="leaf" type="string"/></sequence></group>
      </schema>
      """
                .formatted(
                    IntStream.range(0, 40)
                        .mapToObj(n -> group.formatted(n, n + 1))
                        .collect(Collectors.joining())));
    assertTimeoutPreemptively(
        HANG, () -> survives("import", file).exits(0).prints("structure leaf"));
  }

  private static List<String> codes(Workspace workspace) {
    return workspace.check().stream().map(finding -> finding.code().word()).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      DECIMAL   | #,##0.00                  | -1,234.50
      DECIMAL   | sapGerFloat               | 1.234,56-
      DECIMAL   | ~~                        | 12.5e3
      INTEGER   | #'##0                     | 1'234
      DATE      | dd.MM.yyyy                | 29.02.2024
      DATE      | d MMM yy                  | 1 Feb 24
      TIMESTAMP | yyyy-MM-dd'T'HH:mm:ss.SSS | 2024-03-31T02:30:00.123
      TIMESTAMP | ~~                        | 2024-03-31 02:30:00
      BOOLEAN   | Y/N                       | Y
      TEXT      | (?i)[A-Z]{2,3}(-\\d+)?    | de-12
      """)
  void aDamagedFormatIsRefusedOrReadsAnyCell(Kind kind, String pattern, String cell) {
    fuzz(
        40 * ROUNDS,
        damage -> {
          Format format;
          try {
            format = Format.of(kind, damage.pick(List.of(pattern, damage.to(pattern))));
          } catch (IllegalArgumentException refused) {
            assertFalse(refused instanceof NumberFormatException || refused.getMessage().isBlank());
            return;
          }
          try {
            Values.text(format.read(damage.pick(List.of(cell, damage.to(cell)))));
          } catch (Failure event) {
            assertFalse(event.describe("cell").isBlank());
          }
        });
  }

  @Test
  void aDamagedRegularExpressionGivesAValueOrAnEvent() {
    fuzz(
        100 * ROUNDS,
        damage -> {
          String regex = damage.to("^(?i:(a|bc){1,3})[^\\d\\p{L}x-z]*?(?P<n>\\w+)\\b.\\Q*\\E$");
          try {
            Patterns.rewriteMatches(damage.to("abc--word 1*"), regex, damage.to("$1 $$ $2"));
          } catch (Failure event) {
            assertFalse(event.describe("cell").isBlank());
          }
        });
  }
}
