package org.mapwright.workbench.views;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.mapwright.language.ide.navigation.Symbol;
import org.mapwright.workbench.projects.MapProject;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.widgets.Heading;
import org.mapwright.workbench.widgets.Icons;
import org.mapwright.workbench.widgets.Line;
import org.mapwright.workbench.widgets.LineTree;
import org.mapwright.workbench.widgets.Refresher;
import org.mapwright.workbench.widgets.Tone;

/** Finds a declaration or a field by some letters of its name. */
public final class SearchDialog extends Dialog {
  private static final int MOST_SHOWN = 100;

  private final MapProject project;

  public SearchDialog(Shell parent, MapProject project) {
    super(parent);
    this.project = project;
  }

  public static Line line(Symbol symbol) {
    return Line.of(Icons.of(symbol.role()), symbol.name(), symbol.detail())
        .toned(1, Tone.QUIET)
        .to(symbol.selection())
        .over(symbol.children().stream().map(SearchDialog::line).toList());
  }

  @Override
  protected Control createContents(Composite parent) {
    getShell().setText("Go to Declaration");
    Composite area = (Composite) createDialogArea(parent);
    Text query =
        WidgetFactory.text(SWT.SEARCH)
            .message("Some letters of a name")
            .layoutData(new GridData(GridData.FILL_HORIZONTAL))
            .create(area);
    LineTree found = new LineTree(area, this::go);
    found.setColumns(List.of(new Heading("", 1), new Heading("", 1)));
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .hint(520, 320)
        .applyTo(found.control().getParent());
    Refresher<List<Line>> refresher = new Refresher<>(area, lines -> found.show(lines, 0));
    Listener search =
        event -> {
          String letters = query.getText();
          refresher.ask(
              () ->
                  project.services().search(letters).stream()
                      .limit(MOST_SHOWN)
                      .map(SearchDialog::line)
                      .toList());
        };
    query.addListener(SWT.Modify, search);
    query.addListener(
        SWT.DefaultSelection,
        event ->
            Stream.of(found.control().getItems())
                .findFirst()
                .ifPresent(first -> go(requireNonNull(((Line) first.getData()).target()))));
    query.addListener(
        SWT.KeyDown,
        event -> {
          if (event.keyCode == SWT.ARROW_DOWN) {
            found.control().setFocus();
          }
        });
    search.handleEvent(new Event());
    return area;
  }

  private void go(Object target) {
    close();
    Navigation.open(project, target);
  }
}
