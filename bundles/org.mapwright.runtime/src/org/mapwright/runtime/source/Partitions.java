package org.mapwright.runtime.source;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.mapwright.runtime.engine.Export;
import org.mapwright.runtime.store.Buckets;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.Spool;

/**
 * Brings together the rows of each root of one export, with no sort of the rows themselves. The
 * database says which root each row belongs to; the rows are dealt to ranges of roots, each small
 * enough to hold in memory. An entry is the root's row number, the parent's, the number of the
 * export, and the record.
 */
final class Partitions {
  static final int PARENT = 4;
  static final int LEVEL = 8;
  static final int RECORD = 12;

  private static final int MOST_AT_ONCE = 256;
  private static final int BLOCK = 1 << 15;

  /** The entries of the roots from {@code first} to {@code last}. */
  record Range(int first, int last, Spool entries) {}

  private final Scratch scratch;
  private final long limit;
  private final List<Range> ranges = new ArrayList<>();
  private final Spool orphans;

  /**
   * Deals the rows out.
   *
   * @param levels the root's export and all below it that have a source
   * @param limit the most bytes of a range, unless one root has more
   */
  Partitions(List<Export> levels, Staging staging, long limit) {
    this.scratch = staging.scratch();
    this.limit = limit;
    this.orphans = new Spool(scratch);
    List<StagedRows> sources =
        levels.stream().map(level -> staging.of(requireNonNull(level.source()))).toList();
    Dealer dealer =
        new Dealer(
            0,
            sources.get(0).lastRow(),
            sources.stream().mapToLong(rows -> rows.spool().bytes()).sum());
    eachRow(sources.get(0), row -> dealer.deal(row.number(), 0, 0, row));
    for (int level = 1; level < levels.size(); level++) {
      StagedRows rows = sources.get(level);
      try (ExportDatabase.Cursor links =
          staging.database().read(rows.map().name(), levels.get(level).links(), 3)) {
        dealChildren(level, rows, links, dealer);
      }
    }
    dealer.finish();
  }

  List<Range> ranges() {
    return ranges;
  }

  /** Entries of rows that have no parent. */
  Spool orphans() {
    return orphans;
  }

  private static void eachRow(StagedRows rows, Consumer<SourceRow> action) {
    Bytes buffer = new Bytes(0);
    SourceRow row = new SourceRow();
    for (int block = 0; block < rows.spool().blocks(); block++) {
      row.over(rows.spool().read(block, buffer));
      while (row.advance()) {
        if (row.isReadable()) {
          action.accept(row);
        }
      }
    }
  }

  /** Both come in the order of the rows. A row with no link stays unclaimed, and fails the run. */
  private void dealChildren(
      int level, StagedRows rows, ExportDatabase.Cursor links, Dealer dealer) {
    Buckets stray = new Buckets(List.of(orphans), (int) Math.min(limit, 1 << 19));
    boolean[] more = {links.next()};
    eachRow(
        rows,
        row -> {
          for (int number = row.number();
              more[0] && links.number(0) == number;
              more[0] = links.next()) {
            int root = links.number(2);
            if (root == 0) {
              row.copyTo(stray.next(0, RECORD + row.size()).putInt(0).putInt(0).putInt(level));
            } else {
              dealer.deal(root, links.number(1), level, row);
            }
          }
        });
    stray.flush();
  }

  private final class Dealer {
    private final int first;
    private final int last;
    private final int shift;
    private final List<Spool> spools;
    private final Buckets buckets;

    Dealer(int first, int last, long bytes) {
      long wanted = Math.max(2, Math.min(MOST_AT_ONCE, 8 * bytes / limit));
      this.first = first;
      this.last = last;
      this.shift = Long.SIZE - Long.numberOfLeadingZeros((last - first) / wanted);
      this.spools = Buckets.spools(scratch, ((last - first) >> shift) + 1);
      this.buckets = new Buckets(spools, BLOCK);
    }

    void deal(int root, int parent, int level, SourceRow row) {
      row.copyTo(
          buckets
              .next((root - first) >> shift, RECORD + row.size())
              .putInt(root)
              .putInt(parent)
              .putInt(level));
    }

    void finish() {
      buckets.flush();
      for (int i = 0; i < spools.size(); i++) {
        int from = first + (i << shift);
        Range range =
            new Range(from, (int) Math.min(last, from + (1L << shift) - 1), spools.get(i));
        if (range.entries.bytes() > limit && range.first < range.last) {
          split(range);
        } else if (range.entries.bytes() > 0) {
          ranges.add(range);
        }
      }
    }
  }

  private void split(Range range) {
    Dealer dealer = new Dealer(range.first, range.last, range.entries.bytes());
    Bytes buffer = new Bytes(0);
    SourceRow row = new SourceRow();
    for (int block = 0; block < range.entries.blocks(); block++) {
      byte[] entries = range.entries.read(block, buffer).array();
      for (int at = 0; at < buffer.size(); at = next(entries, at)) {
        row.moveTo(entries, at + RECORD);
        dealer.deal(
            Bytes.intAt(entries, at),
            Bytes.intAt(entries, at + PARENT),
            Bytes.intAt(entries, at + LEVEL),
            row);
      }
    }
    dealer.finish();
  }

  static int next(byte[] entries, int at) {
    return at + RECORD + Bytes.intAt(entries, at + RECORD);
  }
}
