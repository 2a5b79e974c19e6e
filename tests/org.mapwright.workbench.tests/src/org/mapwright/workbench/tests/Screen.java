package org.mapwright.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.handlers.IHandlerService;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.widgets.Ids;

/**
 * Finds widgets, reads them and acts on them. Tests run on the UI thread, so waiting dispatches.
 */
final class Screen {
  private static final long FRAMES_NANOS = 200_000_000;
  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(60);

  private Screen() {}

  static <T> T await(Supplier<T> value, Predicate<T> wanted) {
    long deadline = System.nanoTime() + PATIENCE_NANOS;
    while (true) {
      for (int events = 0; events < 1000 && Display.getCurrent().readAndDispatch(); events++) {
        Thread.onSpinWait();
      }
      T now = value.get();
      if (wanted.test(now)) {
        return now;
      }
      assertTrue(System.nanoTime() < deadline, "gave up waiting; it is still: " + now);
      LockSupport.parkNanos(10_000_000);
    }
  }

  static void awaitText(Supplier<String> text, String part) {
    await(text, now -> now.contains(part));
  }

  /** The controls of a type that can be seen, in the order of their creation. */
  static <T> List<T> all(Control root, Class<T> type) {
    List<T> found = new ArrayList<>();
    if (root.isVisible() && type.isInstance(root)) {
      found.add(type.cast(root));
    }
    if (root instanceof Composite parent) {
      Stream.of(parent.getChildren()).forEach(child -> found.addAll(all(child, type)));
    }
    return found;
  }

  static <T> T first(Control root, Class<T> type) {
    return await(() -> all(root, type), found -> !found.isEmpty()).get(0);
  }

  /** Brings a view to the front, and returns the stack of tabs that holds it. */
  static Control view(String name) {
    IViewPart view = Navigation.view(Ids.of(name));
    Navigation.page().activate(view);
    return await(
            () ->
                all(Navigation.shell(), CTabFolder.class).stream()
                    .map(CTabFolder::getSelection)
                    .filter(tab -> tab != null && tab.getText().equals(view.getTitle()))
                    .findFirst(),
            Optional::isPresent)
        .get()
        .getControl();
  }

  /** All that can be read in a control: a line for each label and row, with bars between cells. */
  static String read(Control root) {
    List<String> lines = new ArrayList<>();
    all(root, Label.class).forEach(label -> lines.add(label.getText()));
    all(root, Text.class).forEach(text -> lines.add(text.getText()));
    all(root, StyledText.class).forEach(text -> lines.add(text.getText()));
    all(root, Table.class)
        .forEach(
            table ->
                Stream.of(table.getItems())
                    .forEach(item -> lines.add(cells(table.getColumnCount(), item::getText))));
    all(root, Tree.class)
        .forEach(
            tree ->
                items(tree.getItems())
                    .forEach(item -> lines.add(cells(tree.getColumnCount(), item::getText))));
    return String.join("\n", lines);
  }

  static void awaitText(Control root, String part) {
    awaitText(() -> read(root), part);
  }

  private static String cells(int count, IntFunction<String> cell) {
    return IntStream.range(0, Math.max(1, count)).mapToObj(cell).collect(Collectors.joining("|"));
  }

  private static Stream<TreeItem> items(TreeItem[] items) {
    return Stream.of(items).flatMap(item -> Stream.concat(Stream.of(item), items(item.getItems())));
  }

  /** Sends an event for the first line of a tree that starts with a text. */
  static void onLine(Control root, String start, int type) {
    Tree tree = first(root, Tree.class);
    Event event = new Event();
    event.item =
        await(
                () ->
                    items(tree.getItems())
                        .filter(item -> item.getText().startsWith(start))
                        .findFirst(),
                Optional::isPresent)
            .get();
    tree.setSelection((TreeItem) event.item);
    tree.notifyListeners(type, event);
  }

  static TableItem select(Table table, String start) {
    TableItem row =
        await(
                () ->
                    Stream.of(table.getItems())
                        .filter(item -> item.getText().startsWith(start))
                        .findFirst(),
                Optional::isPresent)
            .get();
    table.setSelection(row);
    table.notifyListeners(SWT.Selection, new Event());
    return row;
  }

