package org.mapwright.workbench.actions;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.mapwright.runtime.engine.Job;
import org.mapwright.runtime.engine.Parameter;
import org.mapwright.workbench.projects.MapProject;
import org.mapwright.workbench.results.RunChoice;
import org.mapwright.workbench.widgets.Background;
import org.mapwright.workbench.widgets.Form;
import org.mapwright.workbench.widgets.Icons;

/** Asks which job to run, on which folders, and with which parameters. */
final class RunDialog extends TitleAreaDialog {
  private final MapProject project;
  private final List<Job> jobs;
  private final Job first;
  private Supplier<Optional<RunChoice>> choice = Optional::empty;

  RunDialog(Shell parent, MapProject project, List<Job> jobs, Job first) {
    super(parent);
    this.project = project;
    this.jobs = jobs;
    this.first = first;
    setHelpAvailable(false);
    setTitleImage(Icons.image("banner"));
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    getShell().setText("Run");
    setTitle("Run " + project.resource().getName());
    setMessage("Run and the preview keep these choices until the workbench closes.");
    Form form = new Form((Composite) super.createDialogArea(parent));
    show(form, first);
    return form.control();
  }

  private void show(Form form, Job job) {
    form.clear();
    RunChoice last =
        RunChoice.last(project).job().equals(job.name())
            ? RunChoice.last(project)
            : new RunChoice("", "", "", Map.of());
    Combo names = form.combo("Job", jobs.stream().map(Job::name).toList(), SWT.READ_ONLY);
    names.setText(job.name());
    names.addListener(
        SWT.Selection,
        event ->
            Background.onUi(
                names,
                () -> {
                  show(form, jobs.get(names.getSelectionIndex()));
                  getShell().setSize(getInitialSize());
                  form.control().layout(true);
                }));
    Text input = form.folder("Input folder", last.input(), project.folder());
    input.setMessage(job.input());
    Text output = form.folder("Output folder", last.output(), project.folder());
    output.setMessage(job.output());
    Map<String, Text> values = new LinkedHashMap<>();
    List<Text> required = new ArrayList<>();
    for (Parameter parameter : RunChoice.parameters(job)) {
      Text value =
          form.text(
              parameter.name() + ": " + parameter.type(),
              last.settings().getOrDefault(parameter.name(), ""));
      String fallback = job.settings().getOrDefault(parameter.name(), parameter.fallback());
      value.setMessage(fallback == null ? "required" : fallback);
      values.put(parameter.name(), value);
      if (fallback == null) {
        required.add(value);
      }
    }
    choice =
        () ->
            required.stream().anyMatch(value -> value.getText().isEmpty())
                ? Optional.empty()
                : Optional.of(
                    new RunChoice(
                        job.name(),
                        input.getText(),
                        output.getText(),
                        values.entrySet().stream()
                            .filter(value -> !value.getValue().getText().isEmpty())
                            .collect(
                                Collectors.toMap(
                                    Map.Entry::getKey, value -> value.getValue().getText()))));
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, OK, "Run", true);
    createButton(parent, CANCEL, "Cancel", false);
  }

  @Override
  protected void okPressed() {
    choice
        .get()
        .ifPresentOrElse(
            chosen -> {
              chosen.remember(project);
              super.okPressed();
            },
            () ->
                setErrorMessage(
                    "Give each required parameter a value. Write dates as 2027-01-31."));
  }
}
