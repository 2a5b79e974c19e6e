package org.mapwright.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.mapwright.language.Words;

class TextMateGrammarTest {
  @Test
  void itsKeywordsAreThoseOfTheLanguage() throws IOException {
    Path file =
        Path.of(
            System.getProperty("mapwright.root"),
            "releng/editors/vscode/mapwright.tmLanguage.json");
    JsonObject rules =
        JsonParser.parseString(Files.readString(file))
            .getAsJsonObject()
            .getAsJsonObject("repository");
    Set<String> listed = new TreeSet<>();
    for (String rule : List.of("status", "literal", "reserved", "keyword")) {
      String pattern = rules.getAsJsonObject(rule).get("match").getAsString();
      Pattern.compile("\\(([a-z@|]+)\\)")
          .matcher(pattern)
          .results()
          .forEach(group -> listed.addAll(List.of(group.group(1).split("\\|"))));
    }
    assertEquals(
        Words.keywords().stream()
            .filter(word -> word.matches("@?[a-z]+"))
            .collect(Collectors.toCollection(TreeSet::new)),
        listed);
  }
}
