package org.mapwright.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mapwright.language.ide.EditorServices;
import org.mapwright.language.ide.assist.Description;
import org.mapwright.language.ide.navigation.NameUse;
import org.mapwright.language.ide.navigation.Role;
import org.mapwright.language.ide.navigation.Symbol;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Span;

class NavigationTest {
  private final Editing editing = new Editing();
  private final EditorServices services = editing.services;

  private Description hover(String marked) {
    editing.at(marked);
    return services.hover(editing.file, editing.caret).orElseThrow();
  }

  private Change rename(String marked, String name) {
    editing.at(marked);
    return services.rename(editing.file, editing.caret, name);
  }

  @Test
  void aHoverShowsTypeAndDocumentation() {
    Description field = hover("upper(na‸me)");
    assertEquals("external name: text", field.declaration());
    assertEquals("As on the passport.", field.documentation());
    assertEquals("iso: text(2)", hover("country = i‸so").declaration());
    assertTrue(hover("tr‸im(").documentation().startsWith("Removes blanks"));
    assertEquals("The new shop.", hover("for Sh‸op").documentation());
  }

  @Test
  void aDefinitionIsFoundInAnotherFile() {
    editing.at("la‸nd = LAND");
    assertEquals(
        List.of(new Span(Editing.TARGET, editing.text(Editing.TARGET).indexOf("land: text"), 4)),
        services.definitions(editing.file, editing.caret));
    assertEquals(4, services.occurrences(editing.file, editing.caret).size());
  }

  @Test
  void aKeywordThatServesAsANameIsColouredAsOne() {
    editing.type("key id: integer", "key id: integer\n    ‸source: text?");
    assertEquals(
        List.of(new NameUse(new Span(Editing.TARGET, editing.caret, 6), Role.TARGET_FIELD, true)),
        services.names(new Span(Editing.TARGET, editing.caret, 1)));
  }

  @Test
  void theOutlineSurvivesABrokenLine() {
    editing.type("external land: text", "external land");
    List<Symbol> members = services.outline(Editing.TARGET).get(0).children();
    assertEquals("Countries isoOf gross NO_COUNTRY party line Customer owners", names(members));
    assertEquals("number name born iso deliver party Order", names(members.get(6).children()));
    assertEquals("Old All", names(services.outline(Editing.SOURCE)));
  }

  private static String names(List<Symbol> symbols) {
    return symbols.stream().map(Symbol::name).collect(Collectors.joining(" "));
  }

  @Test
  void aSearchFindsDeclarationsBeforeFields() {
    assertEquals("Countries country NO_COUNTRY", names(services.search("countr")));
  }

  @Test
  void blocksAndCommentsOfSeveralLinesFold() {
    services.setText("a.mw", "/* a\n b */ job A { }\njob B {\n set a = f(\n}\n)");
    assertEquals(
        List.of("/* a\n b */", "{\n set a = f(\n}"),
        services.folds("a.mw").stream().map(fold -> editing.text(fold.span())).toList());
  }

  @Test
  void formattingTouchesOnlyTheBlanksThatDiffer() {
    editing.apply(services.format(Editing.TARGET));
    String tidy = editing.text(Editing.TARGET);
    Change change = editing.type("id = number", "id   =number").services.format(Editing.TARGET);
    assertEquals(2, change.edits().size());
    assertEquals(tidy, editing.apply(change).text(Editing.TARGET));
    editing.type("id = number", "id = )");
    Editing.assertRefused("target.mw:", () -> services.format(Editing.TARGET));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "external la‸nd | Land Code | `Land Code` = LAND",
        "external la‸nd | `from` | NO_COUNTRY(`from`)",
        "NO_COUNTRY(co‸de | was | No country {was}, not even {{code}}",
        "Land {co‸de} | old code | NO_COUNTRY(`old code`: text)",
        "total ow‸ners | heads | total heads = count(*) from people",
        "table pe‸ople | persons | table persons from \"people.csv\"",
        "as ne‸at | clean | name = clean",
        "raise hu‸ge | vast | on vast stops run",
        "run O‸ld | Legacy | source map Legacy"
      })
  void aRenameReachesEveryUse(String marked, String name, String result) {
    editing.apply(rename(marked, name)).assertHas(result);
    editing.assertSound();
  }

  @Test
  void allBlocksOfAMapAreRenamed() {
    services.setText("more.mw", "target map Shop {}");
    editing.apply(rename("for Sh‸op", "Store")).assertSound();
    assertEquals("target map Store {}", editing.text("more.mw"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "external la‸nd | name | twice",
        "external n‸et | parent | cannot rename",
        "rule gr‸oss | upper | cannot rename",
        "FU‸LL: text | NAME | header in people.csv",
        "up‸per( | shout | library",
        "structure li‸ne | a/b | file's name",
        "external la‸nd | a`b | backtick",
        "ex‸ternal land | x | no known name"
      })
  void aRenameThatWouldChangeTheMeaningIsRefused(String marked, String name, String reason) {
    Editing.assertRefused(reason, () -> rename(marked, name));
    assertEquals(List.of(), editing.marks());
  }

  @Test
  void aRenameThatWouldSilentlyHideAnotherValueIsRefused() {
    editing
        .type("owner = parent.number", "owner = number")
        .type("external net: decimal", "external net: decimal let n = 1");
    Editing.assertRefused("something else", () -> rename("let ‸n = 1", "number"));
  }

  @Test
  void aRenameWaitsForALineThatMayHideAUse() {
    editing.type("land = LAND", "land = LAND )");
    Editing.assertRefused("syntax error in source.mw", () -> rename("external la‸nd", "x"));
  }
}
