package org.mapwright.tests.examples;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mapwright.runtime.value.Fault;

class ManualTest {
  private static final Path DOCS = CommandLine.ROOT.resolve("docs");
  private static final List<String> PAGES = List.of("language", "target-map", "source-map");

  /** A code block's language, and after it a file's path or the kind of map that it is part of. */
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+) ?(\\S*)\n(.*?)^```");

  private static final Map<String, String> MAPS =
      Map.of(
          "target",
          "target map Shop {\n%s}",
          "source",
          "source map Legacy for Shop {\n%s}",
          "",
          "%s");

  @Test
  void theCodeBlocksAreOneProjectWhoseTestsPass(@TempDir Path project) throws IOException {
    for (String page : PAGES) {
      String text = Files.readString(DOCS.resolve(page + ".md"));
      List<MatchResult> blocks = BLOCK.matcher(text).results().toList();
      assertFalse(blocks.isEmpty(), page);
      for (MatchResult block : blocks) {
        boolean map = block.group(1).equals("mw");
        long line = text.substring(0, block.end(2)).lines().count();
        Path file = project.resolve(map ? page + "-" + line + ".mw" : block.group(2));
        Files.createDirectories(requireNonNull(file.getParent()));
        Files.writeString(
            file,
            map
                ? requireNonNull(MAPS.get(block.group(2))).formatted(block.group(3))
                : block.group(3));
      }
    }
    CommandLine.succeed("test", project);
  }

  @Test
  void everySystemEventIsInTheManual() throws IOException {
    String page = Files.readString(DOCS.resolve("language.md"));
    for (Fault fault : Fault.values()) {
      assertTrue(page.contains("`" + fault + "`"), fault.name());
    }
  }

  @Test
  void theFunctionsPageSaysWhatTheLibraryDeclares() throws IOException {
    Path page = DOCS.resolve("functions.md");
    if (Boolean.getBoolean("mapwright.rewrite")) {
      Files.writeString(page, FunctionsPage.text());
    }
    assertEquals(
        FunctionsPage.text(),
        Files.readString(page),
        "run this test with -Dmapwright.rewrite=true");
  }
}
