package org.mapwright.runtime.source;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Export;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.Origin;
import org.mapwright.runtime.engine.Passage;
import org.mapwright.runtime.engine.Rules;
import org.mapwright.runtime.store.Bytes;

/** The roots of one export in the order of their rows, and after them the orphans. */
final class ExportFeed implements Feed {
  private final Export root;
  private final int number;
  private final Staging staging;
  private final Gathered gathered;
  private final boolean unchanged;

  /** The ranges of the last run, by their first rows. */
  private final Map<Integer, Deal.Range> earlier = new HashMap<>();

  private final List<Deal.Range> ranges;

  /**
   * Gathers the rows of each root.
   *
   * @param number tells this export from others of the same type
   */
  ExportFeed(Partitions partitions, int number, Staging staging) {
    this(partitions.root(), number, staging, partitions.complete(), partitions.isUnchanged());
    Stream.ofNullable(partitions.earlier())
        .flatMap(last -> last.ranges().stream())
        .forEach(range -> earlier.put(range.first(), range));
  }

  ExportFeed(Export root, int number, Staging staging, Gathered gathered, boolean unchanged) {
    this.root = root;
    this.number = number;
    this.staging = staging;
    this.gathered = gathered;
    this.ranges = gathered.ranges();
    this.unchanged = unchanged;
  }

  @Override
  public int id(int batch) {
    return batch < ranges.size() ? ranges.get(batch).first() : -1;
  }

  @Override
  public boolean isUnchanged() {
    return unchanged;
  }

  @Override
  public boolean repeatsRows() {
    return gathered.repeats();
  }

  @Override
  public int batches() {
    return ranges.size() + gathered.orphans().size();
  }

  @Override
  public long mostRoots() {
    return rootRows().rows();
  }

  @Override
  public List<StagedRows> ownTables() {
    return root.hierarchy()
        .map(Export::source)
        .filter(Objects::nonNull)
        .map(staging::of)
        .filter(StagedRows::makesOneObjectEach)
        .toList();
  }

  @Override
  public @Nullable Passage passage() {
    // An object converts the columns to join on, whether it reads them or not.
    return rootRows().joined().length > 0 ? null : Passage.of(root);
  }

  private StagedRows rootRows() {
    return staging.of(requireNonNull(root.source()));
  }

  @Override
  public IntFunction<Batch> loader(Context context) {
    Rules rules = context.rules(rootRows().map());
    List<Exporter> byLevel = new ArrayList<>();
    Exporter exporter = new Exporter(root, null, staging, context, rules, byLevel);
    if (gathered.repeats()) {
      byLevel.subList(1, byLevel.size()).forEach(Exporter::suspectSeveralParents);
    }

    Bytes buffer = new Bytes(0);
    Bytes earlierBuffer = new Bytes(0);
    StagedColumns columns = passage() == null ? null : new StagedColumns(rootRows(), number);
    return batch -> {
      if (batch >= ranges.size()) {
        return orphans(gathered.orphans().get(batch - ranges.size()).readAll(buffer), byLevel);
      }
      Deal.Range range = ranges.get(batch);
      RootRows rows = new RootRows(range, range.entries().readAll(buffer));
      Deal.Range last = earlier.get(range.first());
      return new Roots(
          rows,
          exporter,
          () -> requireNonNull(columns).over(buffer),
          () ->
              last == null
                  ? null
                  : new Twins(rows, new RootRows(last, last.entries().readAll(earlierBuffer))));
    };
  }

  private final class Roots implements Batch {
    private final RootRows rows;
    private final Exporter exporter;
    private final Supplier<Columns> columns;
    private final Supplier<@Nullable Twins> comparison;
    private @Nullable Twins twins;

    Roots(
        RootRows rows,
        Exporter exporter,
        Supplier<Columns> columns,
        Supplier<@Nullable Twins> comparison) {
      this.columns = columns;
      this.rows = rows;
      this.exporter = exporter;
      this.comparison = comparison;
    }

    @Override
    public long bytes() {
      return rows.bytes();
    }

    @Override
    public byte[] records() {
      return rows.records();
    }

    @Override
    public Columns columns() {
      return columns.get();
    }

    @Override
    public long ordinal(int index) {
      return Origin.of(number, rows.number(rows.record(index, 0)));
    }

    @Override
    public int twin(int index, int from) {
      if (unchanged) {
        return index < from ? -1 : index;
      }
      twins = twins == null ? comparison.get() : twins;
      return twins == null ? -1 : twins.find(index, from);
    }

    @Override
    public boolean agrees(int index, int twin, boolean inNumbers) {
      return unchanged || requireNonNull(twins).agree(index, twin, inNumbers);
    }

    @Override
    public int size() {
      return rows.roots();
    }

    @Override
    public Item export(int index) {
      Item item = exporter.export(rows, rows.select(index), null, true);
      item.setOrdinal(ordinal(index));
      return item;
    }
  }

  private static Batch orphans(Bytes block, List<Exporter> byLevel) {
    byte[] entries = block.array();
    int[] starts =
        IntStream.iterate(0, at -> at < block.size(), at -> Entry.next(entries, at))
            // Rows that were dealt once before are no longer in their order.
            .boxed()
            .sorted(Comparator.comparingInt(at -> Entry.row(entries, at)))
            .mapToInt(Integer::intValue)
            .toArray();
    return new Batch() {
      @Override
      public int size() {
        return starts.length;
      }

      @Override
      public byte[] records() {
        return entries;
      }

      @Override
      public Item export(int index) {
        throw new IllegalStateException("an orphan is no root");
      }

      @Override
      public Orphan orphan(int index) {
        return byLevel
            .get(Entry.level(entries, starts[index]))
            .orphan(entries, starts[index] + Entry.RECORD);
      }
    };
  }
}
