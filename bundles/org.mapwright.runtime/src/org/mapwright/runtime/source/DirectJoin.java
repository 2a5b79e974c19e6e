package org.mapwright.runtime.source;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.PlainJoin;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Pipeline;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.Spool;

/**
 * Works out a {@link PlainJoin} on all threads, with the rows and the numbers that its SQL gives.
 * The cells stay text, where the database would convert each on the way in and on the way out.
 */
final class DirectJoin {
  /** The most bytes that a {@link #isLookup lookup} adds to a row. */
  private static final int LARGEST_LOOKUP = 512;

  private final StagedRows view;
  private final PlainJoin plan;
  private final List<JoinedTable> tables;
  private final List<JoinIndex> indexes = new ArrayList<>();
  private final int threads;
  private boolean fits = true;

  /** For each staged row of the view: the number of its row in each input. */
  private final Spool lineage;

  private record Joined(RowBlock rows, Bytes lineage) {}

  private record Stored(Scratch.Extent extent, int rows) {}

  DirectJoin(
      StagedRows view,
      List<StagedRows> inputs,
      Map<String, @Nullable String> parameters,
      Scratch scratch,
      int threads) {
    this.view = view;
    this.plan = requireNonNull(((Source.View) view.source()).plain());
    this.tables =
        IntStream.range(0, inputs.size())
            .mapToObj(i -> new JoinedTable(plan, i, inputs.get(i), parameters))
            .toList();
    this.threads = threads;
    this.lineage = new Spool(scratch);
  }

  /** The memory that it holds. */
  long size() {
    return indexes.stream().mapToLong(JoinIndex::size).sum();
  }

  /** Takes the joined tables into memory, unless they need more than this. It gives up for good. */
  boolean index(long memory) {
    try {
      while (fits && indexes.size() < tables.size() - 1) {
        indexes.add(new JoinIndex(tables.get(indexes.size() + 1), threads, memory - size()));
      }
    } catch (Joiner.TooLarge e) {
      fits = false;
      indexes.clear();
    }
    return fits && memory > 0;
  }

  /** Whether each row of the first table gives at most one, and that not much larger. */
  boolean isLookup() {
    return indexes.stream().noneMatch(JoinIndex::repeats)
        && indexes.stream().mapToLong(JoinIndex::largest).sum() <= LARGEST_LOOKUP;
  }

  /** For one thread. */
  Joiner joiner() {
    return new Joiner(plan, tables, indexes);
  }

  /** False, with nothing staged, if the join multiplies the rows too much. */
  boolean stage() {
    Spool first = tables.get(0).rows.spool();
    List<Stored> blocks = new ArrayList<>();
    Queue<Joined> spare = new ConcurrentLinkedQueue<>();
    int[] count = {0};
    try {
      Pipeline.<Joined>run(
          threads,
          first.blocks(),
          () -> {
            Joiner joiner = joiner();
            Bytes buffer = new Bytes(0);
            return block -> {
              joiner.join(first.read(block, buffer));
              return write(
                  joiner,
                  Objects.requireNonNullElseGet(
                      spare.poll(), () -> new Joined(new RowBlock(0), new Bytes(0))));
            };
          },
          joined -> {
            joined.rows.renumber(0, count[0]);
            count[0] = Math.addExact(count[0], joined.rows.rows());
            blocks.add(
                new Stored(view.spool().file().append(joined.rows.bytes()), joined.rows.rows()));
            lineage.add(joined.lineage);
            spare.add(joined);
          });
    } catch (Joiner.TooLarge e) {
      return false;
    } finally {
      indexes.clear();
    }
    blocks.forEach(
        block -> view.add(List.of(block.extent), block.rows, (int) view.rows() + block.rows));
    return true;
  }

  private static Joined write(Joiner joiner, Joined out) {
    joiner.write(out.rows, true);
    out.lineage.resize(0);
    for (int row = 0; row < joiner.size(); row++) {
      for (ColumnBatch input : joiner.inputs) {
        out.lineage.putInt(input.number(row));
      }
    }
    return out;
  }

  /** Gives the rows that the view's {@code $lineage} has in SQL; none unless it was staged. */
  void readLineage(Consumer<IntUnaryOperator> eachRow) {
    Bytes buffer = new Bytes(0);
    int[] place = {0, 0};
    IntUnaryOperator row =
        column ->
            column == 0
                ? place[0]
                : Bytes.intAt(buffer.array(), place[1] + Integer.BYTES * (column - 1));
    for (int block = 0; block < lineage.blocks(); block++) {
      lineage.read(block, buffer);
      for (place[1] = 0; place[1] < buffer.size(); place[1] += Integer.BYTES * tables.size()) {
        place[0]++;
        eachRow.accept(row);
      }
    }
  }
}
