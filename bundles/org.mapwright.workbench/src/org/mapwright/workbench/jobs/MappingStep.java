package org.mapwright.workbench.jobs;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Text;
import org.mapwright.language.ide.jobs.JobClause;
import org.mapwright.language.ide.jobs.JobForm;
import org.mapwright.language.ide.jobs.JobForms;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.widgets.Banner;
import org.mapwright.workbench.widgets.Form;

/** For each target table that a job fills by itself: its join, its filter and its fields. */
record MappingStep(Form form, Fields fields, JobForm job) {
  private static final int LINES = 3;

  void create() {
    List<String> mapped = job.mappings().stream().map(JobForm.Mapping::table).toList();
    if (mapped.isEmpty()) {
      form.note(
          "This job runs the business objects of its maps. To fill target tables straight from a join instead, add them here.");
    }
    // A second mapping of one table can be edited only as text.
    mapped.stream().distinct().forEach(table -> mapping(mapped.indexOf(table)));
    Combo add =
        form.combo(
            "Add a target table",
            job.choices().getOrDefault(JobClause.TABLES, List.of()).stream()
                .filter(table -> !mapped.contains(table))
                .toList(),
            SWT.READ_ONLY);
    add.addListener(
        SWT.Selection,
        event -> {
          String table = add.getText();
          fields.edit(forms -> forms.setMapping(job.name(), table, false, "", ""));
        });
    if (!job.rowSources().isEmpty()) {
      form.note("Source tables: " + String.join(", ", job.rowSources())).setEnabled(false);
    }
  }

  private void mapping(int index) {
    String table = job.mappings().get(index).table();
    Function<JobForm, JobForm.Mapping> in = now -> now.mappings().get(index);
    // A change to one part leaves the others as the text has them by then.
    Function<JobForms, JobForm.Mapping> saved =
        forms ->
            forms.find(job.name()).stream()
                .flatMap(now -> now.mappings().stream())
                .filter(it -> it.table().equals(table))
                .findFirst()
                .orElseThrow(() -> new Refusal("the mapping of " + table + " is gone"));
    form.heading(table);
    fields.bind(
        code("From and joins"),
        in.andThen(JobForm.Mapping::join),
        (forms, typed) ->
            forms.setMapping(
                job.name(), table, saved.apply(forms).many(), typed, saved.apply(forms).filter()));
    fields.bind(
        code("Where, group by,\nhaving, order by, limit"),
        in.andThen(JobForm.Mapping::filter),
        (forms, typed) ->
            forms.setMapping(
                job.name(), table, saved.apply(forms).many(), saved.apply(forms).join(), typed));
    Button many =
        form.field(
            "",
            1,
            parent ->
                WidgetFactory.button(SWT.CHECK)
                    .text("The joins are meant to repeat rows")
                    .create(parent));
    fields.follow(now -> many.setSelection(in.apply(now).many()));
    many.addListener(
        SWT.Selection,
        event -> {
          boolean meant = many.getSelection();
          fields.edit(
              forms ->
                  forms.setMapping(
                      job.name(),
                      table,
                      meant,
                      saved.apply(forms).join(),
                      saved.apply(forms).filter()));
        });
    Banner.button(form.control(), "Remove…", "remove", () -> remove(table));
    for (int field = 0; field < in.apply(job).fields().size(); field++) {
      int position = field;
      field(table, in.andThen(mapping -> mapping.fields().get(position)));
    }
  }

  private Text code(String label) {
    Text text =
        form.field(
            label,
            2,
            parent ->
                WidgetFactory.text(SWT.BORDER | SWT.MULTI | SWT.WRAP | SWT.V_SCROLL)
                    .font(JFaceResources.getTextFont())
                    .create(parent));
    ((GridData) text.getLayoutData()).heightHint = LINES * text.getLineHeight();
    text.addListener(
        SWT.Traverse,
        event ->
            event.doit |=
                event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
    return text;
  }

  private void field(String table, Function<JobForm, JobForm.Field> in) {
    String name = in.apply(job).name();
    Text expression =
        form.field(
            name + ": " + in.apply(job).type(),
            1,
            parent ->
                WidgetFactory.text(SWT.BORDER).font(JFaceResources.getTextFont()).create(parent));
    Combo status = new Combo(form.control(), SWT.READ_ONLY);
    GridDataFactory.fillDefaults().applyTo(status);
    status.setItems(job.choices().getOrDefault(JobClause.FIELDS, List.of()).toArray(String[]::new));
    AtomicReference<String> chosen = new AtomicReference<>("");
    fields.follow(
        now -> {
          chosen.set(in.apply(now).status());
          status.setText(chosen.get());
          status.setEnabled(!in.apply(now).expression().isEmpty());
        });
    fields.bind(
        expression,
        in.andThen(JobForm.Field::expression),
        (forms, typed) ->
            forms.setField(job.name(), table, name, requireNonNull(chosen.get()), typed));
    status.addListener(
        SWT.Selection,
        event -> {
          String word = status.getText();
          String typed = expression.getText();
          fields.edit(forms -> forms.setField(job.name(), table, name, word, typed));
        });
  }

  private void remove(String table) {
    if (MessageDialog.openConfirm(
        Navigation.shell(),
        "Remove Mapping",
        "Remove the join and the field mappings of " + table + "?")) {
      fields.edit(forms -> forms.removeMapping(job.name(), table));
    }
  }
}
