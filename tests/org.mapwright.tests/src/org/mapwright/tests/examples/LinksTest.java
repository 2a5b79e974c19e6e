package org.mapwright.tests.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LinksTest {
  private static final Path README = CommandLine.ROOT.resolve("README.md");
  private static final Pattern LINK = Pattern.compile("\\]\\((?!https?:)([^)\\s]+)\\)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.+)");

  private static List<Path> pagesIn(String folder) throws IOException {
    try (Stream<Path> files = Files.walk(CommandLine.ROOT.resolve(folder), 2)) {
      return files.filter(file -> file.toString().endsWith(".md")).sorted().toList();
    }
  }

  private static List<String> find(Pattern pattern, Path page) throws IOException {
    String prose = Files.readString(page).replaceAll("(?ms)^```.*?^```", "");
    return pattern.matcher(prose).results().map(found -> found.group(1)).toList();
  }

  private static String anchor(String heading) {
    return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
  }

  private static boolean resolves(Path page, String link) throws IOException {
    String[] parts = link.split("#", 2);
    Path file = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
    return Files.exists(file)
        && (parts.length == 1
            || find(HEADING, file).stream().map(LinksTest::anchor).anyMatch(parts[1]::equals));
  }

  @Test
  void everyLinkLeadsToAFileAndAHeading() throws IOException {
    List<Path> pages = new ArrayList<>(pagesIn("docs"));
    pages.addAll(pagesIn("examples"));
    pages.add(README);
    List<String> broken = new ArrayList<>();
    for (Path page : pages) {
      for (String link : find(LINK, page)) {
        if (!resolves(page, link)) {
          broken.add(CommandLine.ROOT.relativize(page) + ": " + link);
        }
      }
    }
    assertEquals(List.of(), broken);
  }

  @Test
  void theReadmeLeadsToEveryPage() throws IOException {
    List<String> linked = find(LINK, README).stream().map(it -> it.replaceAll("#.*", "")).toList();
    for (Path page : pagesIn("docs")) {
      assertTrue(linked.contains("docs/" + page.getFileName()), page.toString());
    }
  }
}
