package org.mapwright.runtime.director;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.stream.Stream;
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
  final Bytes fates;

  /** The delivered roots, if the job has a destination. */
  final Bytes roots = new Bytes(0);

  final Tally tally;
  final Totals totals = new Totals();
  final List<Directory.Entry> related = new ArrayList<>();
  final List<Migration.Kept> kept = new ArrayList<>();
  List<Context.NewKey> newKeys = List.of();

  /** The first event that stops the run. */
  @Nullable EventRecord stop;

  private final Queue<Bytes> spare;

  /** Large buffers come from {@code spare} and go back there: new ones would cost fresh memory. */
  Outcome(int structures, Queue<Bytes> spare) {
    this.spare = spare;
    fates = buffer();
    rows = new CsvBuffer[structures];
    tally = new Tally(structures);
  }

  CsvBuffer rowsOf(int structure) {
    CsvBuffer buffer = rows[structure];
    if (buffer == null) {
      buffer = new CsvBuffer(buffer());
      rows[structure] = buffer;
    }
    return buffer;
  }

  private Bytes buffer() {
    Bytes used = spare.poll();
    return used == null ? new Bytes(0) : used.resize(0);
  }

  /** Gives the buffers back, in the order in which the next batch is likely to ask for them. */
  void release() {
    spare.add(fates);
    Stream.of(rows).filter(Objects::nonNull).forEach(buffer -> spare.add(buffer.bytes()));
  }
}
