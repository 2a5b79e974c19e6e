package org.mapwright.runtime.source;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import org.mapwright.runtime.engine.Export;
import org.mapwright.runtime.store.Buckets;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Pipeline;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.Spool;
import org.mapwright.runtime.value.Kind;

/**
 * Brings together the rows of each root of one export, with no sort of the rows themselves. The
 * database, or an index of the roots, says which root each row belongs to; the rows are dealt to
 * ranges of roots, each small enough to hold in memory. An entry is the root's row number, the
 * parent's, the number of the export, and the record.
 */
final class Partitions {
  static final int PARENT = 4;
  static final int LEVEL = 8;
  static final int RECORD = 12;

  private static final int MOST_AT_ONCE = 256;

  /** The entries of the roots from {@code first} to {@code last}. */
  record Range(int first, int last, Spool entries) {}

  /** Some blocks of a spool, and for a child's rows their links: row, parent and root. */
  private record Share(int from, int to, Bytes links) {}

  private final Scratch scratch;
  private final int threads;
  private final long limit;
  private final List<Range> ranges = new ArrayList<>();
  private final Spool orphans;
  private volatile boolean repeats;

  /**
   * Deals the rows out.
   *
   * @param levels the root's export and all below it that have a source
   * @param limit the most bytes of a range, unless one root has more
   * @param indexMemory the most bytes of a {@link RootIndex}
   */
  Partitions(List<Export> levels, Staging staging, long limit, long indexMemory) {
    this.scratch = staging.scratch();
    this.threads = staging.threads();
    this.limit = limit;
    this.orphans = new Spool(scratch);
    List<StagedRows> sources =
        levels.stream().map(level -> staging.of(requireNonNull(level.source()))).toList();
    Deal deal =
        new Deal(
            1,
            sources.get(0).lastRow(),
            sources.stream().mapToLong(rows -> rows.spool().bytes()).sum());
    deal.all(sources.get(0).spool(), block -> new Bytes(0), Partitions::roots);
    for (int i = 1; i < levels.size(); i++) {
      int level = i;
      StagedRows rows = sources.get(level);
      Export export = levels.get(level);
      Optional<RootIndex> index =
          levels.get(0).isJoinedBy(export) && sameKinds(export, rows, sources.get(0))
              ? RootIndex.of(sources.get(0), export.parentColumns(), indexMemory)
              : Optional.empty();
      if (index.isPresent()) {
        int[] cells = export.joinColumns().stream().mapToInt(Integer::intValue).toArray();
        deal.all(
            rows.spool(),
            block -> new Bytes(0),
            (hand, none) -> index.get().link(hand, rows, cells, level));
        continue;
      }
      try (ExportDatabase.Cursor cursor =
          staging.database(rows.map()).read(rows.map().name(), export.links(), 3)) {
        boolean[] more = {cursor.next()};
        deal.all(
            rows.spool(),
            block -> links(cursor, more, rows.lastRow(block)),
            (hand, links) -> children(hand, links, level));
      }
    }
    deal.finish();
  }

  private static boolean sameKinds(Export export, StagedRows children, StagedRows roots) {
    return kinds(children, export.joinColumns()).equals(kinds(roots, export.parentColumns()));
  }

  private static List<Kind> kinds(StagedRows rows, List<Integer> columns) {
    return columns.stream()
        .map(column -> rows.source().columns().get(column).type().kind())
        .toList();
  }

  List<Range> ranges() {
    return ranges;
  }

  /** Whether any row matches several parents. */
  boolean repeatsRows() {
    return repeats;
  }

  /** Entries of rows that have no parent. */
  Spool orphans() {
    return orphans;
  }

  static int next(byte[] entries, int at) {
    return at + RECORD + Bytes.intAt(entries, at + RECORD);
  }

  private static Bytes links(ExportDatabase.Cursor cursor, boolean[] more, int lastRow) {
    Bytes links = new Bytes(1 << 16);
    for (; more[0] && cursor.number(0) <= lastRow; more[0] = cursor.next()) {
      links.putInt(cursor.number(0)).putInt(cursor.number(1)).putInt(cursor.number(2));
    }
    return links;
  }

  private static void roots(Hand hand, Bytes none) {
    SourceRow row = new SourceRow().over(hand.rows);
    while (row.advance()) {
      if (row.isReadable()) {
        hand.add(row.start(), row.number(), 0, 0);
      }
    }
  }

  /** Rows and links are both in order. A row with no link stays unclaimed, and fails the run. */
  private static void children(Hand hand, Bytes links, int level) {
    SourceRow row = new SourceRow().over(hand.rows);
    byte[] link = links.array();
    int at = 0;
    while (row.advance()) {
      for (; at < links.size() && Bytes.intAt(link, at) == row.number(); at += 3 * Integer.BYTES) {
        hand.add(row.start(), Bytes.intAt(link, at + 8), Bytes.intAt(link, at + 4), level);
      }
    }
  }

  private static void again(Hand hand, Bytes none) {
    byte[] entries = hand.rows.array();
    for (int at = 0; at < hand.rows.size(); at = next(entries, at)) {
      hand.add(
          at + RECORD,
          Bytes.intAt(entries, at),
          Bytes.intAt(entries, at + PARENT),
          Bytes.intAt(entries, at + LEVEL));
    }
  }

  /** One division of some roots into ranges. */
  private final class Deal {
    private final int first;
    private final int last;
    private final int shift;
    private final List<Spool> spools;

    Deal(int first, int last, long bytes) {
      long wanted = Math.max(2, Math.min(MOST_AT_ONCE, 16 * bytes / limit));
      int span = Math.max(0, last - first);
      this.first = first;
      this.last = last;
      this.shift = Long.SIZE - Long.numberOfLeadingZeros(span / wanted);
      this.spools = Buckets.spools(scratch, (span >> shift) + 1);
    }

    void all(Spool source, IntFunction<Bytes> linksUpToBlock, BiConsumer<Hand, Bytes> assign) {
      int[] taken = {0};
      Pipeline.<Share, List<Hand.Pile>>run(
          source.bytes() > limit ? threads : 1,
          () -> {
            int from = taken[0];
            taken[0] = source.endOfRun(from, limit / 8);
            return from == taken[0]
                ? null
                : new Share(from, taken[0], linksUpToBlock.apply(taken[0] - 1));
          },
          () ->
              share -> {
                Hand hand =
                    new Hand(
                        source.borrow(share.from, share.to),
                        first,
                        shift,
                        spools.size(),
                        limit,
                        scratch);
                assign.accept(hand, share.links);
                if (hand.hasRepeated()) {
                  repeats = true;
                }
                return hand.finish();
              },
          piles ->
              piles.forEach(
                  pile ->
                      (pile.range() == spools.size() ? orphans : spools.get(pile.range()))
                          .add(pile.entries())));
    }

    void finish() {
      for (int i = 0; i < spools.size(); i++) {
        int from = first + (i << shift);
        Range range =
            new Range(from, (int) Math.min(last, from + (1L << shift) - 1), spools.get(i));
        if (range.entries.bytes() > limit && range.first < range.last) {
          Deal finer = new Deal(range.first, range.last, range.entries.bytes());
          finer.all(range.entries, block -> new Bytes(0), Partitions::again);
          finer.finish();
        } else if (range.entries.bytes() > 0) {
          ranges.add(range);
        }
      }
    }
  }
}
