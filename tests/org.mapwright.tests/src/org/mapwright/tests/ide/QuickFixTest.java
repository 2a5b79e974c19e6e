package org.mapwright.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mapwright.language.ide.text.Change;
import org.mapwright.project.EditedJava;
import org.mapwright.project.Project;

class QuickFixTest {
  private Editing editing = new Editing();

  private Change fix(String title) {
    List<Change> fixes =
        editing.services.findings().values().stream()
            .flatMap(List::stream)
            .flatMap(marker -> editing.services.quickFixes(marker.span()).stream())
            .toList();
    return fixes.stream()
        .filter(fix -> fix.title().equals(title))
        .findFirst()
        .orElseThrow(() -> new AssertionError(fixes.stream().map(Change::title).toList()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "on huge stops run | '' | On huge: rejects child | rejects child on huge rejects child",
        "on huge stops run | '' | On huge: the new event GROSS_HUGE | de \"Gross huge: {net}\"",
        "on huge stops run | on huge TOO_MUCH(net, 1) | Create the event TOO_MUCH | event TOO_MUCH(net: decimal, shown: integer) rejects root {",
        "born = born | '' | Assign the missing fields | born = born",
        "born = born | '' | Leave the missing optional fields empty | born = null",
        "land = LAND | '' | Export the missing external fields | land = LAND",
        "id = number | id = numbr | Change to number | id = number",
        "NET: decimal | NET: decimal  TAX: decimal | Exclude TAX | TAX: decimal excluded \"",
        "NET: decimal | NET: decimal  A: text  B: text | Exclude all 2 unmapped columns | B: text excluded \""
      })
  void aFixLeavesTheProjectSound(String old, String typed, String title, String result) {
    editing.type(old, typed).apply(fix(title)).assertHas(result);
    editing.assertSound();
  }

  @Test
  void aRelationshipGetsItsReaction() {
    editing.type("let iso", "relationship self -> Customer(number)\n    let iso");
    editing.apply(fix("On missing: ignore")).assertHas("Customer(number) on missing ignore\n");
  }

  @Test
  void aValueThatIsNotObviousIsLeftAsAnError() {
    editing.type("      id = number\n", "").apply(fix("Assign the missing fields"));
    editing.assertHas("      born = born\n      id = TODO\n    }");
    assertEquals(List.of("unknown-name TODO"), editing.marks());
  }

  @Test
  void javaStubsAreWrittenAndCompile(@TempDir Path folder) throws IOException {
    editing = new Editing(Editing.SHOP, new EditedJava(folder));
    editing.type("lookup rule", "rule risk(a: text): integer in java\n  lookup rule");
    editing.type("id = number", "id = risk(name)");
    assertEquals(List.of("java-missing risk"), editing.marks());
    write(folder, fix("Write the Java stub of risk"));

    editing.type("lookup rule", "rule day(a: decimal): date in java\n  lookup rule");
    editing.type("born = born", "born = day(1)");
    assertEquals(List.of("java-missing day"), editing.marks());
    write(folder, fix("Write the Java stub of day"));

    assertEquals(List.of(), editing.marks());
    for (String map : Editing.SHOP.keySet()) {
      Files.writeString(folder.resolve(map), editing.text(map));
    }
    assertEquals(List.of(), Project.open(folder).check());
  }

  private static void write(Path folder, Change change) throws IOException {
    String name = "java/migration/shop/JavaRules.java";
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, change.applyTo(name, Files.exists(file) ? Files.readString(file) : ""));
  }
}
