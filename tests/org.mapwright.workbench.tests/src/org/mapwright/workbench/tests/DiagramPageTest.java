package org.mapwright.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mapwright.workbench.tests.Screen.await;

import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.junit.jupiter.api.Test;
import org.mapwright.diagram.Item;
import org.mapwright.workbench.diagram.Board;

@NeedsDisplay
class DiagramPageTest extends Bench {
  private Control page;
  private Canvas canvas;
  private Board board;

  private void openPage() {
    openStarter();
    page = Screen.view("diagram");
    canvas = Screen.first(page, Canvas.class);
    board = (Board) canvas.getData();
  }

  /** Sends a mouse event for a row of a box, or for its heading, once the diagram has it. */
  private void mouse(int type, String box, String row) {
    Rectangle place =
        await(
                () ->
                    board.drawing().frames().stream()
                        .filter(frame -> frame.box().item().name().equals(box))
                        .map(
                            frame ->
                                board.onCanvas(
                                    frame.of(
                                        frame.box().rows().stream()
                                            .filter(it -> it.name().equals(row))
                                            .map(Item::id)
                                            .findFirst()
                                            .orElse(""))))
                        .findFirst(),
                Optional::isPresent)
            .get();
    Event event = new Event();
    event.button = 1;
    event.x = place.x + place.width / 2;
    event.y = place.y + place.height / 2;
    canvas.notifyListeners(type, event);
  }

  @Test
  void theDiagramFollowsTheTextAndTheSelectionGoesBothWays() {
    openPage();
    type("target.mw", "  lookup rule", "  object Typed { key external id: text }\n  lookup rule");
    mouse(SWT.MouseDown, "Typed", "");
    mouse(SWT.MouseUp, "Typed", "");
    assertEquals("Typed", selection());
    caretAt("target.mw", "external name");
    await(() -> board.selected().map(Item::name).orElse(""), "name"::equals);
  }

  @Test
  void renamingInPlaceEditsTheText() {
    openPage();
    mouse(SWT.MouseDown, "Customer", "");
    mouse(SWT.MouseUp, "Customer", "");
    Event key = new Event();
    key.keyCode = SWT.F2;
    canvas.notifyListeners(SWT.KeyDown, key);
    Text field = Screen.all(canvas, Text.class).get(0);
    field.setText("Client");
    field.traverse(SWT.TRAVERSE_RETURN);
    Screen.awaitText(() -> project().services().texts().get("source.mw"), "export Client");
  }

  @Test
  void draggingMapsAFieldAndUndoTakesItBack() {
    openPage();
    String before = text("source.mw");
    Screen.choose(Screen.first(page, Combo.class), "Mapping");
    mouse(SWT.MouseDown, "customers", "COUNTRY");
    mouse(SWT.MouseMove, "Customer", "name");
    mouse(SWT.MouseUp, "Customer", "name");
    Screen.awaitText(() -> project().services().texts().get("source.mw"), "name = COUNTRY");
    Screen.view("diagram");
    Screen.command(IWorkbenchCommandConstants.EDIT_UNDO);
    assertEquals(before, text("source.mw"));
  }
}
