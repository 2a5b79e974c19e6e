package org.mapwright.runtime.director;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.delivery.Dispatch;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Directory;
import org.mapwright.runtime.engine.Environment;
import org.mapwright.runtime.engine.GeneratedKey;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.MapEngine;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.engine.Passage;
import org.mapwright.runtime.engine.Row;
import org.mapwright.runtime.engine.Selection;
import org.mapwright.runtime.engine.SelfRelated;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.engine.TargetEngine;
import org.mapwright.runtime.identity.Elements;
import org.mapwright.runtime.output.CsvBuffer;
import org.mapwright.runtime.output.EventRecord;
import org.mapwright.runtime.proof.Ledger;
import org.mapwright.runtime.proof.Page;
import org.mapwright.runtime.proof.Reconciliation;
import org.mapwright.runtime.report.Annex;
import org.mapwright.runtime.report.EventWriter;
import org.mapwright.runtime.report.Misses;
import org.mapwright.runtime.report.Sink;
import org.mapwright.runtime.report.Tally;
import org.mapwright.runtime.source.Fate;
import org.mapwright.runtime.source.Feed;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.source.Staging;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.value.Refusal;

/**
 * Maps all roots, type after type. Some things show only once all are mapped: keys that occur
 * twice, references that lead nowhere, old keys that need a number. If there are any, it maps again
 * with that knowledge, so that both owners of a key are rejected before anything depends on them.
 */
public final class Migration {
  private final Plan plan;
  private final List<Structure> structures;
  private final Fingerprints.Findings findings;

  /** All that stays the same from attempt to attempt. */
  public record Plan(
      Environment environment,
      List<MapEngine> maps,
      Staging staging,
      Function<ObjectType, List<Feed>> feeds,
      Scratch scratch,
      int threads,
      String language,
      Watch watch,
      Progress progress,
      Dispatch dispatch,
      @Nullable Rerun rerun) {}

  /** A watched root or orphan. */
  public record Kept(Item root, Fate fate, List<EventRecord> events) {}

  /**
   * What the last attempt gave.
   *
   * @param elements the rows of shared structures, if the watch wants all
   */
  public record Result(
      Tally tally,
      Reconciliation reconciliation,
      List<Kept> kept,
      List<EventRecord> rowEvents,
      List<Row> elements) {}

  private Migration(Plan plan) {
    this.plan = plan;
    this.structures = plan.environment.target().structures();
    this.findings = new Fingerprints.Findings(plan.scratch);
  }

  /** {@code sinks} gives an empty sink for each attempt. */
  public static Result run(Plan plan, Supplier<Sink> sinks) {
    Migration migration = new Migration(plan);
    while (true) {
      try (Sink sink = sinks.get();
          Scratch scratch = plan.scratch.sibling()) {
        Attempt attempt = migration.new Attempt(sink, scratch);
        plan.environment.target().roots().forEach(attempt::map);
        if (!migration.grantKeys() && !plan.environment.selection().advance()) {
          attempt.stopIfAsked();
          if (!attempt.fingerprints.settle(migration.findings, plan.threads, scratch)) {
            return attempt.finish();
          }
        }
      }
    }
  }

  public static String stoppedBy(EventRecord stop) {
    return "the run was stopped at " + stop.object() + " " + stop.key() + " by " + stop;
  }

  private boolean grantKeys() {
    boolean granted = false;
    for (GeneratedKey key : Preparation.generatedKeys(plan.maps)) {
      granted |= plan.environment.register(key).grant();
    }
    return granted;
  }

  private final class Attempt {
    private final Sink sink;
    private final Scratch scratch;
    private final Fingerprints fingerprints;
    private final Directory directory;
    private final @Nullable Elements elements;
    private final Tally tally = new Tally(structures.size());
    private final Page sums = new Page();
    private final Misses misses = new Misses();
    private final List<Kept> kept = new ArrayList<>();

    /** Each serves one thread at a time, for one type after the other. */
    private final List<Constraints> constraints = new ArrayList<>();

    private @Nullable EventRecord stop;
    private @Nullable Refusal uncounted;

    Attempt(Sink sink, Scratch scratch) {
      this.sink = sink;
      this.scratch = scratch;
      this.fingerprints = new Fingerprints(scratch);
      this.directory = new Directory(plan.environment.target().roots(), scratch);
      plan.environment.set(directory);
      plan.environment.selection().begin();
      plan.dispatch.begin(structures, plan.scratch);
      TargetEngine target = plan.environment.target();
      elements = Elements.areUsedBy(target) ? plan.dispatch.elements(target, plan.scratch) : null;
      if (plan.rerun != null) {
        plan.rerun.begin();
      }
      plan.staging.all().forEach(StagedRows::resetFates);
      for (int i = 0; i < plan.threads; i++) {
        constraints.add(new Constraints(structures, findings, fingerprints));
      }
    }

