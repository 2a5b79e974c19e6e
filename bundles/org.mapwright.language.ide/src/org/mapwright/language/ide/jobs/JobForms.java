package org.mapwright.language.ide.jobs;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.language.Words;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.ide.EditorServices;
import org.mapwright.language.ide.edit.Edits;
import org.mapwright.language.ide.edit.Rename;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Marker;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.ide.syntax.Reading;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Edit;
import org.mapwright.language.ide.text.Lines;
import org.mapwright.language.ide.text.Span;
import org.mapwright.language.ide.text.Token;
import org.mapwright.language.ide.text.Tokenizer;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Type;
import org.mapwright.model.Job;
import org.mapwright.model.MappingStatus;
import org.mapwright.model.Setting;
import org.mapwright.model.Table;
import org.mapwright.model.TableMapping;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Values;

/**
 * The jobs of a project as forms. Each edit touches only its own part of a job's text, so comments
 * and what no form shows stay. It is declined with a {@link Refusal} if what was typed does not
 * parse, or if the job is gone or has a syntax error. What parses and is wrong is saved, and shows
 * as a finding.
 */
public final class JobForms {
  private static final String FILE = "jobs.mw";

  private final EditorServices services;

  public JobForms(EditorServices services) {
    this.services = services;
  }

  /** In the order of files and lines. */
  public List<JobForm> all() {
    return services.read(
        List.of(),
        model ->
            Models.byName(model.analysis().maps().jobs()).values().stream()
                .map(job -> JobForm.of(model, job))
                .toList());
  }

  public Optional<JobForm> find(String job) {
    return all().stream().filter(form -> form.name().equals(job)).findFirst();
  }

  /** What a job lacks, and its mistakes. */
  public List<Marker> findings(JobForm job) {
    return services.findings().getOrDefault(job.span().file(), List.of()).stream()
        .filter(marker -> marker.span().touches(job.span()))
        .toList();
  }

  /** Adds an empty job to the file of the last one, or else to {@code jobs.mw}. */
  public Change create(String name) {
    return services.change(
        model -> {
          List<Job> jobs = model.analysis().maps().jobs();
          if (Models.byName(jobs).containsKey(name.strip())) {
            throw new Refusal("there is a job " + name.strip() + " already; choose another name");
          }
          String file = jobs.isEmpty() ? FILE : Piece.spanOf(jobs.get(jobs.size() - 1)).file();
          Lines lines = model.lines(file);
          String gap = lines.text().isEmpty() ? "" : lines.text().endsWith("\n") ? "\n" : "\n\n";
          String text = gap + "job " + name(name) + " {\n}\n";
          return new Change(
              "Create " + name,
              Edit.insert(file, lines.text().length(), text.replace("\n", lines.separator())));
        });
  }

  /** Its runs stay in the archive. */
  public Change delete(String job) {
    return services.change(
        model -> {
          Job doomed = job(model, job);
          for (Job other : model.analysis().maps().jobs()) {
            if (other != doomed && other.getAfter().contains(doomed)) {
              throw new Refusal(other.getName() + " runs after " + job + "; change that first");
            }
          }
          return new Change("Delete " + job, new Edits(model).remove(doomed));
        });
  }

  public Change rename(String job, String name) {
    return services.change(
        model -> {
          Span place = Piece.nameOf(job(model, job));
          return Rename.to(name, model, place.file(), place.offset());
        });
  }

  /** Sets a clause. With no values, or only blank ones, it is removed. */
  public Change set(String job, JobClause clause, List<String> values) {
    List<String> spelled =
        values.stream()
            .map(String::strip)
            .filter(value -> !value.isEmpty())
            .distinct()
            .map(clause::spell)
            .toList();
    if (spelled.size() > 1 && !clause.isList()) {
      throw new Refusal("`" + clause.keyword() + "` takes one value");
    }
    return services.change(
        model ->
            new Change(
                "Set " + clause.keyword(),
                new ClauseEdits(model, job(model, job), clause).set(String.join(", ", spelled))));
  }

  /** Sets a parameter; a blank text removes the setting. Quotes and a date's # may be left out. */
  public Change setParameter(String job, String parameter, String typed) {
    return services.change(
        model -> {
          Job found = job(model, job);
          Optional<Setting> old = JobForm.setting(found, parameter);
          String text =
              typed.isBlank()
                  ? ""
                  : "set "
                      + name(parameter)
                      + " = "
                      + literal(model, found, parameter, typed.strip());
          return member("Set " + parameter, model, found, old, text);
        });
  }

  /** Names the file of one of {@link JobForm#files}; a blank text gives the table its own again. */
  public Change setFile(String job, String table, String path) {
    return services.change(
        model -> {
          Job found = job(model, job);
          Table declared = JobForm.fileTables(model.analysis(), found).get(table);
          if (declared == null) {
            throw new Refusal(job + " reads no files for " + Values.brief(table));
          }
          String text =
              path.isBlank() ? "" : "input " + table + " from " + Words.quote(path.strip());
          return member(
              "Set the file of " + table, model, found, JobForm.namedFile(found, declared), text);
        });
  }

