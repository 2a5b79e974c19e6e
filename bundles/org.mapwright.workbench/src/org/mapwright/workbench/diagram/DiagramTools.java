package org.mapwright.workbench.diagram;

import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.mapwright.diagram.Diagram;
import org.mapwright.diagram.End;
import org.mapwright.diagram.Item;
import org.mapwright.diagram.Link;
import org.mapwright.diagram.Sort;
import org.mapwright.diagram.Viewing;
import org.mapwright.diagram.drawing.Route;
import org.mapwright.diagram.tools.Tools;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Span;
import org.mapwright.workbench.projects.Focus;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.tables.TableEdits;
import org.mapwright.workbench.widgets.Background;
import org.mapwright.workbench.widgets.Banner;
import org.mapwright.workbench.widgets.Icons;

/** Uses the tools on what is selected, from a gesture or from the context menu. */
final class DiagramTools {
  private static final int FIELD_WIDTH = 260;

  private final DiagramPage page;
  private final Board board;
  private final Banner banner;
  private final TableEdits edits;

  /** What there was before a tool added something, which is then offered for renaming. */
  private @Nullable Set<String> before;

  DiagramTools(DiagramPage page, Board board, Banner banner, TableEdits edits) {
    this.page = page;
    this.board = board;
    this.banner = banner;
    this.edits = edits;
  }

  void addMenu() {
    MenuManager menu = new MenuManager();
    menu.setRemoveAllWhenShown(true);
    menu.addMenuListener(this::fill);
    board.canvas().setMenu(menu.createContextMenu(board.canvas()));
  }

  private void fill(IMenuManager menu) {
    String box = selectedBox().map(Item::id).orElse("");
    menu.add(Icons.action("New Object", "object", () -> addObject(box)));
    selectedObject()
        .ifPresent(
            object -> {
              End end = End.of(box);
              menu.add(Icons.action("New Child", "add", () -> add(tools -> tools.addChild(box))));
              menu.add(
                  Icons.action(
                      "New Relationship to Itself", "relationship", () -> connect(end, end)));
            });
    if (selectedObject().isPresent()
        || selectedBox().filter(it -> it.sort() == Sort.STRUCTURE).isPresent()) {
      menu.add(
          Icons.action("New Field", "external_field", () -> add(tools -> tools.addField(box))));
    }
    if (board.selection().isPresent()) {
      menu.add(new Separator());
      menu.add(Icons.action("Edit in Place\tF2", "", this::editInPlace));
      menu.add(Icons.action("Delete\tDel", "remove", this::delete));
      menu.add(Icons.action("Open the Text\tEnter", "", () -> showText(true)));
    }
    menu.add(new Separator());
    if (selectedObject().isPresent()) {
      menu.add(
          Icons.action("Focus on It", "search", () -> page.view(viewing -> viewing.on(box, true))));
      menu.add(Icons.action("Collapse or Expand\tSpace", "", this::collapse));
    }
    menu.add(
        Icons.action(
            "Collapse All", "", () -> page.view(viewing -> viewing.with(Viewing.Detail.NAMES))));
    menu.add(
        Icons.action(
            "Expand All", "", () -> page.view(viewing -> viewing.with(Viewing.Detail.FIELDS))));
  }

  private Optional<Item> selectedBox() {
    return board
        .selection()
        .map(Pick::end)
        .flatMap(end -> board.drawing().frame(end.box()))
        .map(frame -> frame.box().item());
  }

  private Optional<Item> selectedObject() {
    return selectedBox().filter(box -> box.sort() == Sort.ROOT || box.sort() == Sort.CHILD);
  }

  private void addObject(String near) {
    // A new root lies outside any focus.
    page.view(viewing -> viewing.focus().isEmpty() ? viewing : viewing.on("", true));
    add(tools -> tools.addObject(near));
  }

  private void add(Function<Tools, Change> tool) {
    Set<String> known =
        Pick.all(board.drawing()).map(pick -> pick.item().id()).collect(Collectors.toSet());
    use(tool, () -> before = known, banner::complain);
  }

  /** To be called when a new drawing is shown. */
  void offerNew() {
    Set<String> known = before;
    before = null;
    if (known != null) {
      Pick.all(board.drawing())
          .filter(
              pick ->
                  !known.contains(pick.item().id()) && pick.item().name().matches("[nN]ew[A-Z].*"))
          .findFirst()
          .ifPresent(
              added -> {
                board.select(Optional.of(added));
                editInPlace();
              });
    }
  }

  private void use(Function<Tools, Change> tool, Runnable made, Consumer<String> refused) {
    Focus.project()
        .ifPresent(
            project ->
                edits.change(project, services -> tool.apply(new Tools(services)), made, refused));
  }

  private void use(Function<Tools, Change> tool) {
    use(tool, () -> {}, banner::complain);
  }

  void connect(End from, End to) {
    Diagram.Kind kind = board.drawing().diagram().kind();
    use(tools -> tools.connect(kind, from, to));
  }

  void reconnect(Link link, boolean start, End place) {
    if (!place.equals(start ? link.from() : link.to())) {
      use(tools -> tools.reconnect(link, start, place));
    }
  }

  void delete() {
    board
        .selection()
        .ifPresent(
            pick -> {
              Route route = pick.route();
              use(
                  tools ->
                      route == null ? tools.delete(pick.item().id()) : tools.delete(route.link()));
            });
  }

  void collapse() {
    selectedObject().ifPresent(object -> page.view(viewing -> viewing.toggle(object.id())));
  }

  void showText(boolean activate) {
    if (!activate && Navigation.page().isPageZoomed()) {
      // That would shrink the diagram under the user's hand.
      return;
    }
    Optional<Span> name = board.selected().map(Item::nameSpan);
    Focus.project()
        .flatMap(project -> name.flatMap(span -> Navigation.editor(project, span.file(), activate)))
        .ifPresent(
            editor ->
                editor.selectAndReveal(name.orElseThrow().offset(), name.orElseThrow().length()));
  }

  void editInPlace() {
    board.selection().filter(pick -> !pick.item().name().isEmpty()).ifPresent(this::editInPlace);
  }

  /** What is declined stays in the field, with the reason in the banner. */
  private void editInPlace(Pick pick) {
    Text field = new Text(board.canvas(), SWT.BORDER);
    field.setText(Tools.editable(pick.item()));
    field.setSelection(0, Math.min(field.getCharCount(), pick.item().name().length()));
    Rectangle place = board.onCanvas(pick.area());
    org.eclipse.swt.graphics.Point size = field.computeSize(SWT.DEFAULT, SWT.DEFAULT);
    field.setBounds(
        place.x,
        place.y + (place.height - size.y) / 2,
        Math.max(size.x, Math.max(place.width, FIELD_WIDTH)),
        size.y);
    field.setFocus();
    field.addListener(SWT.FocusOut, event -> Background.onUi(field, field::dispose));
    field.addListener(
        SWT.Traverse,
        event -> {
          String typed = field.getText();
          Runnable close =
              () -> {
                field.dispose();
                board.canvas().setFocus();
              };
          if (event.detail == SWT.TRAVERSE_RETURN && !typed.equals(Tools.editable(pick.item()))) {
            use(tools -> tools.edit(pick.item().id(), typed), close, banner::complain);
          } else if (event.detail == SWT.TRAVERSE_RETURN || event.detail == SWT.TRAVERSE_ESCAPE) {
            Background.onUi(field, close);
          }
          event.doit &= event.detail != SWT.TRAVERSE_RETURN;
        });
  }
}
