package org.mapwright.runtime.director;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Uses;
import org.mapwright.runtime.proof.Counters;
import org.mapwright.runtime.source.Feed;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.ShortNumbers;
import org.mapwright.runtime.store.Spare;
import org.mapwright.runtime.store.Spool;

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
  private final Patchwork patchwork;

  /** By structure: the rows of the earlier receipts, and how far they have been passed. */
  private final @Nullable Bytes[] earlierRows;

  private final int[] passed;

  /** By structure: where the rows of the current root start. */
  private final int[] rows;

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
    Spool stored = kept == null ? new Spool(rerun.receipts()) : kept.receipts();
    earlierReceipts = stored.borrow(0, stored.blocks());
    patchwork = new Patchwork(stored);
    if (kept != null) {
      stored.file().read(kept.names(), names);
      usable =
          !rerun.hasChanged(Uses.root(all.type.name()))
              && kept.rows().stream().allMatch(this::read);
    }
    counters = mapper.counters();
    counters.readNames(names.buffer());
    earlier = new Receipt(earlierReceipts);
    receipts = outcome.receipts;
    rows = new int[passed.length];
  }

  private boolean read(KeptBatch.Rows kept) {
    Bytes buffer = spare.take(kept.place().length());
    earlierRows[kept.structure()] = buffer;
    return rerun.readEarlier(kept, buffer);
  }

  Outcome map() {
    earlier.advance();
    for (int i = 0; i < batch.size(); i++) {
      root(i);
    }
    dropBefore(Integer.MAX_VALUE);
    Scratch.Extent names = rerun.receipts().append(counters.writeNames());
    Spool place = patchwork.store(receipts, earlierReceipts, rerun.receipts());
    Stream.concat(Stream.of(earlierReceipts), Stream.of(earlierRows))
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
    int twin = earlier.exists() ? batch.twin(index, earlier.number()) : -1;
    dropBefore(twin);
    boolean inPlace = earlier.exists() && renumber(index);
    // Fates that are marked name their rows, and so do the keys of rows with several parents.
    if (twin >= 0
        && inPlace
        && holds()
        && batch.agrees(index, twin, earlier.length(Receipt.FATES) > 0 || feed.repeatsRows())) {
      postAgain();
      return;
    }
    int entry = outcome.related.size();
    mapAnew(index);
    if (inPlace && hasSameEntry(entry, twin >= 0)) {
      pass(false);
    } else if (rerun.compares()) {
      all.directory.keysOf(
          all.type, outcome.related.array(), entry, outcome.related.size(), changes::putInt);
    }
  }

  private boolean renumber(int index) {
    return all.directory.renumber(
        all.type,
        earlier.array(),
        earlier.from(Receipt.ENTRY),
        earlier.to(Receipt.ENTRY),
        batch.ordinal(index));
  }

  /** An entry also tells a root whose own row has changed, where having none tells nothing. */
  private boolean hasSameEntry(int entry, boolean isTwin) {
    return (isTwin || earlier.length(Receipt.ENTRY) > 0)
        && Arrays.equals(
            outcome.related.array(),
            entry,
            outcome.related.size(),
            earlier.array(),
            earlier.from(Receipt.ENTRY),
            earlier.to(Receipt.ENTRY));
  }

  /** The entries of roots that are gone, or have another now, are changes to those related. */
  private void dropBefore(int number) {
    while (earlier.exists() && earlier.number() < number) {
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
    counters.addAgain(earlier.numbers(Receipt.COUNTS));
    mapper.keys().noteAgain(earlier);
    earlier.copy(Receipt.FATES, outcome.fates);
    earlier.copy(Receipt.EVENTS, outcome.events.bytes());
    earlier.copy(Receipt.ENTRY, outcome.related);
    earlier.copy(Receipt.MISSES, outcome.misses);
    earlier.keepIn(patchwork, receipts.size());
    outcome.tally.addSpared();
    pass(true);
  }

  /** Goes on to the next earlier receipt. */
  private void pass(boolean withRows) {
    for (ShortNumbers pairs = earlier.numbers(Receipt.ROWS); pairs.hasNext(); ) {
      int structure = (int) pairs.next();
      int length = (int) pairs.next();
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
    for (int structure = 0; structure < rows.length; structure++) {
      rows[structure] = sizeOfRows(structure);
    }
    mapper.keys().startCopy();
    mapper.mapAlone(batch, index, uses);
    boolean fromFindings = !all.findings.isEmpty() && outcome.events.bytes().size() > events;
    if (!counters.write(part.resize(0)) || fromFindings) {
      uses.note(Uses.UNKNOWN);
    }
    uses.moveTo(receipts);
    mapper.keys().endCopy(ShortNumbers.putCounted(receipts, part, 0));
    ShortNumbers.putCounted(receipts, outcome.fates, fates);
    ShortNumbers.putCounted(receipts, outcome.events.bytes(), events);
    ShortNumbers.putCounted(receipts, outcome.related, entry);
    ShortNumbers.putCounted(receipts, outcome.misses, misses);
    part.resize(0);
    for (int structure = 0; structure < rows.length; structure++) {
      if (sizeOfRows(structure) > rows[structure]) {
        ShortNumbers.put(
            ShortNumbers.put(part, structure), sizeOfRows(structure) - rows[structure]);
      }
    }
    ShortNumbers.putCounted(receipts, part, 0);
  }

  private int sizeOfRows(int structure) {
    Bytes rows = outcome.rows[structure];
    return rows == null ? 0 : rows.size();
  }
}
