package org.mapwright.runtime.source;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Export;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.Origin;
import org.mapwright.runtime.engine.Rules;
import org.mapwright.runtime.store.Bytes;

/** The roots of one export in the order of their rows, and after them the orphans. */
public final class ExportFeed implements Feed {
  private final Export root;
  private final int number;
  private final Staging staging;
  private final List<Export> levels = new ArrayList<>();
  private final Partitions partitions;

  /**
   * Gathers the rows of each root.
   *
   * @param number tells this export from others of the same type
   * @param batchBytes the most source data in a batch, unless one root has more
   * @param indexMemory how much memory may go to joining without the export database
   */
  public ExportFeed(Export root, int number, Staging staging, long batchBytes, long indexMemory) {
    this.root = root;
    this.number = number;
    this.staging = staging;
    collect(root);
    this.partitions = new Partitions(levels, staging, batchBytes, indexMemory);
  }

  private void collect(Export export) {
    if (export.source() != null) {
      levels.add(export);
    }
    export.children().forEach(this::collect);
  }

  @Override
  public int batches() {
    return partitions.ranges().size() + partitions.orphans().blocks();
  }

  @Override
  public long mostRoots() {
    return staging.of(requireNonNull(root.source())).rows();
  }

  @Override
  public IntFunction<Batch> loader(Context context) {
    Rules rules = context.rules(staging.of(requireNonNull(root.source())).map());
    List<Exporter> byLevel = new ArrayList<>();
    Exporter exporter = new Exporter(root, null, staging, context, rules, byLevel);
    if (partitions.repeatsRows()) {
      byLevel.subList(1, byLevel.size()).forEach(Exporter::suspectSeveralParents);
    }
    Bytes buffer = new Bytes(0);
    return batch -> {
      int ranges = partitions.ranges().size();
      if (batch >= ranges) {
        return orphans(partitions.orphans().read(batch - ranges, buffer), byLevel);
      }
      Partitions.Range range = partitions.ranges().get(batch);
      return roots(new RootRows(range, range.entries().readAll(buffer)), exporter);
    };
  }

  private Batch roots(RootRows rows, Exporter exporter) {
    return new Batch() {
      @Override
      public int size() {
        return rows.roots();
      }

      @Override
      public Item export(int index) {
        Item item = exporter.export(rows, rows.select(index), null, true);
        item.setOrdinal(Origin.of(number, item.getRowNumber()));
        return item;
      }
    };
  }

  private static Batch orphans(Bytes block, List<Exporter> byLevel) {
    byte[] entries = block.array();
    int[] starts =
        IntStream.iterate(0, at -> at < block.size(), at -> Partitions.next(entries, at)).toArray();
    return new Batch() {
      @Override
      public int size() {
        return starts.length;
      }

      @Override
      public Item export(int index) {
        throw new IllegalStateException("an orphan is no root");
      }

      @Override
      public Orphan orphan(int index) {
        return byLevel
            .get(Bytes.intAt(entries, starts[index] + Partitions.LEVEL))
            .orphan(entries, starts[index]);
      }
    };
  }
}
