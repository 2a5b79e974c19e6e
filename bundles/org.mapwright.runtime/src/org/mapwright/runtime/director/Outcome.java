package org.mapwright.runtime.director;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.output.CsvBuffer;
import org.mapwright.runtime.output.EventRecord;
import org.mapwright.runtime.proof.Page;
import org.mapwright.runtime.report.Annex;
import org.mapwright.runtime.report.Misses;
import org.mapwright.runtime.report.Tally;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Spare;
import org.mapwright.runtime.value.Refusal;

/** What one batch adds to a run. */
public final class Outcome {
  /** CSV, by the number of the structure; null if it gets no row. */
  public final @Nullable Bytes[] rows;

  public final CsvBuffer events = new CsvBuffer(0);

  /** For each source row: its number, and then its table or view with its fate in the low byte. */
  public final Bytes fates;

  /** The delivered roots, if the job has a destination. */
  public final Bytes roots = new Bytes(0);

  /** How many roots are delivered, if they are of a type that has to be mapped in order. */
  int merged;

  /** See {@link Misses}. */
  public final Bytes misses = new Bytes(0);

  /** The rows of {@link Annex#WITHHELD}. */
  public final CsvBuffer withheld = new CsvBuffer(0);

  /** Entries for the {@link Directory}. */
  public final Bytes related;

  /** See {@link Receipt}; empty if the run keeps none. */
  final Bytes receipts;

  public final Tally tally;
  public final Page sums = new Page();
  final List<Migration.Kept> kept = new ArrayList<>();
  List<Context.NewKey> newKeys = List.of();

  /** The first event that stops the run. */
  public @Nullable EventRecord stop;

  /** Why a control total cannot be computed. That counts only if no attempt follows. */
  @Nullable Refusal uncounted;

  /** What else is to be done in the order of the batches. */
  Runnable onCommit = () -> {};

  Outcome(int structures, Bytes fates, Bytes related, Bytes receipts) {
    this.receipts = receipts;
    this.fates = fates;
    this.related = related;
    rows = new Bytes[structures];
    tally = new Tally(structures);
  }

  void markFates(List<StagedRows> staged) {
    StagedRows[] tables = staged.toArray(StagedRows[]::new);
    for (int at = 0; at < fates.size(); at += Long.BYTES) {
      long note = Bytes.longAt(fates.array(), at);
      tables[(int) (note >>> 40)].mark((int) note, (int) (note >>> 32) & 0xFF);
    }
  }

  void noteFate(int table, int row, int fate) {
    fates.putLong((long) table << 40 | (long) fate << 32 | row);
  }

  void noteUncounted(Refusal cause) {
    uncounted = uncounted == null ? cause : uncounted;
  }

  public void release(Spare spare) {
    spare.give(fates);
    spare.give(related);
    spare.give(receipts);
    Stream.of(rows).filter(Objects::nonNull).forEach(spare::give);
  }
}
