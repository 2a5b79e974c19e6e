package org.mapwright.runtime.source;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Export;
import org.mapwright.runtime.engine.Passage;
import org.mapwright.runtime.store.Pipeline;
import org.mapwright.runtime.value.Refusal;

/**
 * The roots of a view that is a {@link DirectJoin#isLookup lookup}, straight from the file of its
 * first table. Neither that table nor the view is staged, so each attempt reads the file anew.
 */
final class StreamedFeed implements Feed {
  /** An export whose roots can be streamed, and the reader of its first table for each attempt. */
  record Plan(Export root, StagedRows table, DirectJoin join, Supplier<TableReader> readers) {}

  private final Plan plan;
  private final int number;
  private final Staging staging;

  /** Those that have been cut and not yet parsed, by their numbers. */
  private final Map<Integer, TableReader.Piece> pieces = new ConcurrentHashMap<>();

  private volatile double progress;

  /** {@code number} tells this export from others of the same type. */
  StreamedFeed(Plan plan, int number, Staging staging) {
    this.plan = plan;
    this.number = number;
    this.staging = staging;
  }

  /** Their number is not known before the end. */
  @Override
  public int batches() {
    return 1;
  }

  @Override
  public double progress(int done) {
    return progress;
  }

  @Override
  public <R> void run(int threads, Supplier<Function<Integer, R>> workers, Consumer<R> sink) {
    TableReader reader = plan.readers.get();
    if (!reader.isStreamable()) {
      throw new Refusal(
          "the table "
              + plan.table.source().name()
              + " has got more files while the run was reading its input; run again when the files are at rest");
    }
    AtomicInteger cut = new AtomicInteger();
    plan.table.clear();
    Pipeline.<Integer, R>run(threads, () -> next(reader, cut), workers, sink);
    reader.verification().run();
  }

  private @Nullable Integer next(TableReader reader, AtomicInteger cut) {
    TableReader.Piece piece = reader.next();
    progress = reader.progress();
    if (piece == null) {
      return null;
    }
    pieces.put(cut.get(), piece);
    return cut.getAndIncrement();
  }

  @Override
  public List<StagedRows> ownTables() {
    return List.of(plan.table);
  }

  @Override
  public @Nullable Passage passage() {
    return Passage.of(plan.root);
  }

  @Override
  public IntFunction<Batch> loader(Context context) {
    Exporter exporter =
        new Exporter(
            plan.root, null, staging, context, context.rules(plan.table.map()), new ArrayList<>());
    StreamedBatch batch = new StreamedBatch(plan.join.joiner(), exporter, number);
    return piece -> batch.load(requireNonNull(pieces.remove(piece)));
  }
}
