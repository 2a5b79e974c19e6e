package org.mapwright.runtime.director;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.EventType;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.engine.Row;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.engine.TargetEngine;
import org.mapwright.runtime.engine.Uses;
import org.mapwright.runtime.proof.Counters;
import org.mapwright.runtime.proof.Measures;
import org.mapwright.runtime.proof.Page;
import org.mapwright.runtime.proof.TableAccount;
import org.mapwright.runtime.report.Tally;
import org.mapwright.runtime.source.Fate;
import org.mapwright.runtime.source.Feed;
import org.mapwright.runtime.source.StreamedBatch;
import org.mapwright.runtime.value.Refusal;

/** Counts and sums all that one thread's roots of one type add to a run. */
public final class Bookkeeper {
  private static final Fate[] FATES = Fate.values();

  /** Each type has a count for each fate, and after them one for faults of its own. */
  private static final int COUNTS = FATES.length + 1;

  final Counters counters = new Counters();
  private final List<ObjectType> types;
  private final List<Structure> structures;
  private final int objects;
  private final int rows;
  private final Measures measures;

  /** What the totals of source rows look up is no miss of an object. */
  private final Context ofSources;

  /** By the number of the table; null for one whose fates are marked instead. */
  private final @Nullable TableAccount[] accounts;

  public Bookkeeper(Migration.Plan plan, ObjectType root, Feed feed, Context context) {
    TargetEngine target = plan.environment().target();
    types = root.hierarchy().toList();
    structures = target.structures();
    objects = counters.reserve(COUNTS * types.size());
    rows = counters.reserve(structures.size());
    measures = new Measures(target, Page.Book.TARGET, context, counters);
    ofSources = new Context(plan.environment());
    accounts = new TableAccount[plan.staging().all().size()];
    feed.ownTables()
        .forEach(table -> accounts[table.index()] = new TableAccount(table, ofSources, counters));
  }

  void noteUsesIn(@Nullable Uses uses) {
    ofSources.noteUsesIn(uses);
  }

  /** Counts an object, and its source row among these records. */
  void add(Item item, Fate fate, boolean ownFault, byte[] records, Outcome outcome) {
    int place = objects + COUNTS * item.getType().number();
    counters.add(place + fate.ordinal(), 1);
    if (ownFault) {
      counters.add(place + FATES.length, 1);
    }
    if (item.getRowSet() >= 0) {
      TableAccount account = accounts[item.getRowSet()];
      if (account == null) {
        outcome.noteFate(item.getRowSet(), item.getRowNumber(), fate.ordinal());
      } else {
        account.row().moveTo(records, item.getRecord());
        enter(account, fate, outcome);
      }
    }
  }

  private static void enter(TableAccount account, Fate fate, Outcome outcome) {
    try {
      account.enter(fate);
    } catch (Refusal e) {
      outcome.noteUncounted(e);
    }
  }

  /** Counts the rows behind roots that have all been settled. */
  void add(StreamedBatch batch, Outcome outcome) {
    outcome.onCommit = batch.setAside();
    try {
      requireNonNull(accounts[batch.rows().table().index()]).enterAll(batch.rows(), batch.fates());
    } catch (Refusal e) {
      outcome.noteUncounted(e);
    }
    batch.claimJoined(outcome::noteFate);
  }

  void add(Row delivered) {
    counters.add(rows + delivered.structure().number(), 1);
    measures.add(delivered);
  }

  void add(EventType event) {
    List<@Nullable Object> kind = Arrays.asList((long) event.severity().ordinal(), event.impact());
    counters.add(counters.sum(Page.Book.EVENTS, event.code(), kind), BigDecimal.ONE);
  }

  /** At the end of a batch. */
  void moveTo(Page page, Tally tally) {
    counters.moveTo(page);
    Stream.of(accounts).filter(Objects::nonNull).forEach(account -> account.moveTo(page));
    for (ObjectType type : types) {
      int place = objects + COUNTS * type.number();
      Tally.Counts counts = tally.objects(type);
      for (Fate fate : FATES) {
        counts.add(fate, counters.take(place + fate.ordinal()));
      }
      counts.addFaulty(counters.take(place + FATES.length));
    }
    structures.forEach(each -> tally.add(each, counters.take(rows + each.number())));
    page.of(Page.Book.EVENTS)
        .forEach((code, kind, count) -> tally.add(Tally.Kind.of(code, kind), count.longValue()));
  }
}