  private static String literal(LiveModel model, Job job, String parameter, String typed) {
    boolean text =
        JobForm.parametersOf(model.analysis(), job).stream()
            .anyMatch(
                it ->
                    it.getName().equals(parameter)
                        && DeclaredTypes.of(it.getType()) instanceof Type.Scalar scalar
                        && scalar.data().kind() == Kind.TEXT);
    if (text && !typed.startsWith("\"")) {
      return Words.quote(typed);
    }
    return Edits.require(
        "Expression",
        "a value",
        typed.matches("\\d{4}-\\d\\d-\\d\\d.*") ? "#" + typed.replace(' ', 'T') : typed);
  }

  /** Adds a table mapping, or sets its join and its filter. SQL's keywords may be in capitals. */
  public Change setMapping(String job, String table, boolean many, String join, String filter) {
    if (join.isBlank() && !filter.isBlank()) {
      throw new Refusal("name the source table before the filter");
    }
    return services.change(
        model -> {
          Job found = job(model, job);
          String clauses =
              MappingText.tidy(join.strip().replaceFirst("(?i)^from\\s+", "") + "\n" + filter);
          String head =
              "deliver "
                  + (many ? "many " : "")
                  + name(table)
                  + (clauses.isEmpty() ? "" : ("\nfrom " + clauses).replace("\n", "\n    "))
                  + " ";
          // Read without the brace, a last JOIN or LIMIT is an unfinished clause, and no alias.
          List<Token> tokens = Tokenizer.code(head);
          if (tokens.stream().anyMatch(token -> token.nesting() != 0)
              || tokens.size() + 2 != Tokenizer.code(head + "{}").size()
              || !Reading.of("TableMapping")
                  .after(tokens)
                  .after(Tokenizer.code("{}"))
                  .isComplete()) {
            throw new Refusal(
                "`"
                    + Values.brief(clauses.replace('\n', ' '))
                    + "` is not a table with joins, followed by where, group by, having, order by and limit");
          }
          Edit edit =
              mapping(found, table)
                  .map(old -> replaceHead(model, old, head))
                  .orElseGet(() -> new Edits(model).addMembers(found, List.of(head + "{\n}")));
          return new Change("Set the source of " + table, edit);
        });
  }

  private static Edit replaceHead(LiveModel model, TableMapping mapping, String head) {
    Span span = new Edits(model).place(mapping);
    Lines lines = model.lines(span.file());
    String old = MappingText.of(model, mapping).head().in(lines.text());
    return Edit.between(
        span.file(),
        span.offset(),
        old,
        head.replace("\n", lines.separator() + lines.indentation(span.offset())));
  }

  public Change removeMapping(String job, String table) {
    return services.change(
        model ->
            member("Remove " + table, model, job(model, job), mapping(job(model, job), table), ""));
  }

  /** Sets what a field of a table mapping gets; a blank expression removes its mapping. */
  public Change setField(String job, String table, String field, String status, String expression) {
    String mark =
        status.equals(MappingStatus.DRAFT.getName()) ? "" : JobClause.status(status) + " ";
    return services.change(
        model -> {
          Job found = job(model, job);
          TableMapping mapping =
              mapping(found, table)
                  .orElseThrow(() -> new Refusal(job + " has no mapping for " + table));
          Span head = MappingText.of(model, mapping).head();
          String lead = mark + name(field) + " = ";
          String text =
              expression.isBlank()
                  ? ""
                  : lead
                      + Edits.require(
                          head.in(model.lines(head.file()).text()) + "{ " + lead,
                          "Expression",
                          "an expression",
                          MappingText.tidy(expression));
          return member("Map " + field, model, mapping, JobForm.assignment(mapping, field), text);
        });
  }

  /** Adds, replaces or, with an empty text, removes a member. */
  private static Change member(
      String title, LiveModel model, EObject owner, Optional<? extends EObject> old, String text) {
    Edits edits = new Edits(model);
    if (old.isEmpty()) {
      return text.isEmpty()
          ? new Change(title)
          : new Change(title, edits.addMembers(owner, List.of(text)));
    }
    return new Change(
        title, text.isEmpty() ? edits.remove(old.get()) : edits.replace(old.get(), text));
  }

  private static Optional<TableMapping> mapping(Job job, String table) {
    return job.getMappings().stream()
        .filter(mapping -> JobForm.tableOf(mapping).equals(table))
        .findFirst();
  }

  private static Job job(LiveModel model, String name) {
    Job job = Models.byName(model.analysis().maps().jobs()).get(name);
    if (job == null) {
      throw new Refusal("there is no job " + name + " any more");
    }
    return job;
  }

  static String name(String typed) {
    String name = typed.strip();
    if (name.isEmpty() || name.chars().anyMatch(c -> c == '`' || Character.isISOControl(c))) {
      throw new Refusal(
          "a name needs at least one character, and can have no backtick or line break");
    }
    return Words.spell(name);
  }
}
