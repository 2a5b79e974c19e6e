package org.mapwright.workbench.tables;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.fieldassist.ContentProposal;
import org.eclipse.jface.fieldassist.IContentProposal;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.ide.views.Address;
import org.mapwright.language.ide.views.Choices;
import org.mapwright.language.ide.views.FieldAddress;
import org.mapwright.language.ide.views.MappingTable;
import org.mapwright.language.ide.views.ObjectNode;
import org.mapwright.language.ide.views.Views;
import org.mapwright.model.MappingStatus;
import org.mapwright.workbench.projects.Focus;
import org.mapwright.workbench.projects.MapProject;
import org.mapwright.workbench.projects.Markers;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.views.ModelView;
import org.mapwright.workbench.widgets.Background;
import org.mapwright.workbench.widgets.Banner;
import org.mapwright.workbench.widgets.Grid;
import org.mapwright.workbench.widgets.Icons;
import org.mapwright.workbench.widgets.Ids;
import org.mapwright.workbench.widgets.Line;
import org.mapwright.workbench.widgets.Tone;

/** Shows a mapping table, and turns what is done in it into edits of the maps. */
final class MappingGrid implements ModelView.Content {
  private final Banner banner;
  private final TableEdits edits;
  private final Chooser chooser;
  private final Button call;
  private final SuggestionTools suggestions;
  private final Grid grid;
  private final CellEditor cells;
  private @Nullable MapProject project;
  private String summary = "";

  MappingGrid(Composite parent, Banner banner, TableEdits edits, Runnable renew) {
    this.banner = banner;
    this.edits = edits;
    Composite tools = banner.tools();
    grid = new Grid(parent);
    suggestions = new SuggestionTools(tools, this::selected, edit -> edits.make(project(), edit));
    call = Banner.button(tools, "Call a Rule…", "rule", () -> selected().ifPresent(this::callRule));
    chooser = new Chooser(tools, renew);
    cells = new CellEditor(grid, MappingLines.SOURCE, this::edit);
    grid.control()
        .addListener(
            SWT.Selection,
            event -> {
              describe();
              selected()
                  .map(field -> field.row().declaration())
                  .map(span -> new Focus.Caret(project(), span.file(), span.offset()))
                  .ifPresent(
                      caret -> {
                        // The lineage follows the row. Its field may be another object's too, so
                        // the table does not.
                        chooser.ignore(caret);
                        Focus.moveTo(caret);
                      });
            });
    MenuManager menu = new MenuManager();
    menu.setRemoveAllWhenShown(true);
    menu.addMenuListener(shown -> selected().ifPresent(field -> fill(shown, field)));
    grid.control().setMenu(menu.createContextMenu(grid.control()));
  }

  @Override
  public Control control() {
    return grid.control();
  }

  @Override
  public Object subject(Focus.Caret caret) {
    return List.of(caret, ModelView.Content.super.subject(caret));
  }

  @Override
  public Runnable ask(Focus.Caret caret) {
    Views views = caret.project().services().views();
    List<Address> objects = views.hierarchy().stream().flatMap(MappingGrid::withChildren).toList();
    Optional<Address> object = chooser.pick(caret, views::objectAt, objects);
    Optional<MappingTable> table = object.flatMap(views::mappingTable);
    List<Line> lines =
        table.map(it -> MappingLines.of(it, views.suggestions(it.object()))).orElse(List.of());
    return () -> {
      project = caret.project();
      summary =
          table
              .map(MappingLines::summary)
              .orElse("Declare an object in the Target Map, and its fields appear here.");
      chooser.show(objects, object);
      grid.show(MappingLines.COLUMNS, lines);
      describe();
    };
  }

  private static Stream<Address> withChildren(ObjectNode object) {
    return Stream.concat(
        Stream.of(object.address()), object.children().stream().flatMap(MappingGrid::withChildren));
  }

  @Override
  public void clear() {
    chooser.show(List.of(), Optional.empty());
    grid.show(MappingLines.COLUMNS, List.of());
    call.setEnabled(false);
    suggestions.follow();
  }

  private MapProject project() {
    return requireNonNull(project);
  }

  private Optional<MappingLines.Field> selected() {
    return grid.selected()
        .map(Line::target)
        .filter(MappingLines.Field.class::isInstance)
        .map(MappingLines.Field.class::cast);
  }

