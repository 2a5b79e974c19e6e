package org.mapwright.runtime.director;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Directory;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.Row;
import org.mapwright.runtime.engine.Severity;
import org.mapwright.runtime.engine.TargetEngine;
import org.mapwright.runtime.engine.Uses;
import org.mapwright.runtime.identity.Elements;
import org.mapwright.runtime.output.CsvBuffer;
import org.mapwright.runtime.output.EventRecord;
import org.mapwright.runtime.proof.Counters;
import org.mapwright.runtime.report.EventWriter;
import org.mapwright.runtime.report.Misses;
import org.mapwright.runtime.source.Fate;
import org.mapwright.runtime.source.Feed;
import org.mapwright.runtime.source.StreamedBatch;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.value.Values;

/** Maps batches of roots on one thread, and decides what of each is delivered. */
public final class Mapper {
  private final Migration.Plan plan;
  private final Context context;
  private final Constraints constraints;
  private final @Nullable Directory directory;
  private @Nullable Elements elements;
  private @Nullable Relay relay;
  private final Bookkeeper books;
  private final EventWriter words;
  private final int structures;
  private final @Nullable CsvBuffer[] writers;

  /**
   * How much the last batch gave for each byte that it took: rows, then fates, entries and
   * receipts.
   */
  private final double[] yields;

  private long taken = 1;

  private Outcome outcome;
  private byte[] records = new byte[0];
  private final List<EventRecord> events = new ArrayList<>();
  private final List<Context.Miss> misses = new ArrayList<>();

  /** {@code directory} is null unless the roots are to be entered in it. */
  public Mapper(
      Migration.Plan plan,
      Bookkeeper books,
      Context context,
      Constraints constraints,
      @Nullable Directory directory) {
    TargetEngine target = plan.environment().target();
    this.plan = plan;
    this.context = context;
    this.constraints = constraints;
    this.directory = directory;
    this.books = books;
    this.words = new EventWriter(plan.staging(), plan.language());
    this.structures = target.structures().size();
    this.writers = new CsvBuffer[structures];
    this.yields = new double[structures + 3];
    this.outcome = newOutcome();

    context.noteMissesIn(misses);
  }

  /** From now on it must be the only mapper, and each batch must be committed before the next. */
  void mergeInto(Elements shared) {
    elements = shared;
    context.rememberIn(shared.seen());
  }

  /** From now on, it makes no object of a row that the relay can write. */
  void passOn(Relay rows) {
    relay = rows;
  }

  private Outcome newOutcome() {
    return new Outcome(
        structures, buffer(structures), buffer(structures + 1), buffer(structures + 2));
  }

  private Bytes buffer(int use) {
    return plan.scratch().spare().take((long) (yields[use] * taken));
  }

  Outcome begin(Feed.Batch batch) {
    taken = Math.max(1, batch.bytes());
    outcome = newOutcome();
    records = batch.records();
    return outcome;
  }

  KeyLog keys() {
    return constraints.log();
  }

  Counters counters() {
    return books.counters;
  }

  /** Maps one root of the batch that has begun, and notes what it reads. */
  void mapAlone(Feed.Batch batch, int index, Uses uses) {
    constraints.forgetSettled();
    context.noteUsesIn(uses);
    books.noteUsesIn(uses);
    root(batch, index);
  }

  public Outcome map(Feed.Batch batch) {
    begin(batch);
    if (relay == null) {
      mapAll(batch);
    } else {
      passAll(batch, relay);
    }
    if (batch instanceof StreamedBatch streamed) {
      books.add(streamed, outcome);
    }
    return end();
  }

  private void mapAll(Feed.Batch batch) {
    for (int i = 0; i < batch.size(); i++) {
      Feed.Orphan orphan = batch.orphan(i);
      if (orphan == null) {
        root(batch, i);
      } else {
        orphan(orphan);
      }
    }
  }

  private void passAll(Feed.Batch batch, Relay rows) {
    Feed.Columns columns = batch.columns();
    CsvBuffer out = writer(rows.row.structure().number());
    rows.turnTo(columns);
    for (int i = 0; i < batch.size(); i++) {
      if (!columns.hasFault(i) && rows.write(i, out, constraints)) {
        columns.identify(i, rows.row.item());
        passed(rows.row);
        batch.settle(i, Fate.DELIVERED);
      } else {
        root(batch, i);
      }
    }
  }

  private void passed(Row row) {
    constraints.noteRoot(row.item());
    count(row.item(), Fate.DELIVERED, false);
    constraints.noteRow(row, true);
    books.add(row);
    plan.dispatch().note(row.item(), outcome.rows, outcome.roots);
  }

