package org.mapwright.runtime.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.mapwright.runtime.engine.Origin;
import org.mapwright.runtime.engine.PlainJoin;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.KeyHash;
import org.mapwright.runtime.store.Pipeline;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.Spool;

/**
 * Stages a {@link PlainJoin} on all threads, with the rows and the numbers that its SQL gives. The
 * cells stay text, where the database would convert each of them on the way in and on the way out.
 */
final class DirectJoin {
  /** A block of the first table that gives more than this multiplies too much to be held. */
  private static final int LARGEST_RESULT = 16 << 20;

  private static final int AT_ONCE = 128;

  private final StagedRows view;
  private final PlainJoin plan;
  private final List<StagedRows> tables;

  private final List<JoinIndex> indexes = new ArrayList<>();

  /** For each row of the view: the number of its row in each input. */
  private final Spool lineage;

  private record Joined(RowBlock rows, Bytes lineage) {}

  private record Stored(Scratch.Extent extent, int rows) {}

  DirectJoin(StagedRows view, PlainJoin plan, List<StagedRows> tables, Scratch scratch) {
    this.view = view;
    this.plan = plan;
    this.tables = tables;

    this.lineage = new Spool(scratch);
  }

  /**
   * False, with nothing staged, if the joined tables take more memory than this, or a row has a
   * fault.
   */
  boolean stage(int threads, long memory) {
    if (tables.stream().skip(1).mapToLong(JoinIndex::size).sum()
        >= Math.min(memory, Integer.MAX_VALUE / 2)) {
      return false;
    }
    List<Stored> blocks = new ArrayList<>();
    Queue<Joined> spare = new ConcurrentLinkedQueue<>();
    int[] count = {0};
    try {
      IntStream.range(1, tables.size())
          .forEach(i -> indexes.add(new JoinIndex(tables.get(i), plan.inputs().get(i))));
      Pipeline.<Joined>run(
          threads,
          tables.get(0).spool().blocks(),
          () -> {
            Worker worker = new Worker();
            return block ->
                worker.join(
                    block,
                    Objects.requireNonNullElseGet(
                        spare.poll(), () -> new Joined(new RowBlock(0), new Bytes(0))));
          },
          joined -> {
            joined.rows.renumber(0, count[0]);
            count[0] = Math.addExact(count[0], joined.rows.rows());
            blocks.add(
                new Stored(view.spool().file().append(joined.rows.bytes()), joined.rows.rows()));
            lineage.add(joined.lineage);
            spare.add(joined);
          });
    } catch (JoinInput.Unclean e) {
      return false;
    } finally {
      indexes.clear();
    }
    blocks.forEach(
        block -> view.add(List.of(block.extent), block.rows, (int) view.rows() + block.rows));
    return true;
  }

  /** Gives the rows that the view's {@code $lineage} has in SQL. */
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

  /** Joins one block of the first table after the other. */
  private final class Worker {
    private final JoinInput[] inputs =
        IntStream.range(0, tables.size())
            .mapToObj(i -> new JoinInput(tables.get(i), plan.inputs().get(i)))
            .toArray(JoinInput[]::new);
    private final PlainJoin.Field[][] partners =
        plan.inputs().stream()
            .map(input -> input.partners().toArray(PlainJoin.Field[]::new))
            .toArray(PlainJoin.Field[][]::new);
    private final PlainJoin.Field[] picks = plan.picks().toArray(PlainJoin.Field[]::new);
    private final int firstInMap = view.map().sources().indexOf(tables.get(0).source());
    private final Bytes buffer = new Bytes(0);
    private final KeyHash key = new KeyHash();
    private final JoinInput ahead = new JoinInput(tables.get(0), plan.inputs().get(0));
    private final JoinInput[] aheadAlone = {ahead};
    private final int[] starts = new int[AT_ONCE];
    private final long[] hashes = new long[2 * AT_ONCE];
    private final boolean[] keyed = new boolean[AT_ONCE];
    private final int[] found = new int[AT_ONCE];

    @SuppressWarnings("UnusedVariable")
    private long fetched;

    Joined join(int block, Joined out) {
      out.rows.clear();
      out.lineage.resize(0);
      ahead.cells.over(tables.get(0).spool().read(block, buffer));
      for (int count = lookAhead(); count > 0; count = lookAhead()) {
        for (int i = 0; i < count; i++) {
          inputs[0].cells.moveTo(buffer.array(), starts[i]);
          if (indexes.isEmpty()) {
            write(out);
          } else {
            visit(1, keyed[i] ? found[i] : 0, out);
          }
        }
      }
      return out;
    }

    /** Finds the next rows that pass their tests, with their keys for the first join. */
    private int lookAhead() {
      int count = 0;
      while (count < AT_ONCE && ahead.advance()) {
        if (ahead.passes()) {
          starts[count] = ahead.cells.start();
          keyed[count] = !indexes.isEmpty() && hash(partners[1], aheadAlone);
          hashes[2 * count] = key.high();
          hashes[2 * count++ + 1] = key.low();
        }
      }
      fetched += indexes.isEmpty() ? 0 : indexes.get(0).fetch(hashes, found, count);
      return count;
    }

    /** Finds the partners in this input of the rows that the earlier ones are at. */
    private void extend(int position, Joined out) {
      if (position == inputs.length) {
        write(out);
      } else {
        visit(
            position,
            hash(partners[position], inputs)
                ? indexes.get(position - 1).first(key.high(), key.low())
                : 0,
            out);
      }
    }

    private void visit(int position, int first, Joined out) {
      JoinInput input = inputs[position];
      JoinIndex index = indexes.get(position - 1);
      boolean outer = plan.inputs().get(position).outer();
      int record = first;
      input.absent = record == 0;
      if (input.absent && outer && input.passes()) {
        extend(position + 1, out);
      }
      while (record != 0) {
        record = index.visit(record, input.cells);
        if (!outer || input.passes()) {
          extend(position + 1, out);
        }
      }
    }

    private boolean hash(PlainJoin.Field[] fields, JoinInput[] rows) {
      key.start(0);
      for (PlainJoin.Field field : fields) {
        if (!rows[field.input()].addTo(key, field.column())) {
          return false;
        }
      }
      key.finish();
      return true;
    }

    private void write(Joined out) {
      if (out.rows.bytes().size() > LARGEST_RESULT) {
        throw new JoinInput.Unclean();
      }
      out.rows.beginRow(out.rows.rows() + 1);
      for (PlainJoin.Field pick : picks) {
        inputs[pick.input()].copy(pick.column(), out.rows);
      }
      out.rows.cell(Long.toString(Origin.of(firstInMap, inputs[0].cells.number())));
      out.rows.absent();
      out.rows.endRow();
      for (JoinInput input : inputs) {
        out.lineage.putInt(input.absent ? 0 : input.cells.number());
      }
    }
  }
}
