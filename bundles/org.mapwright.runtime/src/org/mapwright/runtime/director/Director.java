package org.mapwright.runtime.director;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.delivery.Destination;
import org.mapwright.runtime.delivery.Dispatch;
import org.mapwright.runtime.delivery.Shipment;
import org.mapwright.runtime.drift.DriftLog;
import org.mapwright.runtime.engine.Database;
import org.mapwright.runtime.engine.GeneratedKey;
import org.mapwright.runtime.engine.Job;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.engine.Target;
import org.mapwright.runtime.output.Folders;
import org.mapwright.runtime.output.KeyFiles;
import org.mapwright.runtime.output.OutputFolder;
import org.mapwright.runtime.proof.Account;
import org.mapwright.runtime.proof.Explanation;
import org.mapwright.runtime.report.RunFolder;
import org.mapwright.runtime.report.RunReport;
import org.mapwright.runtime.report.Sink;
import org.mapwright.runtime.source.DatabaseTables;
import org.mapwright.runtime.source.InputFiles;
import org.mapwright.runtime.source.Intake;
import org.mapwright.runtime.source.Staging;
import org.mapwright.runtime.source.TableReader;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.trial.TrialSelection;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Values;

/** Runs a job. */
public final class Director {
  private final RunRequest request;
  private final Job job;
  private final Connectors connectors;
  private final Progress progress;
  private final @Nullable Earlier earlier;
  private final List<GeneratedKey> generatedKeys;
  private final DriftLog drift = new DriftLog();

  /** What is done with a finished migration while its working data is still there. */
  @FunctionalInterface
  private interface Ending<T> {
    T apply(Migration.Result result, Preparation prepared, Staging staging);
  }

  /** Where a migration's rows go, and where its destinations find them. */
  private record Output(Supplier<Sink> sinks, Dispatch dispatch, Function<Structure, Path> files) {}

  /** Where an earlier run has its copies of the translations, and of the generated keys. */
  public record Earlier(Path translations, Path keys) {}

  public Director(RunRequest request, Connectors connectors, Progress progress) {
    this(request, connectors, progress, null);
  }

  /** With {@code earlier}, this is only for what writes nothing. */
  public Director(
      RunRequest request, Connectors connectors, Progress progress, @Nullable Earlier earlier) {
    this.earlier = earlier;
    this.request = request;
    this.job = request.job();
    this.connectors = connectors;
    this.progress = progress;
    this.generatedKeys = Preparation.generatedKeys(job.maps());
  }

  /** Adds what was found out about the structures before the run to its report. */
  public Director noting(List<String> notes) {
    notes.forEach(drift::add);
    return this;
  }

  /**
   * Migrates, and replaces the output if the run reconciles.
   *
   * @throws Refusal if the work cannot be done; the previous output is then as it was
   */
  public RunReport run() {
    return run(Witness.NONE);
  }

  /** The same, for someone who keeps a record of it. */
  public RunReport run(Witness witness) {
    request.checkInput();
    try (OutputFolder folder = new OutputFolder(request.outputFolder());
        KeyFiles keys = new KeyFiles(request.keysFolder(), !generatedKeys.isEmpty());
        Dispatch dispatch =
            Dispatch.open(
                // A sample in the real target would pass for the migration.
                request.trial().isTrial()
                    ? job.targets().stream()
                        .filter(it -> it instanceof Target.InFiles || it instanceof Target.InXml)
                        .toList()
                    : job.targets(),
                connectors.destinations(),
                new Destination.Site(job, request.projects().get(0), folder, drift))) {
      RunFolder files = new RunFolder(folder, job, generatedKeys);
      job.schemas()
          .map(request.projects().get(0)::resolve)
          .filter(Files::exists)
          .forEach(witness::reads);
      return migrate(
          folder.work(),
          keys,
          Watch.NOTHING,
          witness,
          new Output(files::newSink, dispatch, files::rowsOf),
          (result, prepared, staging) -> {
            boolean holds = result.reconciliation().holds();
            if (holds && !request.trial().isTrial()) {
              // Before the commit: a target must never hold a number that the next run gives anew.
              generatedKeys.forEach(key -> keys.save(key, prepared.environment().register(key)));
            }
            RunReport report =
                new RunReport(
                    job,
                    prepared.parameters(),
                    result.tally(),
                    result.reconciliation(),
                    holds ? dispatch.commit() : List.of(),
                    drift.notes(),
                    request.trial());
            if (holds) {
              files.finish(report, prepared.environment());
              witness.wrote(report, request.outputFolder(), folder.written());
            } else {
              witness.wrote(
                  report, OutputFolder.setAsideIn(request.outputFolder()), files.setAside(report));
            }
            return report;
          });
    }
  }

  /** Tells the story of the roots with this key. Writes nothing. Empty if there is none. */
  public List<Account> explain(String object, String key) {
    List<String> roots = job.target().roots().stream().map(ObjectType::name).toList();
    if (!roots.contains(object)) {
      throw new Refusal(
          object + " is not a root object; choose one of " + String.join(", ", roots));
    }
    request.checkInput();
    Watch watch =
        root -> root.getType().name().equals(object) && Values.key(root.getKey()).equals(key);
    return stories(watch, (kept, account) -> account);
  }

  /** Shows the roots to a watch. Writes nothing. */
  public void watch(Watch watch) {
    request.checkInput();
    stories(watch, (kept, account) -> account);
  }

  /** Migrates the start of the input, and tells of some roots of each type. Writes nothing. */
  public Preview preview(int count) {
    request.checkInput();
    Preview.FirstRoots watch = new Preview.FirstRoots(count);
    List<Preview.Story> stories =
        stories(watch, (kept, account) -> new Preview.Story(kept, account.lines()));
    return new Preview(stories, watch.cut);
  }

