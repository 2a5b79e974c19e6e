package org.mapwright.runtime.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.mapwright.runtime.store.Buckets;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Pipeline;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.Spool;

/** One division of some roots into ranges, and the entries that have been dealt to each. */
final class Deal {
  private static final int MOST_AT_ONCE = 256;

  /** Small ranges need small buffers, and leave room for one that gets more than its share. */
  private static final int RANGES_IN_LIMIT = 16;

  /** The entries of the roots from {@code first} to {@code last}. */
  record Range(int first, int last, Spool entries) {}

  /** Some blocks of a spool, and for a child's rows their links: row, parent and root. */
  private record Share(int from, int to, Bytes links) {}

  private final int first;
  private final int last;
  private final int shift;
  private final long limit;
  private final Scratch scratch;
  private final int threads;

  /** For the rows set aside, for the current export's orphans, and then for each range. */
  private final List<Spool> spools;

  /** By the number of the export, so that their order does not depend on which is dealt first. */
  private final Map<Integer, Spool> orphans = new TreeMap<>();

  private boolean repeats;

  /**
   * Divides the roots with these row numbers.
   *
   * @param bytes about how much there is to deal
   * @param limit the most bytes of a range, unless one root has more
   */
  Deal(int first, int last, long bytes, long limit, Scratch scratch, int threads) {
    long wanted = Math.max(2, Math.min(MOST_AT_ONCE, RANGES_IN_LIMIT * bytes / limit));
    int span = Math.max(0, last - first);
    this.first = first;
    this.last = last;
    this.shift = Long.SIZE - Long.numberOfLeadingZeros(span / wanted);
    this.limit = limit;
    this.scratch = scratch;
    this.threads = threads;
    this.spools = new ArrayList<>(Buckets.spools(scratch, (span >> shift) + 3));
  }

  long limit() {
    return limit;
  }

  int piles() {
    return spools.size();
  }

  int pile(int root) {
    return root <= Hand.ORPHAN ? root - Hand.ASIDE : 2 + (root - first >> shift);
  }

  Scratch file() {
    return scratch;
  }

  /** The rows to come are those of this export. */
  void turnTo(int level) {
    orphans.put(level, new Spool(scratch));
    spools.set(pile(Hand.ORPHAN), orphans.get(level));
  }

  Gathered finish() {
    Spool all = new Spool(scratch);
    orphans.values().forEach(all::addAll);
    return new Gathered(scratch, ranges(), all, repeats);
  }

  /** Writes the entries that {@code assign} makes of some records. Any thread. */
  Hand.Dealt deal(Bytes rows, Consumer<Hand> assign) {
    Hand hand = new Hand(rows, this, scratch);
    assign.accept(hand);
    return hand.finish();
  }

  /** One thread at a time, in the order of the rows. */
  void add(Hand.Dealt dealt) {
    repeats |= dealt.repeats();
    for (Hand.Pile pile : dealt.piles()) {
      spools.get(pile.range()).add(pile.entries());
    }
  }

  /** Deals all of a spool. */
  void all(Spool source, IntFunction<Bytes> linksUpToBlock, BiConsumer<Hand, Bytes> assign) {
    int[] taken = {0};
    Pipeline.<Share, Hand.Dealt>run(
        source.bytes() > limit ? threads : 1,
        () -> {
          int from = taken[0];
          taken[0] = source.endOfRun(from, limit / 4);
          return from == taken[0]
              ? null
              : new Share(from, taken[0], linksUpToBlock.apply(taken[0] - 1));
        },
        () ->
            share -> {
              Bytes rows = source.borrow(share.from, share.to);
              Hand.Dealt dealt = deal(rows, hand -> assign.accept(hand, share.links));
              source.giveBack(rows);
              return dealt;
            },
        this::add);
  }

  void all(Spool source, Consumer<Hand> assign) {
    all(source, block -> new Bytes(0), (hand, none) -> assign.accept(hand));
  }

  /** The ranges that have entries. One that is too large is divided again. */
  private List<Range> ranges() {
    List<Range> ranges = new ArrayList<>();
    for (long from = first; from <= last; from += 1L << shift) {
      Range range =
          new Range(
              (int) from,
              (int) Math.min(last, from + (1L << shift) - 1),
              spools.get(pile((int) from)));
      if (range.entries.bytes() > limit && range.first < range.last) {
        Deal finer =
            new Deal(range.first, range.last, range.entries.bytes() / 4, limit, scratch, threads);
        finer.all(range.entries, Deal::again);
        ranges.addAll(finer.ranges());
      } else if (range.entries.bytes() > 0) {
        ranges.add(range);
      }
    }
    return ranges;
  }

  static void again(Hand hand) {
    byte[] entries = hand.rows.array();
    for (int at = 0; at < hand.rows.size(); at = Entry.next(entries, at)) {
      hand.add(
          at + Entry.RECORD,
          Entry.root(entries, at),
          Entry.parent(entries, at),
          Entry.level(entries, at));
    }
  }
}
