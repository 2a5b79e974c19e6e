package org.mapwright.runtime.engine;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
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

  public List<MapEngine> maps() {
    return Stream.concat(Stream.<MapEngine>of(target), sources.stream()).toList();
  }
}
