package org.mapwright.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mapwright.language.ide.live.Findings;
import org.mapwright.language.ide.live.Session;

class FindingsTest {
  private final Editing editing = new Editing();

  @Test
  void aSoundProjectHasNone() {
    editing.assertSound();
    assertEquals(List.of(), editing.marks());
  }

  @Test
  void aSyntaxErrorHidesNoMistakeInAnotherDeclaration() {
    editing.type("return net * rate", "return net * * rate").type("id = number", "id = name");
    assertEquals(List.of("syntax *", "type-mismatch name"), editing.marks());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "external land: text | external land",
        "external land: text | external land: text \"open",
        "object Customer { | object Customer",
        "structure party { | structure party { {",
        "key id: integer | key id: integer }",
        "lookup rule isoOf = Countries.iso | lookup rule isoOf =",
        "target map Shop { | target map Shop for {",
        "id = number | id =",
        "rate: decimal): decimal raises negative, huge { | rate:",
        "job All { | job",
        "table people from \"people.csv\" { | table people from {",
        "kind = \"P\" | kind = /* \"P\""
      })
  void aHalfTypedLineCausesNoFlood(String line, String typed) {
    List<String> marks = editing.type(line, typed).marks();
    assertTrue(!marks.isEmpty() && marks.size() <= 2, marks.toString());
    assertTrue(marks.stream().allMatch(mark -> mark.startsWith("syntax")), marks.toString());
  }

  @Test
  void aChangeShowsInOtherFilesAndGoesAwayAgain() {
    editing.marks();
    assertEquals(
        List.of("unknown-name net"),
        editing
            .type("external net", "external netto")
            .type("gross(net, 1", "gross(netto, 1")
            .marks());
    assertEquals(List.of(), editing.type("net = NET", "netto = NET").marks());
    editing.services.remove(Editing.TARGET);
    assertEquals(List.of("unknown-name Shop"), editing.marks());
  }

  @Test
  void anOpenCommentIsMarkedWhereItStarts() {
    assertEquals(List.of("syntax /*"), editing.type("born = born", "born = born /* why").marks());
  }

  @Test
  void aDuplicateNamesTheLineOfTheFile() {
    editing.type("total owners", "structure line { a: text }\n  total owners");
    assertEquals(
        "line is declared twice; the first is at target.mw:30",
        editing.findings().get(0).message());
  }

  @Test
  void workOnATextThatHasChangedIsGivenUp() {
    Session session = new Session(defect -> {});
    long begun = session.version();
    session.setText("a.mw", "job A {}");
    assertThrows(
        CancellationException.class, () -> session.step(begun, false, Findings::checkNext));
  }

  @Test
  void endlessNestingIsOneFinding() {
    editing.type("id = number", "id = " + "(".repeat(3000) + "number" + ")".repeat(3000));
    assertEquals(1, editing.marks().size());
  }
}
