package org.mapwright.runtime.engine;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What to run. Folders are relative to the project.
 *
 * @param tolerance the percentage of each kind of object that may be rejected
 * @param settings values of parameters, in the standard spelling
 * @param exportDatabase the SQL Server for views and joins; null for embedded DuckDB
 */
public record Job(
    String name,
    TargetEngine target,
    List<ExportEngine> sources,
    String input,
    String output,
    String keys,
    String language,
    BigDecimal tolerance,
    Map<String, String> settings,
    @Nullable Database exportDatabase,
    JobFacts facts,
    List<Target> targets) {
  /** The target tables in its scope. */
  public List<Structure> structures() {
    return facts.tables().stream().map(this::structure).toList();
  }

  public Structure structure(JobTable table) {
    return target.structures().stream()
        .filter(structure -> structure.name().equals(table.name()))
        .findFirst()
        .orElseThrow();
  }

  /** Empty if the job writes plain CSV, which needs no destination. */
  public Optional<Target.InFiles> files() {
    return targets.stream()
        .filter(Target.InFiles.class::isInstance)
        .map(Target.InFiles.class::cast)
        .findFirst();
  }

  /** The XSD files that its documents are held to, from the project's folder. */
  public Stream<String> schemas() {
    return targets.stream()
        .filter(Target.InXml.class::isInstance)
        .flatMap(xml -> ((Target.InXml) xml).elements().stream())
        .map(Target.Element::schema)
        .filter(schema -> !schema.isEmpty());
  }

  public OutputFormat format() {
    return files().map(Target.InFiles::format).orElse(OutputFormat.PLAIN);
  }

  /** What a table's file is called in the output. */
  public String fileName(Structure structure) {
    return structure.name() + "." + format().extension();
  }

  public FileLayout layout(JobTable table) {
    OutputFormat format = format();
    Map<String, Integer> declared = files().map(Target.InFiles::widths).orElse(Map.of());
    Structure structure = structure(table);
    Set<String> scope = Set.copyOf(table.fields());
    List<FileLayout.Field> fields = new ArrayList<>();
    for (int i = 0; i < structure.width(); i++) {
      Structure.Field field = structure.field(i);
      if (scope.contains(field.name())) {
        int width =
            format.form().isFixed()
                ? declared.getOrDefault(
                    table.name() + "." + field.name(), format.widthOf(field.type()))
                : 0;
        fields.add(new FileLayout.Field(field.name(), field.type(), width));
      }
    }
    return new FileLayout(table.name(), format, fields);
  }

  public List<MapEngine> maps() {
    return Stream.concat(Stream.<MapEngine>of(target), sources.stream()).toList();
  }
}
