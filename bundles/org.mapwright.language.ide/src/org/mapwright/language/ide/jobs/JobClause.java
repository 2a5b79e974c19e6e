package org.mapwright.language.ide.jobs;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.mapwright.language.Words;
import org.mapwright.language.ide.edit.Edits;
import org.mapwright.model.Job;
import org.mapwright.model.MappingStatus;
import org.mapwright.model.MapwrightPackage.Literals;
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
  KEYS(Literals.JOB__KEYS, Spelled.QUOTED, ""),
  AFTER(Literals.JOB__AFTER, Spelled.NAME, ""),
  LANGUAGE(Literals.JOB__LANGUAGE, Spelled.NAME, ""),
  /** A percentage. */
  TOLERATE(Literals.JOB__TOLERANCE, Spelled.NUMBER, "% rejected"),
  /** A number of runs. */
  KEEP(Literals.JOB__KEEP, Spelled.NUMBER, " runs");

  private enum Spelled {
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
          .toList();
    }
    return JobForm.written(job, feature).stream().map(text -> text.replaceAll("^@|`", "")).toList();
  }

  /** A value as the job must spell it. */
  String spell(String value) {
    return switch (spelled) {
      case QUOTED -> Words.quote(value);
      case NAME -> JobForms.name(value);
      case STATUS -> status(value);
      case NUMBER ->
          this == KEEP
              ? Edits.require("WholeNumber", "a whole number", value)
              : Edits.require(
                  "NumberLiteral", "a number", value.replace(',', '.').replace("%", ""));
    };
  }

  static String status(String word) {
    if (MappingStatus.getByName(word) == null) {
      throw new Refusal(
          "`" + Values.brief(word) + "` is no status; choose draft, review or approved");
    }
    return "@" + word;
  }
}
