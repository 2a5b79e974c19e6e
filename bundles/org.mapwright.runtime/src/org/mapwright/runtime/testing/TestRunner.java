package org.mapwright.runtime.testing;

import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.mapwright.runtime.delivery.Dispatch;
import org.mapwright.runtime.director.Budget;
import org.mapwright.runtime.director.Connectors;
import org.mapwright.runtime.director.Migration;
import org.mapwright.runtime.director.Preparation;
import org.mapwright.runtime.director.Progress;
import org.mapwright.runtime.director.Watch;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Environment;
import org.mapwright.runtime.engine.ExportEngine;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.MapEngine;
import org.mapwright.runtime.engine.MapTest;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.output.Folders;
import org.mapwright.runtime.report.Sink;
import org.mapwright.runtime.source.Feed;
import org.mapwright.runtime.source.InputFiles;
import org.mapwright.runtime.source.Intake;
import org.mapwright.runtime.source.KeptTables;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.source.Staging;
import org.mapwright.runtime.source.TableReader;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.value.Refusal;

/** Runs tests as a job would run, but on the rows that they give, and writing nothing. */
public record TestRunner(List<Path> projects, Connectors connectors) {
  private static final Budget LIMITS = new Budget(1, Budget.LEAST_MEMORY);

  private static final Watch EVERYTHING =
      new Watch() {
        @Override
        public boolean wants(Item root) {
          return true;
        }

        @Override
        public boolean wantsAll() {
          return true;
        }
      };

  public List<TestResult> run(List<MapTest> tests) {
    return Folders.temporarily(work -> tests.stream().map(test -> run(test, work)).toList());
  }

  private TestResult run(MapTest test, Path work) {
    long start = System.nanoTime();
    MapEngine own = test.source() == null ? test.target() : test.source();
    List<MapEngine> maps = Stream.of(test.target(), own).distinct().toList();
    Scenario scenario = new Scenario();
    test.steps().accept(scenario);
    Verdict verdict = new Verdict();
    try (Scratch scratch = new Scratch(work);
        Preparation prepared =
            new Preparation(
                test.target(),
                maps,
                new InputFiles(null, projects, connectors.tables()),
                scratch)) {
      prepared.setParameters(scenario.settings, false);
      prepared.loadValueSets(scenario.valueSets);
      prepared.loadKeys(null);
      prepared.refuseProblems();
      Context context = new Context(prepared.environment());
      scenario.expectations.forEach(
          expectation -> verdict.evaluate(expectation, context, context.rules(own)));
      if (scenario.migrates()) {
        verdict.compare(
            scenario,
            migrate(test, scenario, prepared.environment(), maps, scratch, work),
            test.place());
      }
    } catch (Refusal e) {
      verdict.fail(test.place(), String.valueOf(e.getMessage()));
    }
    return new TestResult(
        own.name(),
        test.title(),
        test.place(),
        verdict.failures,
        Duration.ofNanos(System.nanoTime() - start));
  }

  private Migration.Result migrate(
      MapTest test,
      Scenario scenario,
      Environment environment,
      List<MapEngine> maps,
      Scratch scratch,
      Path work) {
    List<ExportEngine> sources = test.source() == null ? List.of() : List.of(test.source());
    try (Staging staging =
        new Staging(
            sources, scratch, 1, () -> connectors.databases().open(1, LIMITS.memory(), work))) {
      Map<Source.Table, TableReader> given = new LinkedHashMap<>();
      for (StagedRows rows : staging.all()) {
        if (rows.source() instanceof Source.Table table) {
          given.put(table, new GivenTable(table, scenario.tables));
        }
      }
      Intake exported =
          new Intake(
              sources,
              staging,
              KeptTables.none(scratch),
              LIMITS.batchBytes(),
              LIMITS.indexMemory());
      exported.read(given, (table, done) -> {});
      sources.forEach(map -> staging.query(map, environment, Budget.defaults().joinMemory()));

      Function<ObjectType, List<Feed>> feeds =
          type ->
              Stream.<Feed>concat(
                      Stream.of(
                          new GivenFeed(
                              scenario.roots.stream()
                                  .filter(root -> root.type() == type)
                                  .toList())),
                      exported.feeds(type).stream())
                  .toList();
      return Migration.run(
          new Migration.Plan(
              environment,
              maps,
              staging,
              feeds,
              scratch,
              1,
              "en",
              EVERYTHING,
              Progress.NONE,
              new Dispatch(),
              null),
          () -> Sink.DISCARD);
    }
  }
}
