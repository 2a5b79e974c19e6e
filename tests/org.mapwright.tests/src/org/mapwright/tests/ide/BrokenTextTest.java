package org.mapwright.tests.ide;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mapwright.language.Finding;
import org.mapwright.language.Workspace;
import org.mapwright.language.checks.Code;
import org.mapwright.language.ide.EditorServices;
import org.mapwright.language.ide.live.Marker;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Span;
import org.mapwright.language.ide.text.Token;
import org.mapwright.language.ide.text.Tokenizer;
import org.mapwright.language.ide.views.MappingTable;
import org.mapwright.language.ide.views.ObjectNode;
import org.mapwright.language.ide.views.Views;
import org.mapwright.project.EditedJava;
import org.mapwright.runtime.value.Refusal;

/** Seeded damage to a project, as one long editing session. */
class BrokenTextTest {
  private static final int ROUNDS = Integer.getInteger("mapwright.rounds", 40);
  private static final List<String> JUNK =
      List.of(
          "{",
          "}",
          "(",
          ")",
          "\"",
          "`",
          "/*",
          "//",
          ".",
          ",",
          "=",
          " on ",
          "\r\n",
          "@",
          "#",
          "😀",
          "\0",
          " export ",
          "\n");

  private final Random random = new Random(4);

  @Test
  void noServiceFailsOnIt(@TempDir Path folder) {
    Editing editing = new Editing(Editing.SHOP, new EditedJava(folder));
    editing.services.setText(
        "java.mw",
        "target map Shop { rule risk(c: Customer, o: many Order): integer raises odd in java }");
    for (int round = 0; round < ROUNDS; round++) {
      String file = random.nextInt(3) == 0 ? Editing.SOURCE : Editing.TARGET;
      String sound = requireNonNull(Editing.SHOP.get(file));
      int at = random.nextInt(sound.length());
      String text = damaged(sound, at);
      editing.services.setText(file, text);
      askAboutFile(editing, file);
      for (int offset : List.of(at, at + 1, random.nextInt(sound.length()), text.length(), -1)) {
        askAboutCaret(editing, file, offset);
      }
      assertEquals(text, editing.text(file));
      editing.services.setText(file, random.nextInt(4) == 0 ? text : sound);
    }
  }

  private String damaged(String text, int at) {
    return switch (random.nextInt(4)) {
      case 0 -> text.substring(0, at);
      case 1 ->
          text.substring(0, at)
              + text.substring(Math.min(text.length(), at + 1 + random.nextInt(30)));
      case 2 -> text.substring(0, at) + text.substring(Math.max(at, text.indexOf('\n', at)));
      default -> text.substring(0, at) + JUNK.get(random.nextInt(JUNK.size())) + text.substring(at);
    };
  }

  private static void askAboutFile(Editing editing, String file) {
    EditorServices services = editing.services;
    String text = editing.text(file);
    boolean broken = !new Workspace(services.texts()).syntaxErrors().isEmpty();
    assertTrue(
        !broken || editing.findings().stream().anyMatch(it -> it.code() == Code.SYNTAX), text);
    assertEquals(
        text.replaceAll("\\s", ""),
        Tokenizer.tokens(text).stream()
            .map(Token::text)
            .collect(Collectors.joining())
            .replaceAll("\\s", ""));
    services.names(new Span(file, 0, text.length())).forEach(name -> editing.text(name.span()));
    services.outline(file).forEach(symbol -> editing.text(symbol.span()));
    services.folds(file).forEach(fold -> editing.text(fold.span()));
    services.search("n");
    attempt(editing, () -> services.format(file));
    for (Marker marker : services.findings().values().stream().flatMap(List::stream).toList()) {
      services.quickFixes(marker.span()).forEach(fix -> attempt(editing, () -> fix));
    }
    Views views = services.views();
    views.coverage();
    views.valueSets().forEach(set -> attempt(editing, () -> views.setCell(set, 0, 0, "x")));
    for (ObjectNode object : views.hierarchy()) {
      for (MappingTable.Part part : views.mappingTable(object.address()).orElseThrow().sections()) {
        part.rows().stream()
            .limit(1)
            .forEach(row -> attempt(editing, () -> views.setExpression(row.address(), "1")));
      }
    }
  }

  private static void askAboutCaret(Editing editing, String file, int offset) {
    EditorServices services = editing.services;
    services.complete(file, offset).forEach(proposal -> editing.text(proposal.replaces()));
    services.hover(file, offset);
    services.signature(file, offset);
    services.occurrences(file, offset).forEach(use -> editing.text(use.span()));
    services.views().objectAt(file, offset);
    services.views().lineage(file, offset);
    attempt(editing, () -> services.rename(file, offset, "renamed"));
  }

  /** An edit may be refused; if it is not, it breaks no file that could be read. */
  private static void attempt(Editing editing, Supplier<Change> edit) {
    try {
      Change change = edit.get();
      for (String file : change.files().stream().filter(name -> name.endsWith(".mw")).toList()) {
        String after = change.applyTo(file, editing.text(file));
        assertTrue(parses(after) || !parses(editing.text(file)), after);
      }
    } catch (Refusal refusal) {
      assertFalse(String.valueOf(refusal.getMessage()).isBlank());
    }
  }

  private static boolean parses(String text) {
    return new Workspace(Map.of("a.mw", text)).syntaxErrors().isEmpty();
  }

  @Test
  void whatIsCheckedPieceByPieceEqualsAFreshCheck() {
    Editing editing = new Editing();
    int compared = 0;
    for (int round = 0; round < 2 * ROUNDS; round++) {
      String file = random.nextBoolean() ? Editing.SOURCE : Editing.TARGET;
      String before =
          random.nextBoolean() ? editing.text(file) : requireNonNull(Editing.SHOP.get(file));
      String text = reworded(before);
      if (parses(text)) {
        editing.services.setText(file, text);
        List<Finding> fresh = new Workspace(editing.services.texts()).check();
        if (fresh.stream().noneMatch(finding -> finding.code() == Code.SYNTAX)) {
          assertEquals(fresh, editing.findings(), text);
          compared++;
        }
      }
    }
    assertTrue(compared > ROUNDS / 2);
  }

  /** Puts one name for another, or drops or repeats a line. */
  private String reworded(String text) {
    if (random.nextBoolean()) {
      List<String> lines = new ArrayList<>(text.lines().toList());
      int line = random.nextInt(lines.size());
      lines.set(line, random.nextBoolean() ? "" : lines.get(line) + "\n" + lines.get(line));
      return String.join("\n", lines);
    }
    List<Token> names =
        Tokenizer.code(text).stream().filter(it -> it.sort() == Token.Sort.NAME).toList();
    Token old = names.get(random.nextInt(names.size()));
    return text.substring(0, old.offset())
        + names.get(random.nextInt(names.size())).text()
        + text.substring(old.end());
  }
}
