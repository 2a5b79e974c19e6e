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
    fields.clause(
        form.text("Description", ""), job.name(), JobClause.DESCRIPTION, "What the job is for");
    fields.clause(form.text("Tags", ""), job.name(), JobClause.TAGS, "With commas between them");
    fields.clause(form.text("Rejections tolerated, in %", ""), job.name(), JobClause.TOLERATE, "0");
    fields.clause(form.text("Language of messages", ""), job.name(), JobClause.LANGUAGE, "en");
    fields.clause(form.text("Runs kept in the archive", ""), job.name(), JobClause.KEEP, "All");
  }

  private void scope(Form form, JobForm job) {
    fields.boxes(form, "Target", job, JobClause.TARGET, "None: that of the sources");
    fields.boxes(form, "Sources", job, JobClause.RUN, "");
    fields.boxes(form, "Target tables", job, JobClause.TABLES, "None: all");
    fields.boxes(form, "Fields by status", job, JobClause.FIELDS, "None: all");
  }

  private void data(Form form, JobForm job, Path project) {
    fields.clause(form.folder("Input folder", "", project), job.name(), JobClause.INPUT, "in");
    for (JobForm.TableFile file : job.files()) {
      fields.bind(
          form.text("File of " + file.table(), ""),
          now -> now.files().get(job.files().indexOf(file)).path(),
          (forms, typed) -> forms.setFile(job.name(), file.table(), typed));
    }
    fields.clause(form.folder("Generated keys", "", project), job.name(), JobClause.KEYS, "keys");
    fields.boxes(
        form,
        "In a chain, after",
        job,
        JobClause.AFTER,
        "And after the job that writes the input folder");
  }

  private void output(Form form, JobForm job, Path project) {
    String name = job.name();
    fields.clause(form.folder("Output folder", "", project), name, JobClause.OUTPUT, "out");
    fields.boxes(form, "Or no folder", job, JobClause.PLACE, "The files stay in the archived run");
    fields.boxes(form, "Format", job, JobClause.FORMAT, "None: csv");
    fields.clause(
        form.text("Separator", ""), name, JobClause.SEPARATOR, "A comma; write tab for a tab");
    fields.boxes(form, "Quoting", job, JobClause.QUOTING, "None ticked: minimal");
    fields.boxes(form, "Header", job, JobClause.HEADLESS, "");
    fields.clause(form.text("Encoding", ""), name, JobClause.ENCODING, "UTF-8");
    fields.clause(form.text("Extension", ""), name, JobClause.EXTENSION, "That of the format");
    fields.boxes(form, "Line ends", job, JobClause.NEWLINE, "None ticked: lf");
    fields.clause(form.text("Dates", ""), name, JobClause.DATES, "yyyy-MM-dd");
    fields.clause(form.text("Timestamps", ""), name, JobClause.TIMESTAMPS, "yyyy-MM-ddTHH:mm:ss");
    fields.boxes(form, "Decimals", job, JobClause.DECIMALS, "None: 0.00");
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
