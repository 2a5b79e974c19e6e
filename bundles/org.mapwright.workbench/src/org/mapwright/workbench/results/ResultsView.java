package org.mapwright.workbench.results;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.StandardConnectors;
import org.mapwright.runtime.director.Director;
import org.mapwright.runtime.director.Progress;
import org.mapwright.workbench.projects.MapProject;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.widgets.Banner;
import org.mapwright.workbench.widgets.Ids;
import org.mapwright.workbench.widgets.LineTree;
import org.mapwright.workbench.widgets.Refresher;

/**
 * What the last command gave. An event leads to its line of the map and its object's explanation.
 */
public final class ResultsView extends ViewPart {
  private @Nullable Pane pane;

  public static void show(MapProject project, Report report) {
    requireNonNull(((ResultsView) Navigation.view(Ids.of("results"))).pane).show(project, report);
  }

  /** Tells how far a task is, without bringing the view to the front. */
  public static void progress(String step) {
    if (Navigation.page().findView(Ids.of("results")) instanceof ResultsView view
        && view.pane != null) {
      view.pane.banner.hint(step);
    }
  }

  @Override
  public void createPartControl(Composite parent) {
    pane = new Pane(parent);
  }

  @Override
  public void setFocus() {
    requireNonNull(pane).tree.control().setFocus();
  }

  private static final class Pane {
    private final Banner banner;
    private final SashForm sash;
    private final LineTree tree;
    private final StoryText story;
    private final Refresher<List<String>> explanations;
    private @Nullable MapProject project;

    Pane(Composite parent) {
      banner = new Banner(parent);
      banner.hint("Check, test or run from the toolbar, and the results appear here.");
      sash = new SashForm(parent, SWT.HORIZONTAL);
      sash.setLayoutData(new GridData(SWT.FILL, SWT.FILL, true, true));
      tree = new LineTree(sash, this::open);
      story = new StoryText(sash, this::open);
      sash.setWeights(58, 42);
      explanations = new Refresher<>(parent, story::show, why -> story.show(List.of(why)));
      sash.setMaximizedControl(tree.control().getParent());
    }

    void show(MapProject about, Report report) {
      project = about;
      banner.say(report.tone(), about.shorten(report.headline()));
      sash.setMaximizedControl(tree.control().getParent());
      tree.setColumns(report.columns());
      tree.show(report.lines(), 1);
    }

    private void open(Object target) {
      if (target instanceof RunLines.Trace trace) {
        open(trace.place());
        sash.setMaximizedControl(null);
        story.show(
            List.of("Following " + trace.object() + " " + trace.key() + " through the migration…"));
        explanations.ask(() -> explain(trace));
      } else {
        Navigation.open(requireNonNull(project), target);
      }
    }

    private static List<String> explain(RunLines.Trace trace) {
      boolean isRoot =
          trace.request().job().target().roots().stream()
              .anyMatch(root -> root.name().equals(trace.object()));
      List<String> lines =
          isRoot
              ? new Director(trace.request(), StandardConnectors.create(), Progress.NONE)
                  .explain(trace.object(), trace.key()).stream()
                      .flatMap(root -> root.lines().stream())
                      .toList()
              : List.of();
      return lines.isEmpty()
          ? List.of("This event is about a row that belongs to no root object.")
          : lines;
    }
  }
}
