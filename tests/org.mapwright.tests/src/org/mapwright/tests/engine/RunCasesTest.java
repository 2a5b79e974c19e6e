package org.mapwright.tests.engine;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays the {@link Script} of each folder of {@code cases/runs}. */
class RunCasesTest {
  static List<String> cases() throws IOException {
    try (Stream<Path> folders = Files.list(Ran.CASES)) {
      return folders.map(folder -> folder.getFileName().toString()).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("cases")
  void aProjectGivesWhatIsExpectedWhateverTheThreadsTheLocaleAndTheZone(
      String name, @TempDir Path work) throws IOException {
    Script script = Script.read(Ran.CASES.resolve(name).resolve("expected.txt"));
    assertFalse(script.commands().isEmpty());
    List<Ran> alone = play(name, script, work.resolve("one"), 1, "de-DE", "Europe/Berlin");
    assertAll(
        IntStream.range(0, alone.size())
            .boxed()
            .flatMap(i -> checks(script.commands().get(i), alone.get(i))));
    List<Ran> together = play(name, script, work.resolve("three"), 3, "tr-TR", "Pacific/Apia");
    assertEquals(
        alone.stream().map(Ran::status).toList(), together.stream().map(Ran::status).toList());
    assertEquals(
        alone.stream().map(Ran::files).toList(), together.stream().map(Ran::files).toList());
  }

  private static List<Ran> play(
      String name, Script script, Path project, int threads, String locale, String zone)
      throws IOException {
    Ran.copy(Ran.CASES.resolve(name), project);
    Locale ownLocale = Locale.getDefault();
    TimeZone ownZone = TimeZone.getDefault();
    Locale.setDefault(Locale.forLanguageTag(locale));
    TimeZone.setDefault(TimeZone.getTimeZone(zone));
    try {
      List<Ran> runs = new ArrayList<>();
      for (Script.Command command : script.commands()) {
        runs.add(
            Ran.command(project, command.words(), threads, project.resolve("out" + runs.size())));
      }
      return runs;
    } finally {
      Locale.setDefault(ownLocale);
      TimeZone.setDefault(ownZone);
    }
  }

  private static Stream<Executable> checks(Script.Command command, Ran ran) {
    String title = String.join(" ", command.words());
    if (ran.status() != command.status()) {
      return Stream.of(
          () -> assertEquals(command.status(), ran.status(), title + "\n" + ran.printed()));
    }
    return command.expectations().stream()
        .map(expected -> () -> check(expected, ran, title + ": " + expected.subject()));
  }

  private static void check(Script.Expectation expected, Ran ran, String title) {
    if (expected.sign().matches("[>!]")) {
      assertEquals(
          expected.sign().equals(">"),
          ran.printed().contains(expected.subject()),
          title + "\n" + ran.printed());
    } else if (expected.subject().equals("no output")) {
      assertEquals(Map.of(), ran.files(), title);
    } else {
      String[] parts = expected.subject().split(": ", 2);
      List<String> actual =
          parts.length == 1
              ? ran.file(parts[0]).lines().toList()
              : ran.columns(parts[0], parts[1].split(","));
      assertEquals(String.join("\n", expected.lines()), String.join("\n", actual), title);
    }
  }
}
