package org.mapwright.portal.maps;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.mapwright.language.Finding;
import org.mapwright.language.Workspace;
import org.mapwright.language.analysis.Jobs;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.Outputs;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Type;
import org.mapwright.model.Expression;
import org.mapwright.model.Job;
import org.mapwright.model.Parameter;
import org.mapwright.model.Setting;
import org.mapwright.model.Table;
import org.mapwright.model.TextLiteral;
import org.mapwright.portal.web.Links;
import org.mapwright.project.runs.RunArchive;
import org.mapwright.runtime.value.DataType;

/**
 * A job as its text stands.
 *
 * @param maps the names of its Source Maps and its Target Map
 * @param before the jobs whose output it needs
 * @param problems why it cannot run yet
 * @param files the input files that its tables name
 */
public record JobCard(
    String name,
    String description,
    List<String> tags,
    List<String> maps,
    String input,
    String output,
    String keys,
    List<String> before,
    List<String> problems,
    List<Input> parameters,
    List<String> files) {

  /** A parameter. {@code otherwise} is the job's or the map's value. */
  public record Input(String name, DataType type, String documentation, String otherwise) {}

  static JobCard of(Job job, Workspace workspace, List<Finding> findings) {
    Jobs jobs = workspace.analysis().jobs();
    List<WholeMap> maps =
        Stream.concat(
                workspace.analysis().maps().sourcesOf(job).stream(),
                Stream.ofNullable(jobs.target(job)))
            .toList();
    return new JobCard(
        job.getName(),
        Objects.toString(job.getDescription(), ""),
        List.copyOf(job.getTags()),
        maps.stream().map(WholeMap::name).toList(),
        Jobs.input(job),
        Outputs.staysInRun(job) ? RunArchive.FOLDER : Jobs.output(job),
        Objects.toString(job.getKeys(), "keys"),
        Catalogue.names(jobs.before(job)),
        Stream.concat(
                jobs.lacks(job).stream().map(lack -> "It lacks " + lack.what() + "."),
                findings.stream()
                    .filter(it -> it.error() && workspace.isWithin(it, job))
                    .map(Finding::message))
            .toList(),
        Catalogue.all(maps, Parameter.class).stream()
            .filter(it -> DeclaredTypes.of(it.getType()) instanceof Type.Scalar)
            .map(parameter -> input(parameter, job))
            .toList(),
        Catalogue.all(maps, Table.class).stream()
            .filter(table -> table.getDatabase() == null)
            .flatMap(table -> files(table, job))
            .filter(file -> !file.isEmpty())
            .distinct()
            .toList());
  }

  private static Stream<String> files(Table table, Job job) {
    return job.getFiles().stream()
        .filter(file -> file.getTable() == table && file.getPath() != null)
        .findFirst()
        .map(file -> Stream.of(file.getPath()))
        .orElseGet(
            () -> Stream.concat(Stream.ofNullable(table.getFile()), table.getMoreFiles().stream()));
  }

  private static Input input(Parameter parameter, Job job) {
    Expression value =
        job.getSettings().stream()
            .filter(setting -> parameter.equals(setting.getParameter()))
            .findFirst()
            .map(Setting::getValue)
            .orElse(parameter.getValue());
    return new Input(
        parameter.getName(),
        DeclaredTypes.data(parameter),
        Models.documentation(parameter),
        value == null ? "" : typed(value));
  }

  /** A value as a person would type it into the form, which takes no quotes. */
  private static String typed(Expression value) {
    return value instanceof TextLiteral text
        ? text.getValue()
        : Models.text(value).replaceFirst("^#", "");
  }

  public String href() {
    return Links.path("/jobs", name);
  }
}