    void map(ObjectType type) {
      plan.progress.update("Migrating " + type.name(), 0);
      List<Feed> feeds = plan.feeds.apply(type);
      directory.expect(type, feeds.stream().mapToLong(Feed::mostRoots).sum());
      boolean selfRelated = SelfRelated.applies(type);
      if (selfRelated) {
        resolve(type, feeds);
      }
      double batches = feeds.stream().mapToInt(Feed::batches).sum();
      double before = 0;
      RerunOfType again =
          plan.rerun == null ? null : new RerunOfType(plan.rerun, type, feeds, directory, findings);
      Elements shared = type.needsOrder() ? elements : null;
      for (Feed feed : feeds) {
        AtomicInteger workers = new AtomicInteger();
        AtomicInteger done = new AtomicInteger();
        double start = before;
        before += feed.batches();
        Passage passage = needsObjects(type) ? null : feed.passage();
        feed.<Outcome>run(
            shared == null ? plan.threads : 1,
            () -> {
              Context context = new Context(plan.environment);
              Mapper mapper =
                  new Mapper(
                      plan,
                      new Bookkeeper(plan, type, feed, context),
                      context,
                      constraints.get(workers.getAndIncrement()),
                      directory.keeps(type) && !selfRelated ? directory : null);
              Optional.ofNullable(shared).ifPresent(mapper::mergeInto);
              if (passage != null) {
                mapper.passOn(new Relay(passage, plan.environment.target(), context));
              }
              IntFunction<Feed.Batch> loader = feed.loader(context);
              return again == null
                  ? batch -> mapper.map(loader.apply(batch))
                  : again.worker(feed, mapper, loader);
            },
            outcome -> {
              commit(type, outcome);
              plan.progress.update(
                  "Migrating " + type.name(),
                  (start + feed.progress(done.incrementAndGet())) / batches);
            });
      }
      if (again != null) {
        again.end();
      }
    }

    /** Whether anything looks at the roots of a type, or may have refused one. */
    private boolean needsObjects(ObjectType type) {
      return plan.rerun != null
          || !plan.watch.equals(Watch.NOTHING)
          || !plan.environment.selection().equals(Selection.ALL)
          || directory.keeps(type)
          || plan.dispatch.hasRefusals();
    }

    private void resolve(ObjectType type, List<Feed> feeds) {
      Context context = new Context(plan.environment);
      Consumer<Item> enforce = constraints.get(0)::enforce;
      SelfRelated related =
          new SelfRelated(type, context, scratch, enforce.andThen(plan.dispatch::enforce));
      for (Feed feed : feeds) {
        IntFunction<Feed.Batch> loader = feed.loader(context);
        for (int number = 0; number < feed.batches(); number++) {
          Feed.Batch batch = loader.apply(number);
          for (int i = 0; i < batch.size() && batch.orphan(i) == null; i++) {
            related.add(batch.export(i));
          }
        }
      }
      related.resolve();
    }

    void stopIfAsked() {
      if (stop != null && !plan.watch.outlastsStops()) {
        throw new Refusal(stoppedBy(stop));
      }
    }

    private void commit(ObjectType type, Outcome outcome) {
      if (stop == null && outcome.stop != null) {
        stop = outcome.stop;
        // An object that only waits for its number is missing for now, which must stop nothing.
        if (Preparation.generatedKeys(plan.maps).isEmpty()
            && !plan.environment.selection().isPartial()) {
          stopIfAsked();
        }
      }
      for (int structure = 0; structure < outcome.rows.length; structure++) {
        Bytes rows = outcome.rows[structure];
        if (rows != null) {
          sink.rows(structure, rows);
        }
      }
      sink.events(outcome.events.bytes());
      sink.annex(Annex.WITHHELD, outcome.withheld.bytes());
      misses.add(outcome.misses);
      plan.dispatch.add(outcome.roots);
      outcome.markFates(plan.staging.all());
      tally.add(outcome.tally);
      sums.add(outcome.sums);
      uncounted = uncounted == null ? outcome.uncounted : uncounted;
      directory.addAll(type, outcome.related);
      outcome.newKeys.forEach(key -> plan.environment.register(key.key()).request(key.old()));
      kept.addAll(outcome.kept);
      outcome.onCommit.run();
      outcome.release(scratch.spare());
    }

    Result finish() {
      if (uncounted != null) {
        throw uncounted;
      }
      List<Row> shared =
          elements == null ? List.of() : new SharedRows(plan, sink, tally).deliver(elements, sums);
      plan.progress.update("Reconciling", 0);
      sink.annex(Annex.MISSED, misses.csv());
      EventWriter words = new EventWriter(plan.staging, plan.language);
      List<EventRecord> rowEvents = new ArrayList<>();
      Ledger ledger = new Ledger(plan.staging, plan.environment, plan.threads);
      Reconciliation reconciliation =
          ledger.close(
              sums,
              (table, event) -> {
                EventRecord record = words.describe(event, table, "", "");
                tally.add(event.type());
                sink.events(new CsvBuffer(0).row(record.cells()).bytes());
                if (plan.watch.wantsAll()) {
                  rowEvents.add(record);
                }
              });
      return new Result(tally, reconciliation, kept, rowEvents, shared);
    }
  }
}
