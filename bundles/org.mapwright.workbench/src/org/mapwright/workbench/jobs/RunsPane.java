package org.mapwright.workbench.jobs;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.report.ReportFile;
import org.mapwright.project.diff.Comparison;
import org.mapwright.project.diff.ComparisonFormat;
import org.mapwright.project.runs.ArchivedRun;
import org.mapwright.project.runs.RunArchive;
import org.mapwright.project.runs.RunStatus;
import org.mapwright.runtime.wording.Figures;
import org.mapwright.workbench.projects.Focus;
import org.mapwright.workbench.projects.MapProject;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.results.Report;
import org.mapwright.workbench.views.ModelView;
import org.mapwright.workbench.widgets.Background;
import org.mapwright.workbench.widgets.Banner;
import org.mapwright.workbench.widgets.Grid;
import org.mapwright.workbench.widgets.Heading;
import org.mapwright.workbench.widgets.Line;
import org.mapwright.workbench.widgets.LineTree;
import org.mapwright.workbench.widgets.Refresher;
import org.mapwright.workbench.widgets.Tone;

/** The list of runs, and beside it one run, or its comparison with another. */
final class RunsPane implements ModelView.Content {
  private static final String ALONE = "Compare with…";
  private static final List<Heading> COLUMNS =
      List.of(
          new Heading("Started", 4, 20),
          new Heading("Job", 3),
          new Heading("Status", 3),
          new Heading("Rows", 2, 6),
          new Heading("Rejected", 2, 8));

  private final Banner banner;
  private final Runnable renew;
  private final Grid list;
  private final Banner headline;
  private final LineTree details;
  private final Refresher<Shown> reports;
  private final Combo baseline;
  private final Button save;
  private final Button end;
  private List<ArchivedRun> runs = List.of();
  private List<ArchivedRun> baselines = List.of();
  private Optional<ArchivedRun> chosen = Optional.empty();
  private Optional<Comparison> comparison = Optional.empty();
  private @Nullable MapProject project;

  private record Shown(Report report, Optional<Comparison> comparison) {}

  RunsPane(Composite parent, Banner banner, Runnable renew) {
    this.banner = banner;
    this.renew = renew;
    Composite tools = banner.tools();
    baseline = new Combo(tools, SWT.READ_ONLY);
    baseline.setLayoutData(new RowData(260, SWT.DEFAULT));
    baseline.addListener(SWT.Selection, event -> report());
    save = Banner.button(tools, "Save Comparison…", "save", this::save);
    end = Banner.button(tools, "Delete Run…", "remove", this::end);
    Banner.button(tools, "Prune…", "", this::prune);
    SashForm sash = new SashForm(parent, SWT.HORIZONTAL);
    sash.setLayoutData(new GridData(SWT.FILL, SWT.FILL, true, true));
    list = new Grid(sash);
    list.control()
        .addListener(
            SWT.Selection,
            event -> choose(Optional.of(runs.get(list.control().getSelectionIndex()))));
    Composite right = new Composite(sash, SWT.NONE);
    headline = new Banner(right);
    details = new LineTree(right, Navigation::open);
    reports =
        new Refresher<>(
            right, this::show, why -> show(new Shown(Report.of(Tone.BAD, why), Optional.empty())));
    sash.setWeights(50, 50);
  }

  @Override
  public Control control() {
    return list.control();
  }

  @Override
  public Runnable ask(Focus.Caret caret) {
    RunArchive.Listing listing = new RunArchive(caret.project().folder()).list();
    List<Line> lines = listing.runs().stream().map(ArchiveLines::line).toList();
    return () -> {
      boolean followsNewest =
          chosen.equals(runs.stream().findFirst()) && baseline.getSelectionIndex() <= 0;
      project = caret.project();
      runs = listing.runs();
      list.show(COLUMNS, lines);
      listing.unreadable().stream()
          .findFirst()
          .ifPresentOrElse(
              why -> banner.say(Tone.DOUBTFUL, caret.project().shorten(why)),
              () ->
                  banner.hint(
                      runs.isEmpty()
                          ? "Nothing has been run yet."
                          : Figures.count(runs.size(), "run") + " in the archive."));
      String id = followsNewest ? "" : chosen.map(ArchivedRun::id).orElse("");
      Optional<ArchivedRun> now =
          runs.stream().min(Comparator.comparing(run -> !run.id().equals(id)));
      now.filter(run -> runs.indexOf(run) != list.control().getSelectionIndex())
          .ifPresent(run -> list.control().setSelection(runs.indexOf(run)));
      if (!now.equals(chosen) || now.isEmpty() || !baselines.equals(comparable(now))) {
        choose(now);
      }
    };
  }

