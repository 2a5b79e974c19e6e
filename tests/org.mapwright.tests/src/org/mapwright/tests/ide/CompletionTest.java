package org.mapwright.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mapwright.language.Workspace;
import org.mapwright.language.ide.assist.CallHint;
import org.mapwright.language.ide.assist.Proposal;
import org.mapwright.language.ide.navigation.Role;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Edit;

class CompletionTest {
  private final Editing editing = new Editing();

  private List<Proposal> proposals(String old, String typed) {
    editing.type(old, typed.replace("\\n", "\n"));
    return editing.services.complete(editing.file, editing.caret);
  }

  private List<String> labels(String old, String typed) {
    return proposals(old, typed).stream().map(Proposal::label).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "id = number | id = ‸ | number",
        "born = born | born = ‸ | born",
        "country = iso | ‸ | country",
        "country = iso | @draft ‸ | country",
        "country = iso | @app‸ | @approved",
        "kind = \"P\" | kind = ‸ | \"P\", \"C\"",
        "on huge stops run | on ‸ | huge, negative",
        "NO_COUNTRY(land) | ‸ | NO_COUNTRY",
        "parent.number | parent.‸ | number",
        "gross(net, 1.19) | gross(‸ | net",
        "external land: text | external land: te‸ | text",
        "deliver party { | deliver ‸ { | party, line",
        "Countries.iso | Countries.‸ | legacy, iso",
        "p.NO | p.‸ | NO, FULL, LAND, BORN",
        "name = neat | name = ‸ | neat, LAND",
        "net = NET | net = ord‸ | orders",
        "land = LAND | ‸ | land",
        "export Customer from tidy { | export Customer from ‸ { | people, orders, tidy",
        "run Old | run ‸ | Old",
        "for Shop | for ‸ | Shop",
        "lookup rule isoOf = Countries.iso | lookup rule isoOf = ‸ | Countries",
        "total owners = count(*) from party | structure ‸ | ",
        "id = number | id = * *\\n born = bo‸ | born"
      })
  void theLikeliestNamesComeFirst(String old, String typed, @Nullable String first) {
    List<String> labels = labels(old, typed);
    List<String> expected = first == null ? labels : List.of(first.split(", "));
    assertEquals(
        first == null ? List.of() : expected, labels.stream().limit(expected.size()).toList());
  }

  @Test
  void onlyKeywordsThatCanStandThereAreOffered() {
    List<String> inObject = labels("external born: date?", "external born: date?\n    ‸");
    assertTrue(
        inObject.containsAll(List.of("external", "let", "deliver", "child")), inObject.toString());
    assertFalse(inObject.contains("structure"));
    List<String> inSource = labels("view tidy", "‸\n  view tidy");
    assertTrue(inSource.containsAll(List.of("table", "export", "rule")), inSource.toString());
    assertFalse(inSource.contains("object"));
  }

  @Test
  void completingLeavesNoTraceInTheModel() {
    proposals("id = number", "id = numb‸er");
    assertEquals(List.of(), editing.marks());
    assertEquals(1, editing.services.views().hierarchy().size());
  }

  @Test
  void anEmptyFileOffersMapsAndJobs() {
    editing.services.setText("new.mw", "");
    assertEquals(
        Set.of("target map", "source map", "job", "database", "store", "target", "source"),
        editing.services.complete("new.mw", 0).stream()
            .map(Proposal::label)
            .collect(Collectors.toSet()));
  }

  @Test
  void aCallComesWithItsParametersAndReactions() {
    Proposal call = proposals("id = number", "id = gro‸").get(0);
    assertEquals("gro", editing.text(call.replaces()));
    assertEquals("Adds the tax.", call.documentation());
    assertEquals(
        "gross(<net>, <rate>) on negative <rejects root> on huge <rejects root>",
        call.snippet().render(plain -> plain, (number, field) -> "<" + field + ">"));
  }

  @Test
  void aNameThatNeedsBackticksGetsThem() {
    editing.type("LAND: text", "LAND: text\n    `Post Code`: text");
    assertEquals("`Post Code`", proposals("p.NO", "p.`Po‸").get(0).snippet().text());
  }

  @Test
  void aKeywordThatServesAsANameGetsNone() {
    assertEquals("left", proposals("upper(name)", "lef‸t(name, 1)").get(0).snippet().text());
  }

  @ParameterizedTest
  @ValueSource(strings = {"id = number // nu‸", "id = \"nu‸\"", "id = /* ‸ */ number", "id = 1‸"})
  void nothingIsOfferedInCommentsAndLiterals(String typed) {
    assertEquals(List.of(), labels("id = number", typed));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"job All", "structure party", "view tidy", "let iso", "return net", "\"P\"\n"})
  void everyTemplateCanBeInsertedAsItIs(String place) {
    boolean value = place.startsWith("\"");
    List<Proposal> templates =
        proposals(place, value ? "‸\n" : "‸\n" + place).stream()
            .filter(it -> it.role() == Role.TEMPLATE)
            .toList();
    assertFalse(templates.isEmpty());
    for (Proposal template : templates) {
      String text =
          new Change(
                  "",
                  new Edit(template.replaces(), template.snippet().indented("\r\n", "  ").text()))
              .applyTo(editing.file, editing.text(editing.file));
      assertEquals(List.of(), new Workspace(Map.of("a.mw", text)).syntaxErrors(), template.label());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "id = gross(1, ‸ | gross(net: decimal, rate: decimal): decimal raises negative, huge | 1",
        "id = gross(abs(1), (2 + ‸ | gross(net: decimal, rate: decimal): decimal raises negative, huge | 1",
        "id = gross(1, trim(‸)) | trim(value: text): text | 0",
        "id = isoOf(land) on notFound NO_COUNTRY(‸ | NO_COUNTRY(code: text) rejects root | 0"
      })
  void theSignatureOfAnUnfinishedCallIsShown(String typed, String label, int active) {
    editing.type("id = number", typed);
    CallHint hint = editing.services.signature(editing.file, editing.caret).orElseThrow();
    assertEquals(List.of(label, active), List.of(hint.label(), hint.active()));
  }
}
