package org.mapwright.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.workbench.tests.Screen.await;
import static org.mapwright.workbench.tests.Screen.awaitText;

import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.ide.ResourceUtil;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorActionConstants;
import org.junit.jupiter.api.Test;
import org.mapwright.workbench.editor.Hover;
import org.mapwright.workbench.editor.MapEditor;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.widgets.Tone;

@NeedsDisplay
class EditorTest extends Bench {
  @Test
  void aMistakeIsMarkedAsItIsTypedAndAQuickFixMendsIt() {
    openStarter();
    ITextEditor editor = type("target.mw", " on notFound UNKNOWN_COUNTRY(country)", "");
    awaitText(this::problems, "target.mw: countryOf can raise notFound");
    awaitText(Screen.view(IPageLayout.ID_PROBLEM_VIEW), "Errors (1 item)");
    caretAt("target.mw", "countryOf(country)");
    editor.getAction(ITextEditorActionConstants.QUICK_ASSIST).run();
    Screen.pick("On notFound");
    awaitText(() -> text("target.mw"), "countryOf(country) on notFound");
    await(this::problems, all -> !all.contains("can raise"));
  }

  @Test
  void completionInsertsAColumnOfTheExportedTable() {
    openStarter();
    type("source.mw", "country = COUNTRY", "country = COU")
        .getAction(ITextEditorActionConstants.CONTENT_ASSIST)
        .run();
    Screen.pick("COUNTRY");
    awaitText(() -> text("source.mw"), "country = COUNTRY\n");
  }

  @Test
  void aRenameReachesAllFilesAndOneUndoTakesItBack() {
    openStarter();
    String target = text("target.mw");
    caretAt("source.mw", "placed = PLACED");
    Screen.inDialog(
        "Rename",
        () -> Screen.command("rename"),
        dialog -> {
          Screen.first(dialog, Text.class).setText("ordered_on");
          Screen.press(dialog, "OK");
        });
    awaitText(() -> text("target.mw"), "external ordered_on: date");
    assertTrue(text("source.mw").contains("ordered_on = PLACED"));

    ITextEditor editor = editor("source.mw");
    Screen.inDialog(
        "Undo",
        editor.getAction(ITextEditorActionConstants.UNDO)::run,
        dialog -> Screen.press(dialog, "OK"));
    await(() -> text("target.mw"), target::equals);
    assertTrue(text("source.mw").contains("placed = PLACED"));
  }

  @Test
  void aNameLeadsToItsDocumentationItsDeclarationAndItsUses() {
    openStarter();
    ITextEditor editor = caretAt("source.mw", "Customer from");
    String hover =
        new Hover((MapEditor) editor)
            .getHoverInfo(
                editor.getAdapter(ITextViewer.class),
                new Region(text("source.mw").indexOf("Customer from"), 8));
    assertTrue(hover.contains("A customer is delivered with all of its orders"), hover);
    Screen.command("definition");
    await(() -> Navigation.page().getActiveEditor().getTitle(), "target.mw"::equals);
    assertEquals("Customer", selection());
    Screen.command("references");
    awaitText(Screen.view("references"), "|export Customer from customers");
    awaitText(Screen.view(IPageLayout.ID_OUTLINE), "countryOf");
  }

  @Test
  void theTextIsColouredFoldedAndFormatted() {
    openStarter();
    String tidy = text("target.mw");
    ProjectionViewer viewer =
        (ProjectionViewer)
            type("target.mw", "let id = ", "let    id=").getAdapter(ITextViewer.class);
    Screen.command("format");
    await(() -> text("target.mw"), tidy::equals);
    Supplier<Optional<Color>> colour =
        () ->
            Optional.ofNullable(
                    viewer.getTextWidget().getStyleRangeAtOffset(tidy.indexOf("countryOf")))
                .map(style -> style.foreground);
    await(colour, Optional.of(Tone.RULE.color())::equals);

    Color light = Tone.RULE.color();
    Tone.switchTheme();
    assertNotEquals(light, Tone.RULE.color());
    await(colour, Optional.of(Tone.RULE.color())::equals);
    Tone.switchTheme();

    type("target.mw", "translation value", "/* translation value");
    await(colour, Optional.of(Tone.QUIET.color())::equals);
    type("target.mw", "/* translation value", "translation value");
    await(
        () -> {
          viewer.doOperation(ProjectionViewer.COLLAPSE_ALL);
          return viewer.getTextWidget().getText();
        },
        shown -> !shown.contains("structure"));
  }

  @Test
  void aJavaRuleGetsItsStubAndTheBuilderFindsErrorsInIt() {
    openStarter();
    ITextEditor editor =
        type("target.mw", "lookup rule", "rule score(name: text): integer in java\n  lookup rule");
    awaitText(this::problems, "score is not implemented");
    caretAt("target.mw", "score(");
    editor.getAction(ITextEditorActionConstants.QUICK_ASSIST).run();
    Screen.pick("Write");
    IEditorPart java =
        await(
            () -> Navigation.page().getActiveEditor(),
            active -> active.getTitle().endsWith(".java"));
    type(
        ResourceUtil.getFile(java.getEditorInput()).getProjectRelativePath().toString(),
        "throw ",
        "nonsense(); throw ");
    Navigation.page().saveAllEditors(false);
    awaitText(this::problems, ".java: The method nonsense() is undefined");
    await(this::problems, all -> !all.contains("not implemented"));
  }

  @Test
  void halfTypedTextIsKeptAndLogsNothing() {
    openStarter();
    String whole = text("target.mw");
    IDocument document = Navigation.document(editor("target.mw"));
    SplittableRandom random = new SplittableRandom(4);
    for (String view :
        List.of("mapping", "valueSets", "coverage", "lineage", IPageLayout.ID_OUTLINE)) {
      Screen.view(view);
      for (String tail : List.of("", "\"", "/*", "(".repeat(3000))) {
        String broken = whole.substring(0, random.nextInt(100, whole.length() - 3)) + tail;
        document.set(broken);
        editor("target.mw").selectAndReveal(broken.length(), 0);
        awaitText(this::problems, "target.mw");
        assertEquals(broken, document.get());
        document.set(whole);
        await(this::problems, String::isEmpty);
      }
    }
  }

  @Test
  void theBuilderChecksFilesThatNoEditorHolds() throws Exception {
    openStarter();
    Files.writeString(folder.resolve("jobs.mw"), "job Trial { run Nobody }\n");
    project().refresh();
    awaitText(this::problems, "jobs.mw: ");
    Files.write(folder.resolve("latin.mw"), new byte[] {(byte) 0xe4});
    project().refresh();
    awaitText(this::problems, "latin.mw is not UTF-8");
  }
}
