package org.mapwright.portal.jobs;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.mapwright.language.ide.jobs.JobClause;
import org.mapwright.portal.web.Denial;

/** The steps of the form of a job, and the clauses that each asks for. */
enum FormStep {
  DESCRIBE(
      "Describe",
      "Say what the job is for, so that others can find it.",
      JobClause.DESCRIPTION,
      JobClause.TAGS),
  SCOPE(
      "Scope",
      "Choose the source systems, the target, and how much of it the job fills.",
      JobClause.RUN,
      JobClause.TARGET,
      JobClause.TABLES,
      JobClause.FIELDS),
  OUTPUT(
      "Output",
      "Say where the results go. A folder must be below the project's.",
      JobClause.OUTPUT,
      JobClause.PLACE,
      JobClause.FORMAT,
      JobClause.SEPARATOR,
      JobClause.QUOTING,
      JobClause.HEADLESS,
      JobClause.ENCODING,
      JobClause.EXTENSION,
      JobClause.NEWLINE,
      JobClause.DATES,
      JobClause.TIMESTAMPS,
      JobClause.DECIMALS,
      JobClause.LANGUAGE),
  TABLES(
      "Joins and filters",
      "For a job without business objects: say how source tables make each target table."),
  DATA(
      "Data",
      "Say where the input is, which jobs come first, and the parameters' usual values.",
      JobClause.INPUT,
      JobClause.AFTER),
  REVIEW(
      "Review",
      "Say how strict the job is. It can run once nothing is missing. Only an admin sets how many runs it keeps.",
      JobClause.TOLERATE,
      JobClause.KEEP);

  final String label;
  final String lead;

  @SuppressWarnings("ImmutableEnumChecker") // It is made by List.of.
  final List<JobClause> clauses;

  FormStep(String label, String lead, JobClause... clauses) {
    this.label = label;
    this.lead = lead;
    this.clauses = List.of(clauses);
  }

  static FormStep of(String word) {
    return Stream.of(values())
        .filter(step -> step.word().equals(word))
        .findFirst()
        .orElse(DESCRIBE);
  }

  static JobClause clause(String name) {
    return Stream.of(values())
        .flatMap(step -> step.clauses.stream())
        .filter(clause -> clause.name().equals(name))
        .findFirst()
        .orElseThrow(() -> Denial.notFound("such field"));
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
