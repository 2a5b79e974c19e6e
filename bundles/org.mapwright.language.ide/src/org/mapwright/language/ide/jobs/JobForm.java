package org.mapwright.language.ide.jobs;

import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mapwright.language.Words;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.ide.text.Span;
import org.mapwright.model.Assignment;
import org.mapwright.model.Job;
import org.mapwright.model.MappingStatus;
import org.mapwright.model.MapwrightPackage;
import org.mapwright.model.NamedFile;
import org.mapwright.model.Parameter;
import org.mapwright.model.RowSource;
import org.mapwright.model.Setting;
import org.mapwright.model.Structure;
import org.mapwright.model.Table;
import org.mapwright.model.TableMapping;
import org.mapwright.model.TargetField;
import org.mapwright.model.TypedValue;

/**
 * A job, as a form shows it.
 *
 * @param span all of its text; the findings within it say what it lacks
 * @param clauses the values of each clause; empty where the job leaves it out
 * @param choices for the clauses that name things, what they can name
 * @param parameters those of its maps
 * @param rowSources the tables and views that its mappings can join
 * @param files the tables that read files
 * @param mappings empty for a job that runs business objects
 */
public record JobForm(
    String name,
    Span span,
    Map<JobClause, List<String>> clauses,
    Map<JobClause, List<String>> choices,
    List<ParameterValue> parameters,
    List<String> rowSources,
    List<TableFile> files,
    List<Mapping> mappings) {

  /** A parameter, and the value that the job sets as a map spells it; empty for none. */
  public record ParameterValue(String name, String type, String value) {}

  /** A table, after its Source Map, and the file that the job names for it; empty for its own. */
  public record TableFile(String table, String path) {}

  /**
   * How a target table is filled.
   *
   * @param many whether its joins are meant to repeat rows
   * @param join what follows {@code from}
   * @param filter from {@code where} to {@code limit}
   * @param fields all of the table's, mapped or not
   */
  public record Mapping(
      String table, boolean many, String join, String filter, List<Field> fields) {}

  /** A target field. Its expression is empty if it has no mapping. */
  public record Field(String name, String type, String status, String expression) {}

  public List<String> values(JobClause clause) {
    return clauses.getOrDefault(clause, List.of());
  }

  /** The values of a clause, with commas between them. */
  public String text(JobClause clause) {
    return String.join(", ", values(clause));
  }

  static JobForm of(LiveModel model, Job job) {
    Analysis analysis = model.analysis();
    Map<JobClause, List<String>> clauses = new EnumMap<>(JobClause.class);
    Map<JobClause, List<String>> choices = new EnumMap<>(JobClause.class);
    Stream.of(JobClause.values()).forEach(clause -> clauses.put(clause, clause.values(job)));
    Stream.of(JobClause.values())
        .filter(clause -> !clause.choices().isEmpty())
        .forEach(clause -> choices.put(clause, clause.choices()));
    WholeMap target = analysis.jobs().target(job);
    choices.put(JobClause.TARGET, analysis.maps().targets().stream().map(WholeMap::name).toList());
    choices.put(
        JobClause.RUN,
        (job.getTarget() == null || target == null
                ? analysis.maps().sources()
                : analysis.maps().sourcesFor(target))
            .stream().map(WholeMap::name).toList());
    choices.put(
        JobClause.TABLES,
        target == null ? List.of() : List.copyOf(target.named(Structure.class).keySet()));
    choices.put(
        JobClause.FIELDS, MappingStatus.VALUES.stream().map(MappingStatus::getName).toList());
    choices.put(
        JobClause.AFTER,
        Models.byName(analysis.maps().jobs()).keySet().stream()
            .filter(other -> !other.equals(job.getName()))
            .toList());
    return new JobForm(
        job.getName(),
        Piece.spanOf(job),
        clauses,
        choices,
        parametersOf(analysis, job).stream()
            .map(
                it ->
                    new ParameterValue(
                        it.getName(),
                        typeOf(it),
                        setting(job, it.getName())
                            .map(Setting::getValue)
                            .map(model::text)
                            .orElse("")))
            .toList(),
        analysis.maps().sourcesOf(job).stream()
            .flatMap(
                map ->
                    map.named(RowSource.class).keySet().stream()
                        .map(table -> Words.spell(map.name()) + "." + Words.spell(table)))
            .toList(),
        fileTables(analysis, job).entrySet().stream()
            .map(
                table ->
                    new TableFile(
                        table.getKey(),
                        namedFile(job, table.getValue()).map(NamedFile::getPath).orElse("")))
            .toList(),
        job.getMappings().stream().map(mapping -> mapping(model, mapping)).toList());
  }

  /** The tables that a job can name files for, as it would spell them. */
  static Map<String, Table> fileTables(Analysis analysis, Job job) {
    Map<String, Table> tables = new LinkedHashMap<>();
    for (WholeMap map : analysis.maps().sourcesOf(job)) {
      map.named(Table.class)
          .forEach(
              (name, table) -> {
                if (table.getDatabase() == null && table.getDescriptors() == null) {
                  tables.put(Words.spell(map.name()) + "." + Words.spell(name), table);
                }
              });
    }
    return tables;
  }

  static Optional<NamedFile> namedFile(Job job, Table table) {
    return job.getFiles().stream().filter(file -> file.getTable() == table).findFirst();
  }

  static Collection<Parameter> parametersOf(Analysis analysis, Job job) {
    return Models.byName(
            Stream.concat(
                    Stream.ofNullable(analysis.jobs().target(job)),
                    analysis.maps().sourcesOf(job).stream())
                .flatMap(map -> map.all(Parameter.class).stream())
                .toList())
        .values();
  }

  static Optional<Setting> setting(Job job, String parameter) {
    return job.getSettings().stream()
        .filter(
            setting ->
                parameter.equals(named(setting, MapwrightPackage.Literals.SETTING__PARAMETER)))
        .findFirst();
  }

  static Optional<Assignment> assignment(TableMapping mapping, String field) {
    return mapping.getAssignments().stream()
        .filter(each -> field.equals(named(each, MapwrightPackage.Literals.ASSIGNMENT__TARGET)))
        .findFirst();
  }

  static String tableOf(TableMapping mapping) {
    return named(mapping, MapwrightPackage.Literals.TABLE_MAPPING__STRUCTURE);
  }

  private static String named(EObject element, EStructuralFeature feature) {
    return String.join("", written(element, feature)).replace("`", "");
  }

  static List<String> written(EObject element, EStructuralFeature feature) {
    return NodeModelUtils.findNodesForFeature(element, feature).stream()
        .map(NodeModelUtils::getTokenText)
        .toList();
  }

  private static String typeOf(TypedValue value) {
    return value.getType() == null ? "" : Models.text(value.getType());
  }

  private static Mapping mapping(LiveModel model, TableMapping mapping) {
    MappingText text = MappingText.of(model, mapping);
    List<TargetField> fields =
        Models.resolved(mapping.getStructure()) ? mapping.getStructure().getFields() : List.of();
    return new Mapping(
        tableOf(mapping),
        mapping.isMany(),
        text.join(),
        text.filter(),
        fields.stream()
            .map(
                field -> {
                  Optional<Assignment> assigned = assignment(mapping, field.getName());
                  return new Field(
                      field.getName(),
                      typeOf(field),
                      assigned.map(Assignment::getStatus).orElse(MappingStatus.DRAFT).getName(),
                      assigned.map(Assignment::getValue).map(model::text).orElse(""));
                })
            .toList());
  }
}
