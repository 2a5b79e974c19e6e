package org.mapwright.workbench.jobs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.mapwright.language.ide.jobs.JobClause;
import org.mapwright.language.ide.jobs.JobForm;
import org.mapwright.language.ide.jobs.JobForms;
import org.mapwright.language.ide.jobs.Question;
import org.mapwright.language.ide.text.Change;
import org.mapwright.workbench.widgets.Form;

/** Fields that follow a job's text, and edit it when they are left. */
final class Fields {
  private final Consumer<Function<JobForms, Change>> edit;
  private final List<Consumer<JobForm>> followers = new ArrayList<>();

  Fields(Consumer<Function<JobForms, Change>> edit) {
    this.edit = edit;
  }

  void edit(Function<JobForms, Change> change) {
    edit.accept(change);
  }

  void follow(Consumer<JobForm> follower) {
    followers.add(follower);
  }

  void show(JobForm job) {
    followers.forEach(follower -> follower.accept(job));
  }

  /** What was typed stays until the job's own value changes, so a refused text is not lost. */
  void bind(
      Text text, Function<JobForm, String> value, BiFunction<JobForms, String, Change> change) {
    AtomicReference<String> shown = new AtomicReference<>("");
    follow(
        job -> {
          String now = value.apply(job);
          if (!now.equals(shown.getAndSet(now)) && !now.equals(text.getText())) {
            text.setText(now);
          }
        });
    for (int moment : List.of(SWT.FocusOut, SWT.DefaultSelection)) {
      text.addListener(
          moment,
          event -> {
            String typed = text.getText();
            if (!typed.equals(shown.get())) {
              edit(forms -> change.apply(forms, typed));
            }
          });
    }
  }

  void text(Form form, JobForm job, JobClause clause) {
    clause(form.text(Question.of(clause).label(), ""), job.name(), clause);
  }

  void folder(Form form, JobForm job, JobClause clause, Path project) {
    clause(form.folder(Question.of(clause).label(), "", project), job.name(), clause);
  }

  private void clause(Text text, String job, JobClause clause) {
    text.setMessage(Question.of(clause).shortHint());
    text.setToolTipText(Question.of(clause).hint());
    bind(
        text,
        form -> form.text(clause),
        (forms, typed) ->
            forms.set(
                job, clause, clause.isList() ? List.of(typed.split(",", -1)) : List.of(typed)));
  }

  /** A box for each thing that a clause can name, and for each that it names in vain. */
  void boxes(Form form, JobForm job, JobClause clause) {
    Question question = Question.of(clause);
    Composite row = form.field(question.label(), 2, parent -> new Composite(parent, SWT.NONE));
    RowLayoutFactory.fillDefaults().center(true).spacing(8).applyTo(row);
    GridDataFactory.fillDefaults().grab(true, false).span(2, 1).applyTo(row);
    Map<String, Button> boxes = new LinkedHashMap<>();
    for (String name : options(job, clause)) {
      Button box = WidgetFactory.button(SWT.CHECK).text(name.replace("&", "&&")).create(row);
      box.addListener(
          SWT.Selection,
          event -> {
            List<String> names =
                boxes.entrySet().stream()
                    .filter(
                        each ->
                            each.getValue().getSelection()
                                && (clause.isList() || each.getKey().equals(name)))
                    .map(Map.Entry::getKey)
                    .toList();
            edit(forms -> forms.set(job.name(), clause, names));
          });
      boxes.put(name, box);
    }
    WidgetFactory.label(SWT.NONE).text(question.shortHint()).enabled(false).create(row);
    follow(
        now -> boxes.forEach((name, box) -> box.setSelection(now.values(clause).contains(name))));
  }

  static List<String> options(JobForm job, JobClause clause) {
    return Stream.concat(
            job.choices().getOrDefault(clause, List.of()).stream(), job.values(clause).stream())
        .distinct()
        .toList();
  }
}
