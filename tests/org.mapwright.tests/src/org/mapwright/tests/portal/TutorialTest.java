package org.mapwright.tests.portal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mapwright.portal.Portal;
import org.mapwright.portal.Settings;
import org.mapwright.runtime.director.Budget;

/** Does what docs/tutorial.md says, from the page's own text. */
class TutorialTest {
  private static final String PROJECT = "club";

  /** A code block's language, the file that it is to be saved as, and its text. */
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+) ?(\\S*)\n(.*?)^```");

  private static final Pattern COMMAND =
      Pattern.compile("mapwright (.*?)(?: > (\\S+))?(?: +# exits with (\\d))?\n((?s).*)");

  @TempDir Path folder;
  private String key = "";
  private String lastPrinted = "";

  @Test
  void eachCommandPrintsWhatThePageShowsAndTheRunEndsUpSigned() throws IOException {
    String page = Files.readString(OnPortal.ROOT.resolve("docs/tutorial.md"));
    for (MatchResult block : BLOCK.matcher(page).results().toList()) {
      if (block.group(1).equals("console")) {
        for (String step : block.group(3).substring(2).split("(?m)^\\$ ", -1)) {
          carryOut(step);
        }
      } else {
        Path file = folder.resolve(block.group(2));
        Files.createDirectories(file.getParent());
        Files.writeString(file, block.group(3));
      }
    }
    assertTrue(lastPrinted.contains("The evidence is intact."), lastPrinted);
  }

  private void carryOut(String step) throws IOException {
    Matcher command = COMMAND.matcher(step);
    assertTrue(command.matches(), step);
    if (command.group(1).equals("portal " + PROJECT)) {
      signOff();
      return;
    }
    OnPortal.Printed printed =
        OnPortal.mapwright(Stream.of(command.group(1).split(" ")).map(this::argument).toArray());
    lastPrinted = printed.text().replace(folder + "/", "");
    int status = command.group(3) == null ? 0 : Integer.parseInt(command.group(3));
    assertEquals(status, printed.status(), step + lastPrinted);
    if (command.group(2) == null) {
      assertTrue(
          lastPrinted.matches(pattern(command.group(4))), step + "\nprinted\n" + lastPrinted);
    } else {
      Files.writeString(folder.resolve(command.group(2)), printed.text());
    }
  }

  private Object argument(String word) {
    if (word.startsWith(PROJECT)) {
      return folder.resolve(word);
    }
    return word.equals("KEY") ? key : word;
  }

  /** Three dots stand for any lines, or within a line for any part of it. */
  private static String pattern(String shown) {
    return shown
        .lines()
        .map(
            line ->
                line.equals("...")
                    ? "(?:.*\n)*"
                    : Pattern.quote(line).replace("...", "\\E.*\\Q") + "\n")
        .collect(Collectors.joining());
  }

  /** The steps in the browser. */
  private void signOff() throws IOException {
    Path project = folder.resolve(PROJECT);
    Settings settings =
        Settings.standard(project, List.of(), "127.0.0.1", 0, null, 1, Budget.defaults());
    try (Portal portal = new Portal(settings, Assertions::fail)) {
      Client browser =
          new Client("http://127.0.0.1:" + portal.port())
              .accept(portal.link(null).orElseThrow(), "ada");
      String run = "/runs/" + browser.open("/runs").find("href=\"/runs/(\\d[\\w-]+)\"");
      browser.open(run).says("Sign this run off", "Approve", "Download the evidence");
      key =
          browser
              .submit(run + "/sign-off", "capacity", "Treasury", "verdict", "approve")
              .find("--key (\\w+)");
      Files.write(project.resolve("evidence.zip"), browser.get(run + "/evidence").is(200).bytes());
    }
  }
}
