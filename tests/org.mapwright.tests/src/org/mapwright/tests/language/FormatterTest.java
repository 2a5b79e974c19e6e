package org.mapwright.tests.language;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.junit.jupiter.api.Test;

class FormatterTest {
  private static final List<String> GAPS =
      List.of(
          " ",
          " ",
          " ",
          "   ",
          "\t",
          "\n",
          "\n\n\n",
          " // note\n",
          " /* note */ ",
          "\n/*\n * note\n*/");

  private static String read(String name) throws IOException {
    return Files.readString(Cases.FOLDER.resolve("format").resolve(name));
  }

  @Test
  void anUntidyFileBecomesTheTidyOne() throws IOException {
    assertEquals(read("tidy.mw"), Cases.format(read("untidy.mw")));
  }

  @Test
  void windowsLineEndingsAreKept() throws IOException {
    assertEquals(
        read("tidy.mw").replace("\n", "\r\n"),
        Cases.format(read("untidy.mw").replace("\n", "\r\n")));
  }

  @Test
  void everyConstructFindsItsIndentAgain() throws IOException {
    for (String text : Cases.bank().values()) {
      assertEquals(text, Cases.format(text.replaceAll("(?m)^ +", "").strip()));
    }
  }

  @Test
  void aFileWithNoMapKeepsItsComments() {
    assertEquals("", Cases.format(" \n\n"));
    assertEquals("// later\n", Cases.format("\n  // later  "));
  }

  @Test
  void aFileWithASyntaxErrorIsRefused() {
    assertThrows(IllegalArgumentException.class, () -> Cases.format("target map {"));
  }

  @Test
  void anyLayoutKeepsItsTokensAndIsFormattedInOnePass() throws IOException {
    Random random = new Random(1);
    for (String text : Cases.bank().values()) {
      for (int round = 0; round < 20; round++) {
        String scattered = scatter(text, random, round + 1);
        String formatted = Cases.format(scattered);
        assertEquals(Cases.tokens(scattered), Cases.tokens(formatted));
        assertEquals(formatted, Cases.format(formatted));
      }
    }
  }

  private static String scatter(String text, Random random, int rarity) {
    StringBuilder scattered = new StringBuilder();
    for (ILeafNode leaf : Cases.parse(text).getParseResult().getRootNode().getLeafNodes()) {
      scattered.append(leaf.getText().isBlank() ? " " : leaf.getText());
      boolean inNumber = leaf.getText().matches("[0-9.]+");
      if (!inNumber && random.nextInt(rarity) == 0) {
        scattered.append(GAPS.get(random.nextInt(GAPS.size())));
      }
    }
    return scattered.toString();
  }
}
