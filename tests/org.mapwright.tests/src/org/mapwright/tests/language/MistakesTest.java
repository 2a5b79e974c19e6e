package org.mapwright.tests.language;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.resource.XtextResource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.mapwright.language.Finding;
import org.mapwright.language.Workspace;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.checks.Code;
import org.mapwright.language.format.MapFormatter;
import org.mapwright.language.types.Type;
import org.mapwright.model.Expression;
import org.mapwright.model.Message;
import org.mapwright.tests.LargeMap;

/** Makes one mistake at a time in a sound project. */
class MistakesTest {
  private static final int SAMPLE = 50;

  private static List<Mutant> sample(Mutant.Kind kind) throws IOException {
    Random random = new Random(Long.getLong("mapwright.seed", 1));
    List<Mutant> mutants = Mutant.all(Cases.bank(), random);
    mutants.removeIf(mutant -> mutant.kind() != kind);
    Collections.shuffle(mutants, random);
    return mutants.subList(
        0, Math.min(mutants.size(), Integer.getInteger("mapwright.sample", SAMPLE)));
  }

  @Test
  void aMisspeltNameIsOneErrorWithTheNameThatWasMeant() throws IOException {
    for (Mutant mutant : sample(Mutant.Kind.MISSPELT_USE)) {
      List<Finding> errors = mutant.errors();
      assertEquals(
          List.of(Code.UNKNOWN_NAME),
          errors.stream().map(Finding::code).toList(),
          mutant.description());
      assertTrue(errors.get(0).help().startsWith("did you mean"), mutant + " " + errors);
    }
  }

  @Test
  void aMisspeltDeclarationIsOneErrorHoweverOftenItIsUsed() throws IOException {
    for (Mutant mutant : sample(Mutant.Kind.MISSPELT_DECLARATION)) {
      List<Finding> errors = mutant.errors();
      assertTrue(errors.size() <= 1, mutant + " " + errors);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"DELETED_TOKEN", "OTHER_TYPE", "OTHER_NAME", "OTHER_EXPRESSION"})
  void aChangedProjectIsRefusedWithARemedyOrIsWhollyUnderstood(Mutant.Kind kind)
      throws IOException {
    for (Mutant mutant : sample(kind)) {
      Workspace workspace = new Workspace(mutant.files());
      List<Finding> findings = workspace.check();
      findings.forEach(finding -> assertFalse(finding.help().isBlank(), mutant + " " + finding));
      if (findings.stream().noneMatch(Finding::error)) {
        assertUnderstood(workspace, mutant);
      }
    }
  }

  /** The generator counts on this. */
  private static void assertUnderstood(Workspace workspace, Mutant mutant) {
    for (XtextResource file : workspace.files().values()) {
      for (EObject element : Models.within(EObject.class, file.getContents().get(0))) {
        assertTrue(
            element.eCrossReferences().stream().allMatch(Models::resolved), mutant.description());
        if (element instanceof Expression expression) {
          assertNotEquals(
              Type.UNKNOWN, workspace.analysis().types().of(expression), mutant.description());
        }
      }
      String formatted = MapFormatter.format(file);
      assertEquals(formatted, Cases.format(formatted), mutant.description());
    }
  }

  @Test
  void aCheckThatFailsDoesNotPassTheMap() {
    Workspace workspace =
        new Workspace(Map.of("a.mw", "target map A { event E info { en \"x\" } }"));
    Models.within(Message.class, workspace.analysis().maps().all().get(0).first())
        .get(0)
        .setText(null);
    String message = assertThrows(IllegalStateException.class, workspace::check).toString();
    assertTrue(
        message.contains("a.mw:1: Mapwright failed to check this: java.lang.NullPointerException"),
        message);
  }

  @Test
  void aFileThatIsNestedAbsurdlyDeepGetsOneError() {
    String map = "target map A { constant a: integer = 1" + " + 1".repeat(5000) + " }";
    assertEquals(
        List.of(Code.LIMIT),
        new Workspace(Map.of("a.mw", map)).check().stream().map(Finding::code).toList());
  }

  @Test
  void aLargeMapIsSound() {
    assertEquals(List.of(), new Workspace(LargeMap.files(30, 34)).check());
  }
}