  @Override
  public void clear() {
    project = null;
    runs = List.of();
    list.show(COLUMNS, List.of());
    choose(Optional.empty());
  }

  private List<ArchivedRun> comparable(Optional<ArchivedRun> run) {
    return runs.stream()
        .filter(
            other ->
                other.status().hasOutput()
                    && run.filter(it -> it.status().hasOutput() && !it.equals(other)).isPresent())
        .toList();
  }

  /** The run that is compared with stays, so that one can step through the others. */
  private void choose(Optional<ArchivedRun> run) {
    Optional<ArchivedRun> earlier = baseline();
    chosen = run;
    baselines = comparable(run);
    baseline.setItems(
        Stream.concat(
                Stream.of(ALONE),
                baselines.stream().map(it -> ArchiveLines.started(it) + "  " + it.job()))
            .toArray(String[]::new));
    baseline.select(earlier.map(baselines::indexOf).orElse(-1) + 1);
    baseline.setEnabled(!baselines.isEmpty());
    end.setEnabled(run.isPresent());
    end.setText(
        run.filter(it -> it.status() == RunStatus.RUNNING).isPresent()
            ? "Cancel Run"
            : "Delete Run…");
    report();
  }

  private Optional<ArchivedRun> baseline() {
    return baseline.getSelectionIndex() > 0
        ? Optional.of(baselines.get(baseline.getSelectionIndex() - 1))
        : Optional.empty();
  }

  private void report() {
    Optional<ArchivedRun> run = chosen;
    Optional<ArchivedRun> other = baseline();
    other.ifPresent(it -> headline.hint("Comparing…"));
    reports.ask(
        () -> {
          Optional<Comparison> found =
              other.map(
                  it ->
                      Comparison.of(
                          it.folder(), run.orElseThrow().folder(), Comparison.Options.DEFAULT));
          return new Shown(
              found
                  .map(ComparisonLines::report)
                  .or(() -> run.map(ArchiveLines::report))
                  .orElse(Report.of(Tone.QUIET, "")),
              found);
        });
  }

  private void show(Shown shown) {
    comparison = shown.comparison();
    save.setEnabled(comparison.isPresent());
    headline.say(
        shown.report().tone(), project == null ? "" : project.shorten(shown.report().headline()));
    details.setColumns(shown.report().columns());
    details.show(shown.report().lines(), 2);
  }

  private void save() {
    FileDialog dialog = new FileDialog(Navigation.shell(), SWT.SAVE);
    dialog.setFileName("comparison.html");
    dialog.setOverwrite(true);
    String file = dialog.open();
    if (file != null) {
      comparison.ifPresent(
          found -> work(() -> ReportFile.write(Path.of(file), ComparisonFormat.HTML.print(found))));
    }
  }

  private void end() {
    ArchivedRun run = chosen.orElseThrow();
    if (run.status() == RunStatus.RUNNING) {
      work(run::cancel);
    } else if (MessageDialog.openConfirm(
        Navigation.shell(),
        "Delete Run",
        "Remove " + run.id() + " from the archive? This cannot be undone.")) {
      work(run::delete);
    }
  }

  private void prune() {
    InputDialog dialog =
        new InputDialog(
            Navigation.shell(),
            "Prune",
            "Keep so many results of each job, and remove the older ones for good:",
            "10",
            typed -> typed.matches("\\d{1,9}") ? null : "");
    if (project != null && dialog.open() == Window.OK) {
      RunArchive archive = new RunArchive(project.folder());
      int keep = Integer.parseInt(dialog.getValue());
      work(() -> archive.surplus(null, keep, Instant.MAX).forEach(ArchivedRun::delete));
    }
  }

  private void work(Runnable work) {
    Background.ask(
        control(),
        () -> {
          work.run();
          return renew;
        },
        Runnable::run);
  }
}
