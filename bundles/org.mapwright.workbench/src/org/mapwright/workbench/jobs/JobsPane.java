package org.mapwright.workbench.jobs;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.Finding;
import org.mapwright.language.ide.jobs.JobClause;
import org.mapwright.language.ide.jobs.JobForm;
import org.mapwright.language.ide.jobs.JobForms;
import org.mapwright.language.ide.live.Marker;
import org.mapwright.language.ide.text.Change;
import org.mapwright.runtime.trial.Trial;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.workbench.actions.JobRuns;
import org.mapwright.workbench.projects.Focus;
import org.mapwright.workbench.projects.MapProject;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.tables.TableEdits;
import org.mapwright.workbench.views.ModelView;
import org.mapwright.workbench.widgets.Background;
import org.mapwright.workbench.widgets.Banner;
import org.mapwright.workbench.widgets.Grid;
import org.mapwright.workbench.widgets.Heading;
import org.mapwright.workbench.widgets.Line;
import org.mapwright.workbench.widgets.Tone;

/** The list of jobs, and beside it the steps of the chosen one. */
final class JobsPane implements ModelView.Content {
  private final Banner banner;
  private final TableEdits edits;
  private final Runnable renew;
  private final Grid list;
  private final JobSteps steps;
  private final List<Button> needJob = new ArrayList<>();
  private @Nullable MapProject project;
  private String chosen = "";

  /** The user's last choice, which may be a job that the texts do not show yet. */
  private String wanted = "";

  JobsPane(Composite parent, Banner banner, TableEdits edits, Runnable renew) {
    this.banner = banner;
    this.edits = edits;
    this.renew = renew;
    Composite tools = banner.tools();
    Banner.button(tools, "New…", "add", () -> askName("New Job", "", JobForms::create));
    needJob.add(
        Banner.button(
            tools,
            "Rename…",
            "",
            () -> askName("Rename Job", chosen, (forms, name) -> forms.rename(chosen, name))));
    needJob.add(Banner.button(tools, "Delete…", "remove", this::delete));
    needJob.add(Banner.button(tools, "Trial…", "preview", this::trial));
    needJob.add(Banner.button(tools, "Run Chain", "lineage", () -> runs().runChain()));
    needJob.add(Banner.button(tools, "Run Job", "run", () -> runs().run(Trial.NONE)));
    SashForm sash = new SashForm(parent, SWT.HORIZONTAL);
    sash.setLayoutData(new GridData(SWT.FILL, SWT.FILL, true, true));
    list = new Grid(sash);
    list.control()
        .addListener(
            SWT.Selection, event -> list.selected().ifPresent(line -> choose(line.cell(0))));
    list.control()
        .addListener(
            SWT.DefaultSelection,
            event -> list.selected().map(Line::target).ifPresent(Navigation::open));
    steps = new JobSteps(sash, edit -> edit(edit, () -> {}));
    sash.setWeights(22, 78);
  }

  @Override
  public Control control() {
    return list.control();
  }

  @Override
  public Runnable ask(Focus.Caret caret) {
    JobForms forms = new JobForms(caret.project().services());
    List<JobForm> jobs = forms.all();
    Map<String, List<Marker>> findings = new HashMap<>();
    try {
      jobs.forEach(job -> findings.put(job.name(), forms.findings(job)));
    } catch (CancellationException e) {
      return renew;
    }
    return () -> show(caret.project(), jobs, findings);
  }

  private void show(MapProject shown, List<JobForm> jobs, Map<String, List<Marker>> findings) {
    project = shown;
    Optional<JobForm> job =
        jobs.stream().min(Comparator.comparing(each -> !each.name().equals(wanted)));
    list.show(
        List.of(new Heading("Job", 3), new Heading("Tags", 2)),
        jobs.stream()
            .map(
                each ->
                    Line.of(
                            tone(findings.getOrDefault(each.name(), List.of())).icon(),
                            each.name(),
                            each.text(JobClause.TAGS))
                        .toned(1, Tone.QUIET)
                        .to(each.span()))
            .toList());
    needJob.forEach(button -> button.setEnabled(job.isPresent()));
    job.ifPresentOrElse(
        form -> {
          chosen = form.name();
          list.control().setSelection(jobs.indexOf(form));
          steps.show(form, shown.folder());
          tell(form, findings.getOrDefault(form.name(), List.of()));
        },
        () -> {
          steps.clear();
          banner.hint("The project has no job yet.");
        });
  }

  private static Tone tone(List<Marker> findings) {
    return findings.stream()
        .map(marker -> Tone.of(marker.finding()))
        .max(Comparator.naturalOrder())
        .orElse(Tone.GOOD);
  }

  private void tell(JobForm job, List<Marker> findings) {
    String first =
        findings.stream()
            .map(Marker::finding)
            .min(Comparator.comparing(finding -> !finding.error()))
            .map(Finding::message)
            .orElse(job.name() + " is ready to run");
    banner.say(
        tone(findings),
        first
            + (findings.size() > 1
                ? " (and " + (findings.size() - 1) + " more in Problems)."
                : "."));
  }

  @Override
  public void clear() {
    project = null;
    list.show(List.of(), List.of());
    steps.clear();
    needJob.forEach(button -> button.setEnabled(false));
  }

  private void choose(String job) {
    wanted = job;
    renew.run();
  }

  private void edit(Function<JobForms, Change> edit, Runnable made) {
    if (project != null) {
      edits.change(project, edit.compose(JobForms::new), made, banner::complain);
    }
  }

  private void askName(String title, String old, BiFunction<JobForms, String, Change> edit) {
    InputDialog dialog =
        new InputDialog(
            Navigation.shell(), title, "Name of the job:", old, name -> name.isBlank() ? "" : null);
    if (dialog.open() == Window.OK) {
      String name = dialog.getValue().strip();
      edit(forms -> edit.apply(forms, name), () -> choose(name));
    }
  }

  private void delete() {
    String job = chosen;
    if (MessageDialog.openConfirm(
        Navigation.shell(),
        "Delete Job",
        "Delete the job " + job + "? Its runs stay in the archive.")) {
      edit(forms -> forms.delete(job), () -> {});
    }
  }

  private void trial() {
    InputDialog dialog =
        new InputDialog(
            Navigation.shell(),
            "Trial Run",
            "How many roots of each type, such as 100 or 2%; or which, such as Customer=00417, Customer=00418.\nWhat they depend on comes along.",
            "100",
            JobsPane::objection);
    if (dialog.open() == Window.OK) {
      runs().run(trial(dialog.getValue()));
    }
  }

  private static Trial trial(String typed) {
    return typed.contains("=")
        ? Trial.of("", Stream.of(typed.split(",", -1)).map(String::strip).toList())
        : Trial.of(typed.strip(), List.of());
  }

  private static @Nullable String objection(String typed) {
    try {
      return trial(typed).isTrial() ? null : "";
    } catch (Refusal e) {
      return Background.explain(e);
    }
  }

  private JobRuns runs() {
    return new JobRuns(requireNonNull(project), chosen);
  }
}
