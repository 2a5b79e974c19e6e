package org.mapwright.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.workbench.tests.Screen.await;
import static org.mapwright.workbench.tests.Screen.awaitText;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.commands.ICommandService;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mapwright.project.Starter;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.start.Welcome;
import org.mapwright.workbench.widgets.Ids;

@NeedsDisplay
class RunTest extends Bench {
  private void create(String origin) {
    Screen.inDialog(
        "New Project",
        () -> Screen.command("newProject"),
        dialog -> {
          Screen.all(dialog, Text.class).get(0).setText("shop");
          Screen.all(dialog, Text.class).get(1).setText(folder.getParent().toString());
          Screen.choose(Screen.first(dialog, Combo.class), origin);
          Screen.press(dialog, "Finish");
        });
    await(() -> Navigation.shell().getText(), "shop – Mapwright"::equals);
  }

  @BeforeEach
  void welcome() {
    Welcome.open();
  }

  @Test
  void anExampleRunsAndAnEventLeadsToItsLineAndItsExplanation() {
    create("Example: bank");
    Screen.click("Run");
    Control results = Screen.view("results");
    awaitText(results, "every source row is accounted for");
    assertTrue(Files.exists(folder.resolve("out/party.csv")));
    Screen.onLine(results, "UNKNOWN_PRODUCT", SWT.DefaultSelection);
    Screen.onLine(results, "Account ", SWT.DefaultSelection);
    assertTrue(selection().contains("UNKNOWN_PRODUCT"), selection());
    awaitText(results, "from accounts.csv:");
  }

  @Test
  void theToolbarChecksTestsPublishesAndGenerates() {
    create("A small working migration");
    Control results = Screen.view("results");
    Screen.click("Check");
    awaitText(results, "Checked: 0 errors");
    Screen.click("Test");
    awaitText(results, "1 test passed, 0 failed.");
    Screen.click("Publish");
    awaitText(results, "NewSystem is published for the first time");
    assertTrue(Files.exists(folder.resolve("published/NewSystem.mw")));
    Screen.inDialog(
        "Generate", () -> Screen.click("Generate"), dialog -> Screen.press(dialog, "OK"));
    awaitText(results, "Wrote a Maven project to generated.");
    assertTrue(folder.resolve("generated/lib/mapwright-runtime.jar").toFile().length() > 100_000);

    type("source.mw", "name = NAME", "name = NAMES");
    Screen.click("Run");
    awaitText(results, "Nothing was done, as the maps have 1 error");
  }

  @Test
  void thePreviewGoesThroughAViewAndIsRenewedOnSave() {
    openStarter();
    Control preview = Screen.view("preview");
    awaitText(preview, "C00417|Anna Berg|DE|99.95");
    type(
        "source.mw",
        "export Customer from customers where STATUS != \"X\"",
        "view active = select * from customers where STATUS != \"X\"\n  export Customer from active");
    type("target.mw", "trim(name)", "upper(name)");
    Navigation.page().saveAllEditors(false);
    awaitText(preview, "C00417|ANNA BERG|DE|99.95");
    assertFalse(Files.exists(folder.resolve("out")));
  }

  @Test
  void aRunAsksForItsParameters() throws IOException {
    openStarter();
    type("target.mw", "lookup rule", "parameter prefix: text(1)\n  lookup rule");
    type("target.mw", "\"C\" + number", "prefix + number");
    Screen.inDialog(
        "Run",
        () -> Screen.click("Run"),
        dialog -> {
          Screen.press(dialog, "Run");
          awaitText(dialog, "Give each required parameter a value");
          Screen.all(dialog, Text.class).stream()
              .filter(text -> text.getMessage().equals("required"))
              .forEach(text -> text.setText("K"));
          Screen.press(dialog, "Run");
        });
    awaitText(Screen.view("results"), "every source row is accounted for");
    assertTrue(Files.readString(folder.resolve("out/customer.csv")).contains("K00417"));
  }

  @Test
  void aLargeInputIsPreviewedFromItsStartAndItsRunCanBeStopped() throws IOException {
    Starter.write(folder);
    Files.write(
        folder.resolve("in/orders.csv"),
        (Iterable<String>)
            IntStream.range(10, 1_500_000).mapToObj(number -> number + ",00419,01.01.2026,1.00")
                ::iterator,
        StandardOpenOption.APPEND);
    open();
    awaitText(Screen.view("preview"), "Only the start of orders.csv was read");
    assertFalse(Screen.tool("Stop").isEnabled());
    Screen.click("Run");
    await(
        () ->
            Navigation.page()
                .getWorkbenchWindow()
                .getService(ICommandService.class)
                .getCommand(Ids.of("stop"))
                .isEnabled(),
        enabled -> enabled);
    Screen.command("stop");
    awaitText(Screen.view("results"), "Stopped. Nothing was written.");
    assertFalse(Files.exists(folder.resolve("out/customer.csv")));
  }

  @Test
  void emptyMapsHaveNoErrorsAndTheMenusAreOurOwn() {
    create("Empty maps");
    Screen.click("Check");
    awaitText(Screen.view("results"), "Checked: 0 errors");
    assertEquals(
        List.of("File", "Edit", "Navigate", "Migration", "View", "Help"),
        Stream.of(Navigation.shell().getMenuBar().getItems())
            .map(menu -> menu.getText().replace("&", ""))
            .toList());
  }
}
