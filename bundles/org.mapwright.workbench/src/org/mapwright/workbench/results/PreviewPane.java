package org.mapwright.workbench.results;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.mapwright.connectors.StandardConnectors;
import org.mapwright.project.ModelErrors;
import org.mapwright.project.Project;
import org.mapwright.runtime.director.Budget;
import org.mapwright.runtime.director.Director;
import org.mapwright.runtime.director.Preview;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.Row;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.source.Fate;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Values;
import org.mapwright.runtime.wording.Figures;
import org.mapwright.workbench.projects.Focus;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.views.ModelView;
import org.mapwright.workbench.widgets.Background;
import org.mapwright.workbench.widgets.Banner;
import org.mapwright.workbench.widgets.Grid;
import org.mapwright.workbench.widgets.Heading;
import org.mapwright.workbench.widgets.Line;
import org.mapwright.workbench.widgets.LineTree;
import org.mapwright.workbench.widgets.Tone;

/**
 * The previewed objects on the left; on the right their target rows, or one object's explanation.
 */
final class PreviewPane implements ModelView.Content {
  private static final int ROOTS = 10;

  /** With one thread, the first roots are always the same. */
  private static final Budget IN_ORDER = new Budget(1, Budget.DEFAULT_MEMORY);

  private final Banner banner;
  private final LineTree tree;
  private final Composite right;
  private final StackLayout stack = new StackLayout();
  private final Grid grid;
  private final StoryText story;
  private volatile Object latest = "";
  private Map<String, Object> pages = Map.of();
  private String page = "";

  private record Rows(List<Heading> columns, List<Line> lines) {}

  PreviewPane(Composite parent, Banner banner) {
    this.banner = banner;
    SashForm sash = new SashForm(parent, SWT.HORIZONTAL);
    sash.setLayoutData(new GridData(SWT.FILL, SWT.FILL, true, true));
    tree = new LineTree(sash, target -> {});
    tree.setColumns(List.of(new Heading("", 5), new Heading("", 2)));
    tree.onSelect(target -> turnTo((String) target));
    right = new Composite(sash, SWT.NONE);
    right.setLayout(stack);
    grid = new Grid(right);
    story = new StoryText(right, Navigation::open);
    sash.setWeights(27, 73);
  }

  @Override
  public Control control() {
    return tree.control();
  }

  @Override
  public Object subject(Focus.Caret caret) {
    latest = List.of(caret.project(), Focus.saves());
    return latest;
  }

  @Override
  public Runnable ask(Focus.Caret caret) {
    Object mine = latest;
    Background.onUi(right, () -> banner.hint("Migrating a few objects…"));
    try {
      RunRequest request =
          RunChoice.last(caret.project())
              .request(caret.project(), Project.open(caret.project().folder()).engine(), IN_ORDER);
      Preview preview =
          new Director(
                  request,
                  StandardConnectors.create(),
                  (phase, done) -> {
                    if (!mine.equals(latest)) {
                      throw new CancellationException();
                    }
                  })
              .preview(ROOTS);
      return () -> show(request, preview);
    } catch (CancellationException savedAgain) {
      return () -> banner.hint("");
    } catch (ModelErrors e) {
      return () ->
          fail(
              "The preview waits until the saved maps have no errors; they have "
                  + e.errors().size()
                  + ".");
    } catch (Refusal e) {
      return () -> fail(caret.project().shorten(Background.explain(e)));
    }
  }

  private void fail(String why) {
    clear();
    banner.say(Tone.DOUBTFUL, why);
  }

  private void show(RunRequest request, Preview preview) {
    Map<String, Object> next = new LinkedHashMap<>();
    List<Line> structures = new ArrayList<>();
    for (Structure structure : request.job().target().structures()) {
      List<Line> rows =
          preview.roots().stream()
              .map(Preview.Story::kept)
              .filter(kept -> kept.fate() == Fate.DELIVERED)
              .flatMap(kept -> rows(kept.root(), structure))
              .toList();
      next.put(
          structure.name(),
          new Rows(
              structure.fieldNames().stream()
                  .map(name -> heading(name, structure.fieldNames().indexOf(name), rows))
                  .toList(),
              rows));
      structures.add(
          Line.of("structure", structure.name(), Figures.count(rows.size(), "row"))
              .toned(1, Tone.QUIET)
              .to(structure.name()));
    }
    List<Line> objects = new ArrayList<>();
    for (Preview.Story root : preview.roots()) {
      Fate fate = root.kept().fate();
      Tone tone =
          root.kept().events().stream()
              .map(event -> RunLines.tone(event.type().severity()))
              .max(Comparator.naturalOrder())
              .orElse(fate == Fate.DELIVERED ? Tone.GOOD : Tone.QUIET);
      String name = objects.size() + " " + root.kept().root();
      next.put(name, root);
      objects.add(
          Line.of(tone.icon(), root.kept().root().toString(), fate.word()).toned(1, tone).to(name));
    }
    pages = next;
    tree.show(
        List.of(
            Line.of("", "Target rows").asHeading().over(structures),
            Line.of("", "Objects").asHeading().over(objects)),
        1);
    turnTo(next.containsKey(page) ? page : next.keySet().stream().findFirst().orElse(""));
    banner.say(
        preview.cut().isEmpty() ? Tone.QUIET : Tone.DOUBTFUL,
        "The first objects of "
            + request.job().name()
            + ", renewed on each save. "
            + (preview.cut().isEmpty()
                ? "Nothing is written."
                : "Only the start of "
                    + String.join(", ", preview.cut())
                    + " was read, so an object may lack children or relatives."));
  }

  private static Heading heading(String name, int column, List<Line> rows) {
    int width =
        Math.min(
                40,
                Math.max(
                    name.length(),
                    rows.stream().mapToInt(row -> row.cell(column).length()).max().orElse(0)))
            + 1;
    return new Heading(name, width, width);
  }

  private static Stream<Line> rows(Item item, Structure structure) {
    if (item.isDropped() || item.isOutOfScope()) {
      return Stream.empty();
    }
    Stream<Line> own =
        Stream.iterate(item.getFirstRow(), Objects::nonNull, Row::next)
            .filter(row -> row.structure().equals(structure))
            .map(
                row ->
                    Line.of(
                        "",
                        IntStream.range(0, structure.width())
                            .mapToObj(
                                field -> row.get(field) == null ? "" : Values.text(row.get(field)))
                            .toList()));
    return Stream.concat(own, item.getChildren().stream().flatMap(child -> rows(child, structure)));
  }

  private void turnTo(String name) {
    page = name;
    Stream.of(tree.control().getItems())
        .flatMap(group -> Stream.of(group.getItems()))
        .filter(item -> item.getData() instanceof Line line && name.equals(line.target()))
        .forEach(tree.control()::setSelection);
    Object content = pages.get(name);
    if (content instanceof Rows rows) {
      grid.show(rows.columns(), rows.lines());
    }
    story.show(content instanceof Preview.Story root ? root.lines() : List.of());
    stack.topControl = right.getChildren()[content instanceof Rows ? 0 : 1];
    right.layout();
  }

  @Override
  public void clear() {
    pages = Map.of();
    tree.show(List.of(), 0);
    turnTo(page);
  }
}
