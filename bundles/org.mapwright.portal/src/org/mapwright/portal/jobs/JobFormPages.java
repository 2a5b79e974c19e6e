package org.mapwright.portal.jobs;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.mapwright.language.ide.jobs.JobClause;
import org.mapwright.language.ide.jobs.JobForm;
import org.mapwright.language.ide.jobs.JobForms;
import org.mapwright.language.ide.jobs.Question;
import org.mapwright.language.ide.text.Change;
import org.mapwright.portal.web.Choice;
import org.mapwright.portal.web.Denial;
import org.mapwright.portal.web.Exchange;
import org.mapwright.portal.web.Links;
import org.mapwright.portal.web.Need;
import org.mapwright.portal.web.Reply;
import org.mapwright.portal.web.Route;
import org.mapwright.runtime.value.Refusal;

/**
 * The stepwise form of a job. Each field is saved by itself, as it is typed, into the job's text.
 */
public record JobFormPages(JobTexts texts) {
  private static final Set<String> MAPPING = Set.of("mapping", "no-mapping", "field");
  private static final List<String> STATUSES = List.of("draft", "review", "approved");

  record Tab(int number, String label, String href, boolean current) {}

  /** A text if it has no choices, and else boxes to tick or a list to choose one from. */
  record Field(
      String name,
      String label,
      String hint,
      String text,
      boolean typed,
      boolean several,
      List<Choice> choices) {}

  record MappedField(JobForm.Field field, List<Choice> statuses) {}

  record Mapping(JobForm.Mapping mapping, List<MappedField> fields) {}

  public List<Route> routes() {
    return List.of(
        Route.post("/jobs", Need.OPERATOR, this::create),
        Route.get("/jobs/{job}/edit", Need.OPERATOR, this::page),
        Route.post("/jobs/{job}/edit", Need.OPERATOR, this::edit),
        Route.post("/jobs/{job}/rename", Need.OPERATOR, this::rename),
        Route.post("/jobs/{job}/delete", Need.OPERATOR, this::delete));
  }

  private static String href(String job, FormStep step) {
    return Links.query(Links.path("/jobs", job, "edit"), "step", step.word());
  }

  /** A name is part of addresses and of the archive's folders. */
  private static String name(Exchange exchange) {
    String name = exchange.field("name").strip();
    if (!name.matches("[\\p{L}\\p{N}][\\p{L}\\p{N} _-]{0,59}")) {
      throw new Refusal("A job's name has up to 60 letters, digits, blanks, - and _.");
    }
    return name;
  }

  private Reply create(Exchange exchange) {
    String name = name(exchange);
    texts.change(exchange.who(), name, forms -> forms.create(name));
    return Reply.redirect(href(name, FormStep.DESCRIBE));
  }

  private Reply rename(Exchange exchange) {
    String job = exchange.variable("job");
    String name = name(exchange);
    if (!name.equals(job)) {
      texts.change(exchange.who(), job, forms -> forms.rename(job, name));
    }
    return new Reply.Redirect(href(name, FormStep.DESCRIBE), "The job is now called " + name + ".");
  }

  private Reply delete(Exchange exchange) {
    String job = exchange.variable("job");
    texts.change(exchange.who(), job, forms -> forms.delete(job));
    return new Reply.Redirect("/jobs", job + " is deleted. Its runs stay in the archive.");
  }

  private Reply page(Exchange exchange) {
    JobForm form = texts.form(exchange.variable("job"));
    FormStep step = FormStep.of(exchange.field("step"));
    List<Tab> tabs =
        Stream.of(FormStep.values())
            .map(it -> new Tab(it.ordinal() + 1, it.label, href(form.name(), it), it == step))
            .toList();
    List<String> mapped = form.mappings().stream().map(JobForm.Mapping::table).toList();
    Reply.Page page = Reply.page("job-form", "Edit " + form.name());
    Stream.of(FormStep.values()).forEach(it -> page.with("at-" + it.word(), it == step));
    return page.with("job", texts.catalogue().job(form.name()))
        .with("tabs", tabs)
        .with("heading", step.label)
        .with("lead", step.lead)
        .with("back", step.ordinal() == 0 ? null : tabs.get(step.ordinal() - 1))
        .with("forth", step == FormStep.REVIEW ? null : tabs.get(step.ordinal() + 1))
        .with("questions", step.clauses.stream().map(clause -> field(clause, form)).toList())
        .with("settings", form.parameters())
        .with("files", form.files())
        .with("mappings", form.mappings().stream().map(JobFormPages::mapping).toList())
        .with(
            "unmapped",
            form.choices().getOrDefault(JobClause.TABLES, List.of()).stream()
                .filter(it -> !mapped.contains(it))
                .toList())
        .with("sources", form.rowSources())
        .with("file", form.span().file())
        .with("source", texts.text(form));
  }

  private static Field field(JobClause clause, JobForm form) {
    Question question = Question.of(clause);
    List<String> values = form.values(clause);
    List<String> known = form.choices().get(clause);
    return new Field(
        clause.name(),
        question.label(),
        question.hint(),
        form.text(clause),
        known == null,
        clause.isList(),
        Stream.concat(Stream.ofNullable(known).flatMap(List::stream), values.stream())
            .distinct()
            .map(value -> new Choice(value, value, values.contains(value)))
            .toList());
  }

  private static Mapping mapping(JobForm.Mapping mapping) {
    return new Mapping(
        mapping,
        mapping.fields().stream()
            .map(field -> new MappedField(field, Choice.among(STATUSES, field.status())))
            .toList());
  }

  private Reply edit(Exchange exchange) {
    String job = exchange.variable("job");
    // A filter can ask about one customer, and a lookup can bring any column before translators.
    if (MAPPING.contains(exchange.field("what")) && !exchange.person().seesData()) {
      throw new Denial(403, "Mapping tables needs the right to see customer data.");
    }
    if (exchange.field("what").equals(JobClause.KEEP.name()) && !exchange.person().administers()) {
      throw new Denial(403, "This removes runs for good, also signed ones, so it needs an admin.");
    }
    texts.change(exchange.who(), job, forms -> change(forms, job, exchange));
    return Reply.redirect(href(job, FormStep.TABLES));
  }

  private static Change change(JobForms forms, String job, Exchange form) {
    String table = form.field("table");
    return switch (form.field("what")) {
      case "parameter" -> forms.setParameter(job, form.field("name"), form.field("value"));
      case "file" -> forms.setFile(job, table, form.field("value"));
      case "mapping" ->
          forms.setMapping(job, table, form.has("many"), form.field("join"), form.field("filter"));
      case "no-mapping" -> forms.removeMapping(job, table);
      case "field" ->
          forms.setField(job, table, form.field("name"), form.field("status"), form.field("value"));
      case "TAGS" -> forms.set(job, JobClause.TAGS, List.of(form.field("value").split(",", -1)));
      default -> forms.set(job, FormStep.clause(form.field("what")), form.fields("value"));
    };
  }
}
