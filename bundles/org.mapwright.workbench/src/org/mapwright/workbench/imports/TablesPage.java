package org.mapwright.workbench.imports;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.mapwright.discovery.Discovery;
import org.mapwright.discovery.inventory.Inventory;
import org.mapwright.discovery.inventory.Notice;
import org.mapwright.discovery.text.MapText;
import org.mapwright.project.Import;
import org.mapwright.workbench.widgets.Background;
import org.mapwright.workbench.widgets.Form;

/** Shows the tables that were found, and the text that they will become. */
final class TablesPage extends WizardPage {
  /** In the order of {@link Import.Side}. */
  private static final List<String> SIDES =
      List.of(
          "Tables of a Source Map",
          "Structures of a Target Map",
          "Structures, and a proposal of business objects");

  private record Found(PlacePage.Place place, Inventory inventory, boolean describesFiles) {}

  private record Controls(Combo side, Combo map, Text file, TableList list, StyledText preview) {}

  private final Path project;
  private final List<String> targets;
  private final PlacePage source;
  private @Nullable Controls controls;
  private @Nullable Found found;

  /** Counts the questions to the background, so that a late answer is dropped. */
  private int asked;

  TablesPage(Path project, List<String> targets, PlacePage source) {
    super("tables", "Choose the tables", null);
    this.project = project;
    this.targets = targets;
    this.source = source;
  }

  private Controls controls() {
    return requireNonNull(controls);
  }

  @Override
  public void createControl(Composite parent) {
    Form form = new Form(parent);
    Combo side = form.combo("Import as", SIDES, SWT.READ_ONLY);
    Combo map = form.combo("Map", List.of(), SWT.DROP_DOWN);
    Text file = form.text("New file", "");
    SashForm panes = new SashForm(form.control(), SWT.HORIZONTAL);
    GridDataFactory.fillDefaults().span(3, 1).grab(true, true).hint(1, 1).applyTo(panes);
    TableList list = new TableList(panes, this::update);
    StyledText preview =
        new StyledText(panes, SWT.BORDER | SWT.READ_ONLY | SWT.H_SCROLL | SWT.V_SCROLL);
    preview.setFont(JFaceResources.getTextFont());
    preview.setMargins(8, 6, 8, 6);
    panes.setWeights(1, 2);
    panes.setSashWidth(8);
    controls = new Controls(side, map, file, list, preview);
    side.addListener(SWT.Selection, event -> suggest());
    map.addListener(SWT.Modify, event -> update());
    file.addListener(SWT.Modify, event -> update());
    setPageComplete(false);
    setControl(form.control());
  }

  @Override
  public void setVisible(boolean visible) {
    super.setVisible(visible);
    if (visible) {
      read(source.place());
    }
  }

  private void read(PlacePage.Place place) {
    int question = ++asked;
    found = null;
    controls().list.show(List.of());
    controls().preview.setText("");
    setErrorMessage(null);
    setMessage("Reading…");
    setPageComplete(false);
    Background.ask(
        getControl(),
        () -> {
          Discovery discovery = new Discovery(List.of(place.place()), place.encoding(), List.of());
          return new Found(place, discovery.inventory(Long.MAX_VALUE), discovery.describesFiles());
        },
        answer -> ifCurrent(question, () -> show(answer)),
        why ->
            ifCurrent(
                question,
                () -> {
                  setErrorMessage("Nothing can be imported from there.");
                  controls().preview.setText(why);
                }));
  }

  private void ifCurrent(int question, Runnable action) {
    if (question == asked) {
      action.run();
    }
  }

  private void show(Found answer) {
    found = answer;
    controls().list.show(answer.inventory.tables());
    controls()
        .side
        .select((answer.describesFiles ? Import.Side.SOURCE : Import.Side.TARGET).ordinal());
    suggest();
  }

  private Import plain(Found read) {
    return Import.of(
        Import.Side.values()[controls().side.getSelectionIndex()], List.of(read.place.place()));
  }

  /** Structures join the project's Target Map, as blocks of one name are one map. */
  private void suggest() {
    Found read = found;
    if (read != null) {
      Import plain = plain(read);
      boolean joins = plain.side() != Import.Side.SOURCE && !targets.isEmpty();
      controls().map.setItems(joins ? targets.toArray(String[]::new) : new String[0]);
      controls().map.setText(joins ? targets.get(0) : plain.name());
      controls()
          .file
          .setText(
              plain.name().toLowerCase(Locale.ROOT)
                  + (plain.side() == Import.Side.SOURCE ? ".source.mw" : ".target.mw"));
    }
  }

  private Import request(Found read) {
    Import plain = plain(read);
    Path input = project.resolve("in");
    return plain.with(
        controls().map.getText().strip(),
        targets.isEmpty() ? null : targets.get(0),
        plain.input().startsWith(input) ? input : null);
  }

  private Inventory chosen(Found read) {
    return new Inventory(controls().list.chosen(), read.inventory.notices());
  }

  private void update() {
    Found read = found;
    if (read == null) {
      return;
    }
    String objection = objection();
    Inventory chosen = chosen(read);
    Import request = request(read);
    long gaps = chosen.notices().stream().filter(Notice::isGap).count();
    setErrorMessage(objection);
    setPageComplete(objection == null);
    String count =
        chosen.tables().size()
            + " of "
            + read.inventory.tables().size()
            + " tables will be written to a new file.";
    if (gaps > 0) {
      setMessage(count + " Not all could be read: the text starts with what is missing.", WARNING);
    } else {
      setMessage(
          count
              + chosen.notices().stream()
                  .findFirst()
                  .map(note -> "\nNote: " + note.message())
                  .orElse(""));
    }
    int question = ++asked;
    Background.ask(
        getControl(),
        () -> request.text(new MapText(chosen)),
        text -> ifCurrent(question, () -> controls().preview.setText(text)));
  }

  private @Nullable String objection() {
    String file = controls().file.getText().strip();
    if (controls().list.chosen().isEmpty()) {
      return "Choose at least one table.";
    }
    if (controls().map.getText().isBlank()) {
      return "Give the map a name.";
    }
    if (!file.matches("[^.].*\\.mw")
        || !ResourcesPlugin.getWorkspace().validateName(file, IResource.FILE).isOK()) {
      return "Give the file a name that ends in .mw.";
    }
    return Files.exists(project.resolve(file))
        ? file + " is there already. Choose another name."
        : null;
  }

  /** Writes what the page shows, on any thread, and gives the file. */
  Supplier<Path> writer() {
    Found read = requireNonNull(found);
    Import request = request(read);
    Inventory chosen = chosen(read);
    Path file = project.resolve(controls().file.getText().strip());
    return () -> {
      request.write(new MapText(chosen), file);
      return file;
    };
  }
}
