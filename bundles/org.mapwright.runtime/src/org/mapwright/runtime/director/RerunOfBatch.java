package org.mapwright.runtime.director;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Uses;
import org.mapwright.runtime.proof.Totals;
import org.mapwright.runtime.report.Tally;
import org.mapwright.runtime.source.Feed;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.Spare;

/** Goes through one batch and its earlier receipts: posts those that hold, and maps the rest. */
final class RerunOfBatch {
  private final RerunOfType all;
  private final Rerun rerun;
  private final Feed feed;
  private final int id;
  private final Feed.Batch batch;
  private final Mapper mapper;
  private final Outcome outcome;
  private final Spare spare;
  private final Counters counters;
  private final Bytes earlierReceipts;
  private final Receipt earlier;
  private final Bytes receipts;

  /** By structure: the rows of the earlier receipts, and how far they have been passed. */
  private final @Nullable Bytes[] earlierRows;

  private final int[] passed;
  private boolean usable;
  private final Bytes changes = new Bytes(0);
  private final Bytes part = new Bytes(0);
  private final Uses uses = new Uses();

  RerunOfBatch(RerunOfType all, Feed feed, int id, Feed.Batch batch, Mapper mapper) {
    this.batch = batch;
    this.all = all;
    this.rerun = all.rerun;
    this.feed = feed;
    this.id = id;
    this.mapper = mapper;
    outcome = mapper.begin(batch);
    spare = rerun.receipts().spare();
    earlierRows = new Bytes[outcome.rows.length];
    passed = new int[outcome.rows.length];
    KeptBatch kept = rerun.earlier(all.name(feed)).get(id);
    Bytes names = new Bytes(0);
    earlierReceipts = spare.take(kept == null ? 0 : kept.receipts().length());
    if (kept != null) {
      rerun.earlierReceipts().read(kept.names(), names);
      rerun.earlierReceipts().read(kept.receipts(), earlierReceipts);
      usable =
          !rerun.hasChanged(Uses.root(all.type.name()))
              && kept.rows().stream().allMatch(this::read);
    }
    counters = new Counters(all.type.hierarchy().toList(), names.buffer());
    earlier = new Receipt(earlierReceipts, 0);
    receipts = spare.take(earlierReceipts.size());
  }

  private boolean read(KeptBatch.Rows rows) {
    Bytes buffer = spare.take(rows.place().length());
    earlierRows[rows.structure()] = buffer;
    return rerun.readEarlier(rows, buffer);
  }

  Outcome map() {
    earlier.advance();
    for (int i = 0; i < batch.size(); i++) {
      root(i);
    }
    dropBefore(Long.MAX_VALUE);
    counters.addTo(outcome.tally, outcome.totals);
    Scratch.Extent names = rerun.receipts().append(counters.writeNames());
    Scratch.Extent place = rerun.receipts().append(receipts);
    Stream.concat(Stream.of(receipts, earlierReceipts), Stream.of(earlierRows))
        .filter(Objects::nonNull)
        .forEach(spare::give);
    outcome.onCommit =
        () -> {
          rerun.add(all.name(feed), new KeptBatch(id, names, place, rerun.place(outcome)));
          all.change(changes);
        };
    return mapper.end();
  }

  private void root(int index) {
    int row = batch.row(index);
    dropBefore(row);
    boolean known = earlier.row() == row;
    if (known && holds() && batch.isUnchanged(index)) {
      postAgain();
      return;
    }
    int entry = outcome.related.size();
    mapAnew(index);
    byte[] entries = outcome.related.array();
    int end = outcome.related.size();
    if (known
        && Arrays.equals(
            entries,
            entry,
            end,
            earlier.array(),
            earlier.from(Receipt.ENTRY),
            earlier.to(Receipt.ENTRY))) {
      pass(false);
    } else {
      all.directory.keysOf(all.type, entries, entry, end, changes::putInt);
    }
  }

  /** The entries of roots that are gone, or have another now, are changes to those related. */
  private void dropBefore(long row) {
    while (earlier.row() < row) {
      all.directory.keysOf(
          all.type,
          earlier.array(),
          earlier.from(Receipt.ENTRY),
          earlier.to(Receipt.ENTRY),
          changes::putInt);
      pass(false);
    }
  }

  private boolean holds() {
    boolean findings = !all.findings.isEmpty();
    // An event names a line of the map and one of a file, and findings can take others' place.
    if (!usable
        || (earlier.length(Receipt.EVENTS) > 0
            && (findings || !feed.isUnchanged() || rerun.hasChanged(Uses.TEXT)))) {
      return false;
    }
    for (int at = earlier.from(Receipt.USES); at < earlier.to(Receipt.USES); at += Integer.BYTES) {
      if (rerun.hasChanged(Bytes.intAt(earlier.array(), at))) {
        return false;
      }
    }
    return !findings || !KeyLog.hasFinding(earlier, all.findings);
  }

  private void postAgain() {
    counters.addAgain(earlier);
    mapper.keys().noteAgain(earlier);
    earlier.copy(Receipt.FATES, outcome.fates);
    earlier.copy(Receipt.EVENTS, outcome.events.bytes());
    earlier.copy(Receipt.ENTRY, outcome.related);
    earlier.copy(Receipt.MISSES, outcome.misses);
    earlier.copyWhole(receipts);
    outcome.tally.addSpared();
    pass(true);
  }

  /** Goes on to the next earlier receipt. */
  private void pass(boolean withRows) {
    for (int at = earlier.from(Receipt.ROWS);
        at < earlier.to(Receipt.ROWS);
        at += 2 * Integer.BYTES) {
      int structure = Bytes.intAt(earlier.array(), at);
      int length = Bytes.intAt(earlier.array(), at + Integer.BYTES);
      if (withRows) {
        mapper
            .writer(structure)
            .bytes()
            .put(requireNonNull(earlierRows[structure]).array(), passed[structure], length);
      }
      passed[structure] += length;
    }
    earlier.advance();
  }

  private void mapAnew(int index) {
    int fates = outcome.fates.size();
    int events = outcome.events.bytes().size();
    int entry = outcome.related.size();
    int misses = outcome.misses.size();
    int[] rows = new int[passed.length];
    Arrays.setAll(rows, this::sizeOfRows);
    Tally tally = new Tally(rows.length);
    mapper.keys().startCopy();
    Totals totals = mapper.mapAlone(batch, index, tally, uses);
    boolean fromFindings = !all.findings.isEmpty() && outcome.events.bytes().size() > events;
    if (!counters.write(tally, totals, part.resize(0)) || fromFindings) {
      uses.note(Uses.UNKNOWN);
    }
    uses.moveTo(receipts.putInt(batch.row(index)));
    mapper.keys().endCopy(receipts.putCounted(part));
    receipts
        .putCounted(outcome.fates, fates)
        .putCounted(outcome.events.bytes(), events)
        .putCounted(outcome.related, entry)
        .putCounted(outcome.misses, misses);
    part.resize(0);
    for (int structure = 0; structure < rows.length; structure++) {
      if (sizeOfRows(structure) > rows[structure]) {
        part.putInt(structure).putInt(sizeOfRows(structure) - rows[structure]);
      }
    }
    receipts.putCounted(part);
  }

  private int sizeOfRows(int structure) {
    Bytes rows = outcome.rows[structure];
    return rows == null ? 0 : rows.size();
  }
}