  private void describe() {
    suggestions.follow();
    call.setEnabled(selected().filter(MappingLines.Field::editable).isPresent());
    selected()
        .flatMap(field -> field.row().findings().stream().findFirst())
        .ifPresentOrElse(
            finding -> banner.say(Tone.of(finding), Markers.sentence(finding)),
            () ->
                banner.hint(
                    selected()
                        .map(MappingLines.Field::hint)
                        .filter(text -> !text.isEmpty())
                        .map(text -> text.lines().findFirst().orElse(""))
                        .orElse(summary)));
  }

  private void fill(IMenuManager menu, MappingLines.Field field) {
    suggestions.fill(menu);
    if (field.editable()) {
      menu.add(Icons.action("Call a Rule…", "rule", () -> callRule(field)));
    }
    if (field.editable() && field.isAssigned()) {
      addStatuses(menu, field);
      menu.add(
          Icons.action(
              "Remove the Mapping",
              "remove",
              () ->
                  edits.make(project(), views -> views.setExpression(field.row().address(), ""))));
    }
    menu.add(new Separator());
    menu.add(Icons.action("Show Lineage", "lineage", () -> Navigation.view(Ids.of("lineage"))));
    menu.add(Icons.action("Show in the Map", "map", () -> showInMap(field)));
  }

  private void addStatuses(IMenuManager menu, MappingLines.Field field) {
    for (MappingStatus status : MappingStatus.VALUES) {
      menu.add(
          Icons.action(
              "Mark as " + status.getName(),
              status == field.row().status() ? "ok" : "",
              () ->
                  edits.make(project(), views -> views.setStatus(field.row().address(), status))));
    }
  }

  private void showInMap(MappingLines.Field field) {
    Navigation.open(
        project(), Objects.requireNonNullElse(field.row().assignment(), field.row().declaration()));
  }

  private void edit(int row, int column) {
    Line line = grid.lines().get(row);
    if (!(line.target() instanceof MappingLines.Field field)) {
      Navigation.open(project(), requireNonNull(line.target()));
    } else if (column < MappingLines.SOURCE) {
      showInMap(field);
    } else if (!field.editable()) {
      banner.complain(
          "These fields can be edited once the object has an export with no syntax error.");
    } else if (column != MappingLines.SOURCE && !field.isAssigned()) {
      banner.complain("Give the field a source or a rule first.");
    } else if (column == MappingLines.STATUS) {
      MenuManager menu = new MenuManager();
      addStatuses(menu, field);
      menu.createContextMenu(grid.control()).setVisible(true);
    } else {
      type(field, row, column, column == MappingLines.SOURCE ? field.source() : line.cell(column));
    }
  }

  private void type(MappingLines.Field field, int row, int column, String value) {
    FieldAddress address = field.row().address();
    MapProject edited = project();
    List<IContentProposal> words = new ArrayList<>();
    if (column == MappingLines.SOURCE) {
      withChoices(
          field,
          choices ->
              Stream.concat(choices.values().stream(), choices.rules().stream())
                  .forEach(
                      option ->
                          words.add(
                              new ContentProposal(
                                  option.spelling(),
                                  option.name() + "   " + option.detail(),
                                  null))));
    }
    String before = column == MappingLines.SOURCE ? field.row().expression() : field.row().note();
    cells.open(
        row,
        column,
        value,
        () -> words,
        (typed, next) -> {
          if (!typed.equals(before)) {
            edits.make(
                edited,
                views ->
                    column == MappingLines.SOURCE
                        ? views.setExpression(address, typed)
                        : views.setNote(address, typed),
                () -> {},
                why -> {
                  type(field, row, column, typed);
                  banner.complain(why);
                });
          }
        });
  }

  private void withChoices(MappingLines.Field field, Consumer<Choices> action) {
    Views views = project().services().views();
    Background.ask(
        grid.control(),
        () -> views.choices(field.row().address()),
        choices -> choices.ifPresent(action),
        banner::complain);
  }

  private void callRule(MappingLines.Field field) {
    MapProject edited = project();
    withChoices(
        field,
        choices ->
            new RuleDialog(
                    grid.control().getShell(),
                    field.row(),
                    choices,
                    (rule, dialog) ->
                        edits.make(
                            edited,
                            views -> views.callRule(field.row().address(), rule),
                            dialog::close,
                            dialog::setErrorMessage))
                .open());
  }
}
