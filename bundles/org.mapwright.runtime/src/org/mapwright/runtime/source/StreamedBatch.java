package org.mapwright.runtime.source;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.Origin;
import org.mapwright.runtime.store.Bytes;

/**
 * The roots of one piece of a {@link StreamedFeed}, and the fates of the rows behind them. It
 * serves piece after piece.
 */
public final class StreamedBatch implements Feed.Batch, Feed.Columns {
  private static final byte FILTERED = (byte) Fate.FILTERED.ordinal();

  private final Joiner joiner;
  private final Exporter exporter;
  private final int feed;
  private final StagedRows table;
  private final RowBlock block = new RowBlock(0);

  /** The rows as the view would have them, once a root needs its object. */
  private final RowBlock view = new RowBlock(0);

  private @Nullable RootRows roots;

  /**
   * For each joined table, the rows that a delivered root has claimed. No later one adds to that.
   */
  private final BitSet[] delivered;

  /** For each readable row of the piece. */
  private byte[] fates = new byte[0];

  StreamedBatch(Joiner joiner, Exporter exporter, int feed) {
    this.joiner = joiner;
    this.exporter = exporter;
    this.feed = feed;
    this.table = joiner.block.table();
    this.delivered = Stream.of(joiner.inputs).map(input -> new BitSet()).toArray(BitSet[]::new);
  }

  StreamedBatch load(TableReader.Piece piece) {
    block.clear();
    table.parse(piece, block);
    joiner.join(block.bytes());
    roots = null;
    fates = fates.length < block.rows() ? new byte[2 * block.rows()] : fates;
    Arrays.fill(fates, FILTERED);
    for (int root = 0; root < size(); root++) {
      settle(root, Fate.UNACCOUNTED);
    }
    return this;
  }

  @Override
  public int size() {
    return joiner.size();
  }

  @Override
  public long bytes() {
    return block.bytes().size();
  }

  @Override
  public Item export(int index) {
    if (roots == null) {
      joiner.write(view, false);
      roots = new RootRows(view.bytes());
    }
    Item item = exporter.export(roots, roots.select(index), null, true);
    identify(index, item);
    return item;
  }

  @Override
  public Feed.Columns columns() {
    return this;
  }

  @Override
  public ColumnCells column(int column) {
    return joiner.pick(column);
  }

  @Override
  public boolean hasFault(int index) {
    return joiner.hasFault(index);
  }

  /** The root is of no staged row, and takes its number from the first table. */
  @Override
  public void identify(int index, Item root) {
    int line = joiner.inputs[0].number(index);
    root.setSourceRow(-1, line, 0, Origin.of(table.index(), line));
    root.setOrdinal(Origin.of(feed, line));
  }

  @Override
  public void settle(int index, Fate fate) {
    fates[joiner.position(index)] = (byte) fate.ordinal();
  }

  /** Hears of the fate that a row of a joined table has from one of its roots. */
  @FunctionalInterface
  public interface Claims {
    void add(int table, int row, int fate);
  }

  /** Once all roots are settled, passes their fates on to the rows of the joined tables. */
  public void claimJoined(Claims claims) {
    for (int input = 1; input < delivered.length; input++) {
      claim(joiner.inputs[input], delivered[input], claims);
    }
  }

  private void claim(ColumnBatch rows, BitSet done, Claims claims) {
    for (int root = 0; root < rows.size(); root++) {
      int row = rows.number(root);
      byte fate = fates[joiner.position(root)];
      if (fate != FILTERED && !done.get(row)) {
        claims.add(rows.table().index(), row, fate);
        done.set(row, fate == Fate.DELIVERED.ordinal());
      }
    }
  }

  /** The readable rows of the piece. */
  public ColumnBatch rows() {
    return joiner.block;
  }

  /** The ordinals of their fates; that of {@link Fate#OPEN} for one that has been set aside. */
  public byte[] fates() {
    return fates;
  }

  /**
   * Once all roots are settled, takes out the rows that have an event of their own. They are staged
   * after all, for the ledger to report. Returns what is to be done in the order of the batches.
   */
  public Runnable setAside() {
    Bytes aside = new Bytes(0);
    if (block.rows() > rows().size()) {
      for (SourceRow row = new SourceRow().over(block.bytes()); row.advance(); ) {
        if (!row.isReadable()) {
          row.copyTo(aside);
        }
      }
    }
    for (int column : table.joined()) {
      ColumnCells keys = rows().column(column);
      for (int row : keys.unusualRows()) {
        SourceRow cells = rows().moveTo(row).cells();
        if (fates[row] == FILTERED && table.unjoinable(cells) != null) {
          cells.copyTo(aside);
          fates[row] = (byte) Fate.OPEN.ordinal();
        }
      }
    }
    int count = block.rows();
    int lastRow = block.lastRow();
    return () ->
        table.add(
            aside.size() == 0 ? List.of() : List.of(table.spool().file().append(aside)),
            count,
            lastRow);
  }
}
