package org.mapwright.runtime.cluster;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mapwright.runtime.director.Director;
import org.mapwright.runtime.director.InputGuard;
import org.mapwright.runtime.director.Preparation;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.drift.DriftLog;
import org.mapwright.runtime.engine.Engine;
import org.mapwright.runtime.engine.Environment;
import org.mapwright.runtime.engine.Job;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.engine.SelfRelated;
import org.mapwright.runtime.output.OutputFolder;
import org.mapwright.runtime.proof.Ledger;
import org.mapwright.runtime.report.RunFolder;
import org.mapwright.runtime.report.RunReport;
import org.mapwright.runtime.report.Sink;
import org.mapwright.runtime.source.InputFiles;
import org.mapwright.runtime.source.Staging;
import org.mapwright.runtime.source.TableFiles;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.value.Refusal;

/**
 * Runs a job on a {@link Cluster}, with the files that the {@link Director} would write. The driver
 * only learns where the shards are, and at the end copies the tasks' parts into the output, a piece
 * at a time.
 */
public record ClusterDirector(
    RunRequest request, TableFiles tables, Cluster.Factory clusters, long shardBytes) {
  /** The engines that the application was started with. */
  public static Engine engine() {
    try {
      return (Engine)
          Thread.currentThread()
              .getContextClassLoader()
              .loadClass(Engine.CLASS_NAME)
              .getConstructor()
              .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Refuses, with all reasons at once, what needs the order or the memory of one process. */
  public static void check(RunRequest request) {
    Job job = request.job();
    List<String> reasons = new ArrayList<>();
    if (request.trial().isTrial() || request.rerun()) {
      reasons.add(request.rerun() ? "rerun" : "do a trial run");
    }
    if (job.facts().usesDatabase() || job.exportDatabase() != null) {
      reasons.add("read or write a database, or deliver to Java");
    } else if (!job.targets().isEmpty()) {
      reasons.add("write another format than plain CSV");
    }
    Preparation.generatedKeys(job.maps())
        .forEach(
            key ->
                reasons.add("number the generated key " + key.name() + " (" + key.place() + ")"));
    job.target().roots().stream()
        .filter(SelfRelated::applies)
        .forEach(
            type ->
                reasons.add(
                    "map " + type.name() + ", which is related to itself (" + type.place() + ")"));
    job.target().roots().stream()
        .filter(ObjectType::needsOrder)
        .forEach(
            type ->
                reasons.add(
                    "map "
                        + type.name()
                        + ", which shares rows with earlier objects or remembers their values ("
                        + type.place()
                        + ")"));
    if (!reasons.isEmpty()) {
      throw new Refusal(
          reasons.stream()
                  .map(reason -> "the Spark engine cannot " + reason + "\n")
                  .collect(Collectors.joining())
              + "run the job "
              + job.name()
              + " without --engine spark");
    }
    request.checkInput();
  }

  /**
   * Migrates, and replaces the output if the run reconciles.
   *
   * @param notes what was found out about the structures before the run
   * @throws Refusal if the work cannot be done; the previous output is then as it was
   */
  public RunReport run(List<String> notes) {
    check(request);
    Job job = request.job();
    DriftLog drift = new DriftLog();
    notes.forEach(drift::add);
    InputGuard guard = new InputGuard();
    List<Path> read = new ArrayList<>();
    InputFiles input =
        request.inputFiles(
            file -> {
              guard.watch(file.path());
              read.add(file.path());
              return tables.open(file);
            });
    try (OutputFolder folder = new OutputFolder(request.outputFolder());
        Scratch scratch = new Scratch(folder.work());
        Preparation prepared = new Preparation(job.target(), job.maps(), input, scratch)) {
      RunFolder files = new RunFolder(folder, job, List.of());
      Assignment assignment = Assignment.of(request, folder.work(), shardBytes);
      prepared.setParameters(assignment.settings(), true);
      prepared.loadValueSets(Map.of());
      prepared.openTables(job.sources(), drift);
      prepared.refuseProblems();
      Environment environment = prepared.environment();
      job.facts().tables().forEach(table -> environment.joins().addAll(table.joins()));
      Staging names = Staging.inShards(job.sources(), scratch);
      Ledger ledger = new Ledger(names, environment, 1);
      List<Round.Parts> parts = new ArrayList<>();
      request.fileTables().forEach(table -> read.addAll(input.paths(table)));
      // An executor that joins late reads the value sets late, so all files must stay as they are
      // to the end.
      guard.during(
          read, () -> parts.addAll(migrate(assignment, names, environment, ledger, drift)));
      Harvest harvest;
      try (Sink sink = files.newSink()) {
        harvest = new Harvest(job.target(), sink);
        harvest.gather(parts, assignment);
      }
      ledger.sourceTotals().add(harvest.sourceTotals);
      RunReport report =
          new RunReport(
              job,
              prepared.parameters(),
              harvest.tally,
              ledger.reconcile(harvest.lines(), harvest.targetTotals),
              List.of(),
              drift.notes(),
              request.trial());
      if (report.reconciliation().holds()) {
        files.finish(report, environment);
      } else {
        files.setAside(report);
      }
      return report;
    }
  }

  private List<Round.Parts> migrate(
      Assignment assignment,
      Staging names,
      Environment environment,
      Ledger ledger,
      DriftLog drift) {
    Cluster cluster = clusters.open(assignment);
    ClusterStaging staging = new ClusterStaging(cluster, assignment, names);
    staging.readTables(drift);
    request.job().sources().forEach(map -> staging.query(map, environment));
    List<ClusterMigration.Mapped> mapped =
        new ClusterMigration(cluster, request.job(), staging).run();
    return Stream.concat(
            mapped.stream().map(ClusterMigration.Mapped::results),
            new ClusterLedger(cluster, ledger, names, staging.all()).close(mapped).stream())
        .toList();
  }
}
