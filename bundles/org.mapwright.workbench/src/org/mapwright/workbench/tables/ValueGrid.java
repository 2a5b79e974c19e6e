package org.mapwright.workbench.tables;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.ide.views.Address;
import org.mapwright.language.ide.views.ValueSetGrid;
import org.mapwright.language.ide.views.Views;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.wording.Figures;
import org.mapwright.workbench.projects.Focus;
import org.mapwright.workbench.views.ModelView;
import org.mapwright.workbench.widgets.Background;
import org.mapwright.workbench.widgets.Banner;
import org.mapwright.workbench.widgets.Grid;
import org.mapwright.workbench.widgets.Heading;
import org.mapwright.workbench.widgets.Line;
import org.mapwright.workbench.widgets.Tone;

/** Shows a value set, and turns what is done in it into edits of its text. */
final class ValueGrid implements ModelView.Content {
  private final Banner banner;
  private final TableEdits edits;
  private final Grid grid;
  private final List<Button> buttons;
  private final Chooser chooser;
  private final CellEditor cells;
  private @Nullable Sheet shown;

  ValueGrid(Composite parent, Banner banner, TableEdits edits, Runnable renew) {
    this.banner = banner;
    this.edits = edits;
    Composite tools = banner.tools();
    grid = new Grid(parent);
    buttons =
        List.of(
            Banner.button(tools, "Add Row…", "add", this::addRow),
            Banner.button(tools, "Paste Rows", "", this::paste),
            Banner.button(tools, "Remove Row", "remove", this::removeRow));
    buttons.get(1).setToolTipText("Adds the rows that were copied from a spreadsheet");
    chooser = new Chooser(tools, renew);
    cells = new CellEditor(grid, 0, this::edit);
  }

  @Override
  public Control control() {
    return grid.control();
  }

  @Override
  public Object subject(Focus.Caret caret) {
    return List.of(caret, Focus.saves(), ModelView.Content.super.subject(caret));
  }

  @Override
  public Runnable ask(Focus.Caret caret) {
    Views views = caret.project().services().views();
    List<Address> sets = views.valueSets();
    Optional<Address> address = chooser.pick(caret, views::valueSetAt, sets);
    Runnable content =
        address
            .flatMap(found -> Sheet.of(caret.project(), found))
            .map(this::read)
            .orElse(() -> showNone(Tone.QUIET, "The project has no value sets."));
    return () -> {
      content.run();
      chooser.show(sets, address);
    };
  }

  private Runnable read(Sheet sheet) {
    try {
      List<Line> rows = sheet.rows().stream().map(row -> Line.of("", row)).toList();
      return () -> show(sheet, rows);
    } catch (Refusal e) {
      return () -> showNone(Tone.BAD, sheet.project().shorten(Background.explain(e)));
    }
  }

  private void showNone(Tone tone, String why) {
    clear();
    banner.say(tone, why);
  }

  private void show(Sheet next, List<Line> rows) {
    shown = next;
    ValueSetGrid set = next.set();
    buttons.forEach(button -> button.setEnabled(next.editable()));
    banner.hint(
        next.editable()
            ? Figures.count(rows.size(), "row")
                + " in "
                + next.file().orElse(set.span().file())
                + ". Double-click a cell to change it."
            : "The rows of this value set are known only in a run.");
    grid.show(set.columns().stream().map(column -> new Heading(title(column), 1)).toList(), rows);
  }

  private static String title(ValueSetGrid.Heading column) {
    return column.name() + ": " + column.type();
  }

  @Override
  public void clear() {
    shown = null;
    buttons.forEach(button -> button.setEnabled(false));
    chooser.show(List.of(), Optional.empty());
    grid.show(List.of(), List.of());
  }

  private void edit(int row, int column) {
    Sheet now = requireNonNull(shown);
    if (now.editable() && row < grid.lines().size()) {
      type(now, row, column, grid.lines().get(row).cell(column));
    }
  }

  private void type(Sheet now, int row, int column, String value) {
    int width = now.set().columns().size();
    String before = row < grid.lines().size() ? grid.lines().get(row).cell(column) : "";
    cells.open(
        row,
        column,
        value,
        List::of,
        (typed, next) -> {
          Runnable moveOn =
              () -> {
                if (next) {
                  edit(row + (column + 1) / width, (column + 1) % width);
                }
              };
          if (typed.equals(before)) {
            moveOn.run();
            return;
          }
          edits.make(
              now.project(),
              views -> now.setCell(row, column, typed),
              moveOn,
              why -> {
                type(now, row, column, typed);
                banner.complain(why);
              });
        });
  }

  private void addRow() {
    Sheet now = requireNonNull(shown);
    new RowDialog(
            grid.control().getShell(),
            now.set().columns().stream().map(ValueGrid::title).toList(),
            (row, dialog) ->
                edits.make(
                    now.project(),
                    views -> now.addRows(List.of(row)),
                    dialog::close,
                    dialog::complain))
        .open();
  }

  private void paste() {
    Sheet now = requireNonNull(shown);
    Clipboard clipboard = new Clipboard(grid.control().getDisplay());
    String text = Objects.toString(clipboard.getContents(TextTransfer.getInstance()), "");
    clipboard.dispose();
    List<List<String>> rows =
        text.lines()
            .filter(line -> !line.isBlank())
            .map(line -> List.of(line.split("\t", -1)))
            .toList();
    if (rows.isEmpty()) {
      banner.complain("Copy some rows in a spreadsheet first.");
    } else {
      edits.make(now.project(), views -> now.addRows(rows));
    }
  }

  private void removeRow() {
    Sheet now = requireNonNull(shown);
    int row = grid.control().getSelectionIndex();
    if (row < 0) {
      banner.complain("Select the row to remove.");
    } else {
      edits.make(now.project(), views -> now.removeRow(row));
    }
  }
}