  /** Double-clicks a cell, types over it and presses Enter. */
  static void typeInto(Control root, String row, int column, String text) {
    Table table = first(root, Table.class);
    // GTK lays new rows out a frame after they arrive, and until then a click can miss its cell.
    select(table, row);
    long laidOut = System.nanoTime() + FRAMES_NANOS;
    await(System::nanoTime, now -> now > laidOut);
    Text field =
        await(
                () -> {
                  List<Text> open = all(table, Text.class);
                  if (open.isEmpty()) {
                    doubleClick(table, select(table, row), column);
                  }
                  return open;
                },
                open -> !open.isEmpty())
            .get(0);
    field.setText(text);
    field.traverse(SWT.TRAVERSE_RETURN);
  }

  private static void doubleClick(Table table, TableItem row, int column) {
    Rectangle cell = row.getBounds(column);
    Event click = new Event();
    click.x = cell.x + cell.width / 2;
    click.y = cell.y + cell.height / 2;
    table.notifyListeners(SWT.MouseDoubleClick, click);
  }

  static void press(Control root, String label) {
    button(root, label).notifyListeners(SWT.Selection, new Event());
  }

  /** As in a click, no event comes between the tick and its notice: a refresh would undo it. */
  static void tick(Control root, String label) {
    Button box = button(root, label);
    box.setSelection(true);
    box.notifyListeners(SWT.Selection, new Event());
  }

  private static Button button(Control root, String label) {
    return await(
            () ->
                all(root, Button.class).stream()
                    .filter(
                        button ->
                            button.getText().replace("&", "").equals(label) && button.isEnabled())
                    .findFirst(),
            Optional::isPresent)
        .get();
  }

  static void choose(Combo combo, String item) {
    combo.select(await(() -> combo.indexOf(item), index -> index >= 0));
    combo.notifyListeners(SWT.Selection, new Event());
  }

  static ToolItem tool(String label) {
    return all(Navigation.shell(), ToolBar.class).stream()
        .flatMap(bar -> Stream.of(bar.getItems()))
        .filter(item -> item.getText().equals(label))
        .findFirst()
        .orElseThrow();
  }

  static void click(String label) {
    ToolItem item = await(() -> tool(label), ToolItem::isEnabled);
    item.notifyListeners(SWT.Selection, new Event());
  }

  static void command(String name) {
    try {
      Navigation.page()
          .getActivePart()
          .getSite()
          .getService(IHandlerService.class)
          .executeCommand(Ids.of(name), null);
    } catch (CommandException e) {
      throw new AssertionError(e);
    }
  }

  /** Runs what opens a modal dialog, acts in it, and returns once it is closed. */
  static void inDialog(String title, Runnable opener, Consumer<Shell> actions) {
    Display display = Display.getCurrent();
    CompletableFuture<Boolean> outcome = new CompletableFuture<>();
    display.timerExec(
        20,
        new Runnable() {
          @Override
          public void run() {
            Optional<Shell> dialog =
                Stream.of(display.getShells())
                    .filter(shell -> shell.isVisible() && shell.getText().equals(title))
                    .findFirst();
            if (dialog.isEmpty()) {
              display.timerExec(20, this);
              return;
            }
            try {
              actions.accept(dialog.get());
              outcome.complete(await(dialog.get()::isDisposed, gone -> gone));
            } catch (RuntimeException | AssertionError e) {
              outcome.completeExceptionally(e);
              dialog.get().close();
            }
          }
        });
    opener.run();
    await(outcome::isDone, done -> done);
    outcome.join();
  }

  /** Applies the entry of the editor's popup that starts with a text. */
  static void pick(String start) {
    Table popup =
        await(
                () ->
                    Stream.of(Navigation.shell().getShells())
                        .flatMap(shell -> all(shell, Table.class).stream())
                        .findFirst(),
                Optional::isPresent)
            .get();
    select(popup, start);
    popup.notifyListeners(SWT.DefaultSelection, new Event());
  }
}
