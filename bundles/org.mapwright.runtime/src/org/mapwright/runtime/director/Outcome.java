package org.mapwright.runtime.director;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Directory;
import org.mapwright.runtime.output.CsvBuffer;
import org.mapwright.runtime.output.EventRecord;
import org.mapwright.runtime.proof.Totals;
import org.mapwright.runtime.store.Bytes;

/** What one batch adds to a run. */
final class Outcome {
  /** By the number of the structure; null if it gets no row. */
  final @Nullable CsvBuffer[] rows;

  final CsvBuffer events = new CsvBuffer(0);

  /** For each source row: its table or view, its number, and its fate. */
  final Bytes fates = new Bytes(1024);

  final Tally tally;
  final Totals totals = new Totals();
  final List<Directory.Entry> related = new ArrayList<>();
  final List<Migration.Kept> kept = new ArrayList<>();
  List<Context.NewKey> newKeys = List.of();

  /** The first event that stops the run. */
  @Nullable EventRecord stop;

  Outcome(int structures) {
    rows = new CsvBuffer[structures];
    tally = new Tally(structures);
  }
}
