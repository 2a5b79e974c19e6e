package org.mapwright.language.ide.jobs;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.mapwright.language.Words;
import org.mapwright.language.analysis.Outputs;
import org.mapwright.language.ide.edit.Edits;
import org.mapwright.model.Job;
import org.mapwright.model.MappingStatus;
import org.mapwright.model.MapwrightPackage.Literals;
import org.mapwright.runtime.engine.OutputFormat;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Values;

/** The lines of a job that hold plain values. */
public enum JobClause {
  DESCRIPTION(Literals.JOB__DESCRIPTION, Spelled.QUOTED, ""),
  TAGS(Literals.JOB__TAGS, Spelled.QUOTED, ""),
  TARGET(Literals.JOB__TARGET, Spelled.NAME, ""),
  RUN(Literals.JOB__SOURCES, Spelled.NAME, ""),
  TABLES(Literals.JOB__TABLES, Spelled.NAME, ""),
  /** Takes {@code draft}, {@code review} and {@code approved}. */
  FIELDS(Literals.JOB__STATUSES, Spelled.STATUS, ""),
  INPUT(Literals.JOB__INPUT, Spelled.QUOTED, ""),
  OUTPUT(Literals.JOB__OUTPUT, Spelled.QUOTED, ""),
  PLACE(Literals.JOB__OUTPUT_PLACE, Spelled.WORDS, ""),
  FORMAT(Literals.JOB__OUTPUT_FORMAT, Spelled.WORDS, ""),
  /** Takes the word {@code tab} for a tab. */
  SEPARATOR(Literals.JOB__SEPARATOR, Spelled.QUOTED, ""),
  QUOTING(Literals.JOB__QUOTING, Spelled.NAME, ""),
  HEADLESS(Literals.JOB__HEADER, Spelled.WORDS, ""),
  ENCODING(Literals.JOB__ENCODING, Spelled.QUOTED, ""),
  EXTENSION(Literals.JOB__EXTENSION, Spelled.QUOTED, ""),
  NEWLINE(Literals.JOB__NEWLINE, Spelled.NAME, ""),
  DATES(Literals.JOB__DATES, Spelled.QUOTED, ""),
  TIMESTAMPS(Literals.JOB__TIMESTAMPS, Spelled.QUOTED, ""),
  DECIMALS(Literals.JOB__DECIMALS, Spelled.QUOTED, ""),
  KEYS(Literals.JOB__KEYS, Spelled.QUOTED, ""),
  AFTER(Literals.JOB__AFTER, Spelled.NAME, ""),
  LANGUAGE(Literals.JOB__LANGUAGE, Spelled.NAME, ""),
  /** A percentage. */
  TOLERATE(Literals.JOB__TOLERANCE, Spelled.NUMBER, "% rejected"),
  /** A number of runs. */
  KEEP(Literals.JOB__KEEP, Spelled.NUMBER, " runs");

  private static final String TAB = "tab";

  private enum Spelled {
    /** Keywords that stand for themselves. */
    WORDS,
    QUOTED,
    NAME,
    STATUS,
    NUMBER
  }

  @SuppressWarnings("ImmutableEnumChecker") // The metamodel does not change.
  final EStructuralFeature feature;

  final String suffix;
  private final Spelled spelled;

  JobClause(EStructuralFeature feature, Spelled spelled, String suffix) {
    this.feature = feature;
    this.spelled = spelled;
    this.suffix = suffix;
  }

  public String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether it is one of the parts that can follow {@code output}, in any order. */
  boolean isOfOutput() {
    return compareTo(OUTPUT) >= 0 && compareTo(DECIMALS) <= 0;
  }

  /** What stands before its values, on a line of its own. */
  String lead() {
    if (!isOfOutput() || this == OUTPUT) {
      return keyword();
    }
    return OUTPUT.keyword() + (spelled == Spelled.WORDS ? "" : " " + keyword());
  }

  /** All that it can say, if that is the same in every project. */
  List<String> choices() {
    return switch (this) {
      case PLACE -> List.of("in run");
      case FORMAT -> Stream.of(OutputFormat.Form.values()).map(OutputFormat.Form::word).toList();
      case QUOTING -> Outputs.words(OutputFormat.Quoting.values());
      case HEADLESS -> List.of(keyword());
      case NEWLINE -> Outputs.words(OutputFormat.Newline.values());
      case DECIMALS -> Outputs.DECIMALS;
      default -> List.of();
    };
  }

  /** Whether it takes several values. */
  public boolean isList() {
    return feature.isMany();
  }

  /** Also what names nothing, so that a form shows a mistake instead of dropping it. */
  List<String> values(Job job) {
    if (spelled == Spelled.QUOTED) {
      Object value = job.eGet(feature);
      return (value instanceof List<?> list ? list.stream() : Stream.ofNullable(value))
          .map(String::valueOf)
          .map(text -> this == SEPARATOR && text.equals("\t") ? TAB : text)
          .toList();
    }
    return JobForm.written(job, feature).stream().map(text -> text.replaceAll("^@|`", "")).toList();
  }

  /** A value as the job must spell it. */
  String spell(String value) {
    return switch (spelled) {
      case WORDS -> chosen(value);
      case QUOTED ->
          Words.quote(this == SEPARATOR && value.matches("(?i)tab|\\\\t") ? "\t" : value);
      case NAME -> JobForms.name(value);
      case STATUS -> status(value);
      case NUMBER ->
          this == KEEP
              ? Edits.require("WholeNumber", "a whole number", value)
              : Edits.require(
                  "NumberLiteral", "a number", value.replace(',', '.').replace("%", ""));
    };
  }

  private String chosen(String value) {
    if (!choices().contains(value)) {
      throw new Refusal("`" + Values.brief(value) + "` is none of " + String.join(", ", choices()));
    }
    return value;
  }

  static String status(String word) {
    if (MappingStatus.getByName(word) == null) {
      throw new Refusal(
          "`" + Values.brief(word) + "` is no status; choose draft, review or approved");
    }
    return "@" + word;
  }
}
