package org.mapwright.portal.jobs;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.mapwright.language.ide.jobs.JobClause;
import org.mapwright.portal.web.Denial;

/** The steps of the form of a job, and the clauses that each asks for. */
enum FormStep {
  DESCRIBE("Describe", "Say what the job is for, so that others can find it."),
  SCOPE("Scope", "Choose the source systems, the target, and how much of it the job fills."),
  OUTPUT("Output", "Say where the results go."),
  TABLES(
      "Joins and filters",
      "For a job without business objects: say how source tables make each target table."),
  DATA("Data", "Say where the input is, which jobs come first, and the parameters' usual values."),
  REVIEW("Review", "Say how strict the job is. It can run once nothing is missing.");

  /** How the form asks for a clause. */
  record Question(JobClause clause, FormStep step, String label, String hint) {}

  private static final List<Question> QUESTIONS =
      List.of(
          new Question(JobClause.DESCRIPTION, DESCRIBE, "Description", ""),
          new Question(JobClause.TAGS, DESCRIBE, "Tags", "With commas between them."),
          new Question(JobClause.RUN, SCOPE, "Source Maps", ""),
          new Question(
              JobClause.TARGET, SCOPE, "Target Map", "By default, that of the Source Maps."),
          new Question(
              JobClause.TABLES, SCOPE, "Target tables", "With none ticked, the job fills all."),
          new Question(
              JobClause.FIELDS,
              SCOPE,
              "Fields, by the status of their mapping",
              "With none ticked, the job takes all."),
          new Question(
              JobClause.OUTPUT,
              OUTPUT,
              "Output folder",
              "Below the project's folder; by default, out. Each run is also kept in the archive."),
          new Question(
              JobClause.PLACE, OUTPUT, "Or no folder", "The files then stay in the archived run."),
          new Question(JobClause.FORMAT, OUTPUT, "Format", "By default, csv."),
          new Question(
              JobClause.SEPARATOR,
              OUTPUT,
              "Separator",
              "For csv: one character, or the word tab. By default, a comma."),
          new Question(
              JobClause.QUOTING,
              OUTPUT,
              "Quoting",
              "For csv. By default, minimal: only where it is needed."),
          new Question(JobClause.HEADLESS, OUTPUT, "Header", "For csv. By default, there is one."),
          new Question(
              JobClause.ENCODING,
              OUTPUT,
              "Encoding",
              "For csv and fixed, such as windows-1252 or UTF-8-BOM. A character that it lacks rejects its object."),
          new Question(
              JobClause.EXTENSION, OUTPUT, "Extension", "For text files, such as txt or csv.gz."),
          new Question(JobClause.NEWLINE, OUTPUT, "Line ends", "For text files. By default, lf."),
          new Question(JobClause.DATES, OUTPUT, "Dates", "For text files, such as dd.MM.yyyy."),
          new Question(
              JobClause.TIMESTAMPS,
              OUTPUT,
              "Timestamps",
              "For text files, such as dd.MM.yyyy HH:mm:ss."),
          new Question(
              JobClause.DECIMALS, OUTPUT, "Decimals", "For csv and fixed. By default, 0.00."),
          new Question(JobClause.LANGUAGE, OUTPUT, "Language of events.csv", "Such as en or de."),
          new Question(
              JobClause.INPUT,
              DATA,
              "Input folder",
              "Below the project's folder; by default, in. Its files are matched to the tables at each run."),
          new Question(JobClause.AFTER, DATA, "Runs after", "In a chain, these jobs come first."),
          new Question(
              JobClause.TOLERATE, REVIEW, "Tolerated rejections, in percent", "By default, none."),
          new Question(
              JobClause.KEEP,
              REVIEW,
              "Runs to keep in the archive",
              "By default, all. Older runs are removed for good, so only an admin sets this."));

  final String label;
  final String lead;

  FormStep(String label, String lead) {
    this.label = label;
    this.lead = lead;
  }

  static FormStep of(String word) {
    return Stream.of(values())
        .filter(step -> step.word().equals(word))
        .findFirst()
        .orElse(DESCRIBE);
  }

  static JobClause clause(String name) {
    return QUESTIONS.stream()
        .map(Question::clause)
        .filter(clause -> clause.name().equals(name))
        .findFirst()
        .orElseThrow(() -> Denial.notFound("such field"));
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  List<Question> questions() {
    return QUESTIONS.stream().filter(question -> question.step == this).toList();
  }
}