  Outcome end() {
    outcome.newKeys = context.takeNewKeys();
    books.moveTo(outcome.sums, outcome.tally);
    context.noteUsesIn(null);
    books.noteUsesIn(null);
    for (int structure = 0; structure < structures; structure++) {
      Bytes rows = outcome.rows[structure];
      yields[structure] = rows == null ? 0 : (double) rows.size() / taken;
    }
    yields[structures] = (double) outcome.fates.size() / taken;
    yields[structures + 1] = (double) outcome.related.size() / taken;
    yields[structures + 2] = (double) outcome.receipts.size() / taken;

    return outcome;
  }

  private void root(Feed.Batch batch, int index) {
    misses.clear();
    Item root = batch.export(index);
    boolean watched = plan.watch().wants(root);
    if (watched) {
      context.setTracing(true);
      root = batch.export(index);
    }
    root.mapRoot();
    if (elements != null) {
      elements.merge(root);
    }
    context.setTracing(false);
    plan.environment().selection().mapped(root);
    constraints.enforce(root);
    plan.dispatch().enforce(root);
    Fate fate =
        root.isOutOfScope()
            ? Fate.FILTERED
            : root.isRejectedRoot() ? Fate.REJECTED : Fate.DELIVERED;
    if (fate != Fate.FILTERED) {
      constraints.noteRoot(root);
    }
    if (elements != null) {
      elements.settle(fate, plan.dispatch().roots() + outcome.merged);
      outcome.merged += fate == Fate.DELIVERED ? 1 : 0;
    }
    settle(root, root, fate, root.isDropped());
    batch.settle(index, fate);
    if (fate == Fate.DELIVERED) {
      plan.dispatch().note(root, outcome.rows, outcome.roots);
      plan.watch().delivered(root);
    }
    if (directory != null && fate != Fate.FILTERED) {
      directory.describe(root, fate == Fate.DELIVERED, outcome.related);
    }
    constraints.listWithheld(root, fate, outcome.withheld);
    if (!misses.isEmpty()) {
      Misses.write(misses, outcome.misses);
    }
    report(root, fate, watched);
  }

  /** {@code dropped} says that the object or one above it was rejected on its own. */
  private void settle(Item root, Item item, Fate fateAbove, boolean dropped) {
    Fate fate = item.isOutOfScope() ? Fate.FILTERED : dropped ? Fate.REJECTED : fateAbove;
    count(item, fate, fate == Fate.REJECTED && (item == root || item.isDropped()));
    if (fate != Fate.FILTERED) {
      constraints.noteChild(item);
    }
    if (item.hasEvents()) {
      words.describe(root, item, Values.key(root.getKey()), events);
    }
    for (Row row = dropped ? null : item.getFirstRow(); row != null; row = row.next()) {
      constraints.noteRow(row, fate == Fate.DELIVERED);
      if (fate == Fate.DELIVERED) {
        deliver(row);
      }
    }
    List<Item> children = item.getChildren();
    for (int i = 0; i < children.size(); i++) {
      settle(root, children.get(i), fate, dropped || children.get(i).isDropped());
    }
  }

  private void deliver(Row row) {
    if (row.merge() != null) {
      return; // Its element is delivered once all roots have come to it.
    }
    writer(row.structure().number()).row(row);
    books.add(row);
  }

  /** It writes into the current outcome. */
  CsvBuffer writer(int structure) {
    CsvBuffer writer = writers[structure];
    return writer == null || outcome.rows[structure] == null ? startRows(structure) : writer;
  }

  private CsvBuffer startRows(int structure) {
    CsvBuffer writer = Objects.requireNonNullElseGet(writers[structure], () -> new CsvBuffer(0));
    writer.turnTo(buffer(structure));
    writers[structure] = writer;
    outcome.rows[structure] = writer.bytes();
    return writer;
  }

  private void count(Item item, Fate fate, boolean ownFault) {
    books.add(item, fate, ownFault, records, outcome);
  }

  private void orphan(Feed.Orphan orphan) {
    Item item = orphan.item();
    if (plan.environment().selection().isPartial()) {
      count(item, Fate.FILTERED, false); // It belongs to none of the chosen roots.
      return;
    }
    count(item, orphan.fate(), item.isRejectedRoot());
    words.describe(item, item, orphan.key(), events);
    report(item, orphan.fate(), plan.watch().wantsAll());
  }

  private void report(Item root, Fate fate, boolean watched) {
    for (EventRecord event : events) {
      if (event.type().severity() == Severity.STOPS_RUN && outcome.stop == null) {
        outcome.stop = event;
      }
      books.add(event.type());
      outcome.events.row(event.cells());
    }
    if (watched) {
      outcome.kept.add(new Migration.Kept(root, fate, List.copyOf(events)));
    }
    events.clear();
  }
}