  private <T> List<T> stories(Watch watch, BiFunction<Migration.Kept, Account, T> story) {
    Ending<List<T>> telling =
        (result, prepared, staging) ->
            result.kept().stream()
                .map(
                    kept ->
                        story.apply(
                            kept,
                            new Explanation(staging).tell(kept.root(), kept.fate(), kept.events())))
                .toList();
    return Folders.temporarily(
        work ->
            migrate(
                work,
                new KeyFiles(earlier == null ? request.keysFolder() : earlier.keys, false),
                watch,
                Witness.NONE,
                new Output(() -> Sink.DISCARD, new Dispatch(), structure -> work),
                telling));
  }

  private <T> T migrate(
      Path work, KeyFiles keys, Watch watch, Witness witness, Output output, Ending<T> ending) {
    Budget limits = request.limits();
    String language = request.messageLanguage();
    // What only watches must write nothing, and embedded DuckDB tells it the same.
    Database server = watch.equals(Watch.NOTHING) ? job.exportDatabase() : null;
    InputGuard guard = new InputGuard();
    InputFiles files =
        request
            .inputFiles(
                file -> {
                  guard.watch(file.path());
                  witness.reads(file.path());
                  return connectors.tables().open(file);
                })
            .preferring(earlier == null ? null : earlier.translations);
    try (Scratch scratch = new Scratch(work);
        Keeping keeping =
            new Keeping(request, server == null ? witness.memory() : null, scratch, files);
        Staging staging =
            new Staging(
                job.sources(),
                scratch,
                limits.threads(),
                () ->
                    server == null
                        ? connectors
                            .databases()
                            .open(limits.threads(), limits.databaseMemory(), work)
                        : connectors.servers().open(server, request.projects().get(0)));
        Preparation prepared = new Preparation(job.target(), job.maps(), files, scratch)) {
      job.facts().tables().forEach(table -> prepared.environment().joins().addAll(table.joins()));
      if (request.trial().isTrial()) {
        prepared.environment().set(new TrialSelection(request.trial(), job.target()));
      }
      prepared.setParameters(request.allSettings(), true);
      long indexMemory = server == null ? limits.indexMemory() : 0;
      long joinMemory = server == null ? limits.joinMemory() : 0;
      Intake intake =
          new Intake(job.sources(), staging, keeping.tables(), limits.batchBytes(), indexMemory);
      read(
          prepared,
          keys,
          watch,
          readers ->
              guard.during(
                  paths(request.fileTables(), files),
                  () -> {
                    keeping.recall(readers, drift, staging, intake, prepared.environment());

                    if (mayStream(watch, keeping)) {
                      intake.allowStreams(prepared::reopen, prepared.environment(), joinMemory);
                    }
                    intake.read(
                        readers, (table, done) -> progress.update("Reading " + table.file(), done));
                  }));
      // Descriptors are read too, though not as tables.
      request.fileTables().forEach(table -> files.paths(table).forEach(witness::reads));
      progress.update("Joining", 0);
      job.sources().forEach(map -> staging.query(map, prepared.environment(), joinMemory));
      if (server != null) {
        job.sources().forEach(staging::database);
      }
      Migration.Plan plan =
          new Migration.Plan(
              prepared.environment(),
              job.maps(),
              staging,
              intake::feeds,
              scratch,
              limits.threads(),
              language,
              watch,
              progress,
              output.dispatch,
              keeping.rerun());
      List<Path> streamed = paths(intake.streamed(), files);
      Migration.Result result =
          mapUntilAccepted(
              () -> guard.after(streamed, () -> Migration.run(plan, output.sinks)),
              staging,
              output,
              prepared);
      T ended = ending.apply(result, prepared, staging);
      if (result.reconciliation().holds()) {
        keeping.succeed(prepared.environment());
      }
      return ended;
    }
  }

  /** Whatever looks at single roots, or keeps them, needs their staged rows. */
  private boolean mayStream(Watch watch, Keeping keeping) {
    return watch.equals(Watch.NOTHING) && !request.trial().isTrial() && keeping.rerun() == null;
  }

  private static List<Path> paths(List<Source.Table> tables, InputFiles files) {
    return tables.stream().flatMap(table -> files.paths(table).stream()).toList();
  }

  /** Source databases are let go as soon as they are read, as a snapshot is a burden to them. */
  private void read(
      Preparation prepared,
      KeyFiles keys,
      Watch watch,
      Consumer<Map<Source.Table, TableReader>> intake) {
    try (DatabaseTables databases = connectors.databaseTables().apply(request.projects().get(0))) {
      prepared.readFrom(databases);
      prepared.loadValueSets(Map.of());
      prepared.openTables(job.sources(), drift);
      prepared.loadKeys(keys);
      prepared.refuseProblems();

      Map<Source.Table, TableReader> readers = new LinkedHashMap<>(prepared.readers());
      readers.replaceAll((table, reader) -> watch.reads(table.file(), reader));
      intake.accept(readers);
    }
  }

  /** Maps again while destinations refuse roots, so that all that depends on those follows. */
  private Migration.Result mapUntilAccepted(
      Supplier<Migration.Result> attempt, Staging staging, Output output, Preparation prepared) {
    while (true) {
      Migration.Result result = attempt.get();
      Shipment.Run run =
          new Shipment.Run(
              prepared.parameters(), output.files, result.tally()::rows, staging, progress);
      if (!result.reconciliation().holds() || output.dispatch.ship(run)) {
        return result;
      }
    }
  }
}
