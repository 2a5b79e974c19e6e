package org.mapwright.workbench.diagram;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.jspecify.annotations.Nullable;
import org.mapwright.diagram.Box;
import org.mapwright.diagram.Diagram;
import org.mapwright.diagram.Diagrams;
import org.mapwright.diagram.Elements;
import org.mapwright.diagram.Viewing;
import org.mapwright.diagram.drawing.Drawing;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.ide.text.Span;
import org.mapwright.project.Pictures;
import org.mapwright.runtime.wording.Figures;
import org.mapwright.workbench.projects.Focus;
import org.mapwright.workbench.projects.MapProject;
import org.mapwright.workbench.tables.TableEdits;
import org.mapwright.workbench.views.ModelView;
import org.mapwright.workbench.widgets.Background;
import org.mapwright.workbench.widgets.Banner;
import org.mapwright.workbench.widgets.Icons;
import org.mapwright.workbench.widgets.Tone;

/** The board, with the choice of what it shows. */
final class DiagramPage implements ModelView.Content {
  private static final int CHOICE_WIDTH = 170;

  private final Banner banner;
  private final Runnable renew;
  private final Board board;
  private final DiagramTools tools;
  private final Combo focus;
  private volatile Viewing viewing = Viewing.of(Diagram.Kind.HIERARCHY);
  private volatile @Nullable Laid laid;
  private Focus.@Nullable Caret followed;
  private List<String> choices = List.of("");

  /**
   * A drawing, and what it was made from.
   *
   * @param objects their labels by their ids
   */
  private record Laid(List<Object> subject, Drawing drawing, Map<String, String> objects) {}

  DiagramPage(Composite parent, Banner banner, TableEdits edits, Runnable renew) {
    this.banner = banner;
    this.renew = renew;
    Composite bar = banner.tools();
    Combo kinds = new Combo(bar, SWT.READ_ONLY);
    Stream.of(Diagram.Kind.values()).forEach(kind -> kinds.add(kind.title()));
    kinds.select(0);
    kinds.addListener(
        SWT.Selection,
        event -> view(it -> it.as(Diagram.Kind.values()[kinds.getSelectionIndex()])));
    focus = new Combo(bar, SWT.READ_ONLY);
    focus.setLayoutData(new RowData(CHOICE_WIDTH, SWT.DEFAULT));
    focus.addListener(
        SWT.Selection, event -> view(it -> it.on(choices.get(focus.getSelectionIndex()), true)));
    board = new Board(parent);
    tools = new DiagramTools(this, board, banner, edits);
    tools.addMenu();
    new Gestures(board, tools).listen();
    addButtons(bar);
  }

  private void addButtons(Composite bar) {
    Button structures = new Button(bar, SWT.CHECK);
    structures.setText("Structures");
    structures.setSelection(true);
    structures.addListener(
        SWT.Selection, event -> view(it -> it.withStructures(structures.getSelection())));
    ToolBarManager buttons = new ToolBarManager(SWT.FLAT);
    buttons.add(Icons.action("Zoom In", "zoom_in", () -> board.zoom(Gestures.ZOOM_STEP)));
    buttons.add(Icons.action("Zoom Out", "zoom_out", () -> board.zoom(1 / Gestures.ZOOM_STEP)));
    buttons.add(Icons.action("Fit", "fit", board::fit));
    buttons.add(Icons.action("Show or Hide the Counts of the Latest Run", "results", this::count));
    buttons.add(Icons.action("Save as SVG…", "save", this::save));
    buttons.createControl(bar);
  }

  /** Shows something else. */
  void view(UnaryOperator<Viewing> change) {
    Viewing before = viewing;
    viewing = change.apply(before);
    if (viewing.kind() != before.kind() || !viewing.focus().equals(before.focus())) {
      board.startOver();
    }
    renew.run();
  }

  private void count() {
    boolean shown = !viewing.counts().isEmpty();
    Focus.project()
        .ifPresent(
            project ->
                Background.<Map<String, Box.Counts>>ask(
                    control(),
                    () -> shown ? Map.of() : Pictures.counts(project.folder(), "latest"),
                    counts -> view(it -> it.with(counts)),
                    banner::complain));
  }

  private void save() {
    FileDialog dialog = new FileDialog(control().getShell(), SWT.SAVE);
    dialog.setFilterExtensions(new String[] {"*.svg"});
    dialog.setFileName("diagram.svg");
    String file = dialog.open();
    Diagram diagram = board.drawing().diagram();
    if (file != null) {
      Background.ask(
          control(),
          () -> {
            Pictures.write(diagram, Path.of(file));
            return "Wrote " + file + ".";
          },
          banner::hint,
          banner::complain);
    }
  }

  @Override
  public Control control() {
    return board.canvas();
  }

  @Override
  public Object subject(Focus.Caret caret) {
    return List.of(caret, caret.project().services().version());
  }

  @Override
  public Runnable ask(Focus.Caret caret) {
    Viewing wanted = viewing;
    List<Object> subject = List.of(caret.project(), caret.project().services().version(), wanted);
    Laid known = laid;
    Laid next =
        known != null && known.subject().equals(subject)
            ? known
            : lay(caret.project(), subject, wanted);
    laid = next;
    return () -> show(next, caret);
  }

  private static Laid lay(MapProject project, List<Object> subject, Viewing wanted) {
    Map<String, String> objects = new LinkedHashMap<>(Map.of("", "Whole project"));
    Diagram diagram =
        project
            .services()
            .read(
                new Diagram(wanted.kind(), "", List.of(), List.of(), 0),
                model -> {
                  Diagrams diagrams = new Diagrams(model);
                  Elements elements = diagrams.elements();
                  elements
                      .objects()
                      .forEach(
                          it ->
                              objects.put(
                                  elements.id(it),
                                  (Models.isRoot(it) ? "" : "    ") + it.getName()));
                  return diagrams.of(wanted);
                });
    return new Laid(subject, Drawing.of(diagram), objects);
  }

  private void show(Laid next, Focus.Caret caret) {
    if (!next.drawing().equals(board.drawing())) {
      board.show(next.drawing());
      choices = List.copyOf(next.objects().keySet());
      focus.setItems(next.objects().values().toArray(String[]::new));
      focus.select(Math.max(0, choices.indexOf(viewing.focus())));
      int errors = next.drawing().diagram().errors();
      banner.say(
          errors == 0 ? Tone.QUIET : Tone.BAD,
          errors == 0
              ? "Drag to connect; right-click for more."
              : "The maps have " + Figures.count(errors, "error") + ".");
      tools.offerNew();
    }
    if (!caret.equals(followed)) {
      followed = caret;
      board.select(Pick.at(next.drawing(), new Span(caret.file(), caret.offset(), 0)));
    }
  }

  @Override
  public void clear() {
    viewing = Viewing.of(viewing.kind()).withStructures(viewing.structures());
    board.clear();
  }
}
