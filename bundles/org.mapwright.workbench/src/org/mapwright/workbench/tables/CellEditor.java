package org.mapwright.workbench.tables;

import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.eclipse.jface.fieldassist.ContentProposalAdapter;
import org.eclipse.jface.fieldassist.IContentProposal;
import org.eclipse.jface.fieldassist.TextContentAdapter;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.TableEditor;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.mapwright.workbench.widgets.Background;
import org.mapwright.workbench.widgets.Grid;

/**
 * A text field laid over one cell of a grid. Enter, Tab or a click elsewhere keep what was typed.
 */
final class CellEditor {
  private final Grid grid;
  private final TableEditor overlay;

  /** Hears of a click that asks for a cell to be edited. */
  @FunctionalInterface
  interface Request {
    void edit(int row, int column);
  }

  /** Enter asks for {@code mainColumn} of the selected row. */
  CellEditor(Grid grid, int mainColumn, Request request) {
    this.grid = grid;
    Table table = grid.control();
    overlay = new TableEditor(table);
    overlay.grabHorizontal = true;
    overlay.grabVertical = true;
    table.addListener(
        SWT.MouseDoubleClick,
        event -> {
          TableItem item = table.getItem(new Point(event.x, event.y));
          IntStream.range(0, table.getColumnCount())
              .filter(column -> item != null && item.getBounds(column).contains(event.x, event.y))
              .findFirst()
              .ifPresent(
                  column ->
                      Background.onUi(table, () -> request.edit(table.indexOf(item), column)));
        });
    table.addListener(
        SWT.KeyDown,
        event -> {
          if ((event.character == SWT.CR || event.keyCode == SWT.F2)
              && table.getSelectionIndex() >= 0) {
            request.edit(table.getSelectionIndex(), mainColumn);
          }
        });
  }

  /**
   * Starts editing.
   *
   * @param words offered to complete the word at the caret
   * @param keep gets the text, and whether Tab asked for the next cell
   */
  void open(
      int row,
      int column,
      String value,
      Supplier<List<IContentProposal>> words,
      BiConsumer<String, Boolean> keep) {
    Table table = grid.control();
    if (row >= table.getItemCount()) {
      return;
    }
    table.setSelection(row);
    Text text = new Text(table, SWT.NONE);
    text.setText(value);
    overlay.setEditor(text, table.getItem(row), column);
    ContentProposalAdapter popup = complete(text, words);
    Consumer<Boolean> finish =
        next -> {
          String typed = text.getText();
          if (close(text)) {
            keep.accept(typed, next);
          }
        };
    text.addListener(
        SWT.Traverse,
        event -> {
          if (event.doit || !popup.isProposalPopupOpen() && text.getData("completed") == null) {
            traverse(event, text, finish);
          }
          text.setData("completed", null);
        });
    text.addListener(
        SWT.FocusOut,
        event ->
            Background.onUi(
                text,
                () -> {
                  if (!text.isFocusControl() && !popup.hasProposalPopupFocus()) {
                    finish.accept(false);
                  }
                }));
    text.selectAll();
    text.setFocus();
  }

  private void traverse(Event event, Text text, Consumer<Boolean> finish) {
    int key = event.detail;
    if (key == SWT.TRAVERSE_RETURN || key == SWT.TRAVERSE_TAB_NEXT) {
      event.doit = false;
      finish.accept(key == SWT.TRAVERSE_TAB_NEXT);
    } else if (key == SWT.TRAVERSE_ESCAPE) {
      event.doit = false;
      close(text);
    }
  }

  private boolean close(Text text) {
    if (!text.getVisible()) {
      return false;
    }
    if (text.isFocusControl()) {
      grid.control().setFocus();
    }
    text.setVisible(false);
    Background.onUi(text, text::dispose);
    return true;
  }

  private static ContentProposalAdapter complete(
      Text text, Supplier<List<IContentProposal>> words) {
    ContentProposalAdapter popup =
        new ContentProposalAdapter(
            text,
            new TextContentAdapter(),
            (contents, caret) -> {
              String begun =
                  contents.substring(wordStart(contents, caret), caret).toLowerCase(Locale.ROOT);
              return words.get().stream()
                  .filter(
                      word ->
                          !begun.isEmpty()
                              && word.getContent().toLowerCase(Locale.ROOT).startsWith(begun)
                              && word.getContent().length() > begun.length())
                  .toArray(IContentProposal[]::new);
            },
            null,
            null);
    popup.setProposalAcceptanceStyle(ContentProposalAdapter.PROPOSAL_IGNORE);
    popup.addContentProposalListener(
        word -> {
          text.setSelection(
              wordStart(text.getText(), text.getCaretPosition()), text.getCaretPosition());
          text.insert(word.getContent());
        });
    return popup;
  }

  private static int wordStart(String text, int caret) {
    int start = caret;
    while (start > 0 && Character.isJavaIdentifierPart(text.charAt(start - 1))) {
      start--;
    }
    return start;
  }
}
