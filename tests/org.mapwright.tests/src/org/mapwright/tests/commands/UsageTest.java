package org.mapwright.tests.commands;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageTest extends OnStarter {
  @Test
  void theManualHasEveryCommandAndOptionThatTheHelpLists() throws IOException {
    String manual = Files.readString(Invocation.ROOT.resolve("docs/commands.md"));
    String help = mapwright("--help").exits(0).prints("Exit status").out();
    List<String> commands = find("(?m)(?<=^  )[a-z]+", help);
    assertTrue(commands.containsAll(List.of("init", "check", "run")), help);
    for (String command : commands) {
      assertTrue(manual.contains("mapwright " + command), command);
      String own =
          mapwright(command, "--help").exits(0).prints("Usage: mapwright " + command).out();
      find("--[a-z]+", own).forEach(option -> assertTrue(manual.contains(option), option));
    }
  }

  private static List<String> find(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(MatchResult::group).toList();
  }

  @Test
  void noArgumentsGiveTheHelp() {
    assertEquals(mapwright("--help"), mapwright());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          chek PROJECT                        | mapwright check
          check                               | Missing required parameter: 'PROJECT'
          check PROJECT --stirct              | Unknown option: '--stirct'
          check PROJECT --format yaml         | 'yaml'
          generate PROJECT                    | --out
          run PROJECT --threads 0             | --threads takes a number from 1 up
          run PROJECT --threads many          | 'many'
          run PROJECT --memory 100m           | --memory takes a size of 256m or more
          run PROJECT --memory lots           | --memory takes a size
          run PROJECT --set cutover           | NAME=VALUE
          run PROJECT --set cutover=1         | there is no parameter cutover
          run PROJECT --language tlh          | choose one of de, en
          run PROJECT --in no/such/folder     | the input folder is not there
          run PROJECT Final                   | there is no job Final; the project has Trial
          test PROJECT --only nothing         | no test has "nothing" in its title
          explain PROJECT Order 1             | Order is not a root object
          explain PROJECT Customer 417        | has the key 417
          init PROJECT                        | is there already
          """)
  void aBadCommandLineIsRefusedWithItsReason(String line, String reason) {
    mapwright(
            Stream.of(line.split(" "))
                .map(word -> word.equals("PROJECT") ? project : word)
                .toArray())
        .refuses(reason);
    assertFalse(Files.exists(out));
  }

  @Test
  void whatIsNoProjectIsRefused() throws IOException {
    mapwright("check", project.resolve("jobs.mw")).refuses("is not a folder");
    mapwright("check", project.resolve("in")).refuses("has no .mw files");
    Files.write(project.resolve("latin.mw"), new byte[] {'/', '/', (byte) 0xE4});
    mapwright("check", project).refuses("latin.mw is not UTF-8");
  }

  @Test
  void onlyDebugShowsAStackTrace() {
    mapwright("run", project, "Final").refuses("no job");
    mapwright("run", project, "Final", "--debug")
        .exits(2)
        .complains("no job", "\tat org.mapwright.");
    mapwright("--debug", "run", project, "Final").exits(2).complains("\tat org.mapwright.");
  }

  @Test
  void initKeepsTheReadmeOfANewRepository() throws IOException {
    Path repository = Files.createDirectory(folder.resolve("repository"));
    Files.writeString(repository.resolve("README.md"), "Ours");
    mapwright("init", repository).exits(0);
    assertEquals("Ours", Files.readString(repository.resolve("README.md")));
    assertTrue(Files.exists(repository.resolve("target.mw")));
  }
}
