package org.mapwright.workbench.jobs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Composite;
import org.mapwright.language.ide.jobs.JobClause;
import org.mapwright.language.ide.jobs.JobForm;
import org.mapwright.language.ide.jobs.JobForms;
import org.mapwright.language.ide.text.Change;
import org.mapwright.workbench.widgets.Form;

/** One job as a tab for each step of defining it. */
final class JobSteps {
  private static final List<String> STEPS =
      List.of(
          "1  Describe",
          "2  Scope",
          "3  Joins and filters",
          "4  Data",
          "5  Output",
          "6  Parameters");

  private final CTabFolder tabs;
  private final Consumer<Function<JobForms, Change>> edit;
  private final List<Form> forms = new ArrayList<>();
  private Fields fields;
  private Object outline = "";

  JobSteps(Composite parent, Consumer<Function<JobForms, Change>> edit) {
    this.edit = edit;
    this.fields = new Fields(edit);
    tabs = new CTabFolder(parent, SWT.FLAT);
    for (String step : STEPS) {
      ScrolledComposite scroller = new ScrolledComposite(tabs, SWT.V_SCROLL);
      Form form = new Form(scroller);
      scroller.setContent(form.control());
      scroller.setExpandHorizontal(true);
      scroller.setExpandVertical(true);
      scroller.addListener(SWT.Resize, event -> fit(form));
      CTabItem tab = new CTabItem(tabs, SWT.NONE);
      tab.setText(step);
      tab.setControl(scroller);
      forms.add(form);
    }
    tabs.setSelection(0);
  }

  private static void fit(Form form) {
    ScrolledComposite scroller = (ScrolledComposite) form.control().getParent();
    scroller.setMinHeight(
        form.control().computeSize(scroller.getClientArea().width, SWT.DEFAULT).y);
    form.control().layout(true, true);
  }

  void clear() {
    outline = "";
    fields = new Fields(edit);
    forms.forEach(Form::clear);
  }

  /** The controls are made anew only if other ones are needed, so that the caret stays. */
  void show(JobForm job, Path project) {
    Object needed =
        List.of(
            job.name(),
            Stream.of(JobClause.values())
                .filter(job.choices()::containsKey)
                .map(clause -> Fields.options(job, clause))
                .toList(),
            job.parameters().stream().map(it -> it.name() + it.type()).toList(),
            job.rowSources(),
            job.files().stream().map(JobForm.TableFile::table).toList(),
            job.mappings().stream()
                .map(
                    it ->
                        List.of(
                            it.table(),
                            it.fields().stream()
                                .map(field -> field.name() + field.type())
                                .toList()))
                .toList());
    if (!needed.equals(outline)) {
      clear();
      outline = needed;
      describe(forms.get(0), job);
      scope(forms.get(1), job);
      new MappingStep(forms.get(2), fields, job).create();
      data(forms.get(3), job, project);
      output(forms.get(4), job, project);
      parameters(forms.get(5), job);
      forms.forEach(JobSteps::fit);
    }
    fields.show(job);
  }

  private void describe(Form form, JobForm job) {
    fields.text(form, job, JobClause.DESCRIPTION);
    fields.text(form, job, JobClause.TAGS);
    fields.text(form, job, JobClause.TOLERATE);
    fields.text(form, job, JobClause.LANGUAGE);
    fields.text(form, job, JobClause.KEEP);
  }

  private void scope(Form form, JobForm job) {
    fields.boxes(form, job, JobClause.TARGET);
    fields.boxes(form, job, JobClause.RUN);
    fields.boxes(form, job, JobClause.TABLES);
    fields.boxes(form, job, JobClause.FIELDS);
  }

  private void data(Form form, JobForm job, Path project) {
    fields.folder(form, job, JobClause.INPUT, project);
    for (JobForm.TableFile file : job.files()) {
      fields.bind(
          form.text("File of " + file.table(), ""),
          now -> now.files().get(job.files().indexOf(file)).path(),
          (forms, typed) -> forms.setFile(job.name(), file.table(), typed));
    }
    fields.folder(form, job, JobClause.KEYS, project);
    fields.boxes(form, job, JobClause.AFTER);
  }

  private void output(Form form, JobForm job, Path project) {
    fields.folder(form, job, JobClause.OUTPUT, project);
    fields.boxes(form, job, JobClause.PLACE);
    fields.boxes(form, job, JobClause.FORMAT);
    fields.text(form, job, JobClause.SEPARATOR);
    fields.boxes(form, job, JobClause.QUOTING);
    fields.boxes(form, job, JobClause.HEADLESS);
    fields.text(form, job, JobClause.ENCODING);
    fields.text(form, job, JobClause.EXTENSION);
    fields.boxes(form, job, JobClause.NEWLINE);
    fields.text(form, job, JobClause.DATES);
    fields.text(form, job, JobClause.TIMESTAMPS);
    fields.boxes(form, job, JobClause.DECIMALS);
  }

  private void parameters(Form form, JobForm job) {
    for (JobForm.ParameterValue parameter : job.parameters()) {
      fields.bind(
          form.text(parameter.name() + ": " + parameter.type(), ""),
          now -> now.parameters().get(job.parameters().indexOf(parameter)).value(),
          (forms, typed) -> forms.setParameter(job.name(), parameter.name(), typed));
    }
    form.note(
        job.parameters().isEmpty()
            ? "The maps of this job have no parameters."
            : "One that is left empty takes its default, or is asked for.");
  }
}
