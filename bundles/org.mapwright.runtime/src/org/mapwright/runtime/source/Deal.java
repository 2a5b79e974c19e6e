package org.mapwright.runtime.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Pipeline;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.Spool;

/**
 * Deals entries to piles of consecutive roots. The piles are small, and neighbours are joined to
 * ranges at the end, so that the ranges come out alike however unevenly the rows fall.
 */
final class Deal {
  private static final int MOST_PILES = 1 << 10;

  /** Each range has a part of each piece, which costs a read and some memory. */
  private static final int MOST_RANGES = 256;

  /** The number of ranges that a small input is cut into, so that all threads have work. */
  private static final int FEW_RANGES = 64;

  /** Larger ranges are slower to work on, but are taken up to the limit to spare dealing twice. */
  private static final long BEST_RANGE = 2 << 20;

  /** Whoever loads a range counts the entries of each of its row numbers. */
  private static final int WIDEST_RANGE = 1 << 20;

  /** The piles before those of roots: for the rows set aside, and for orphans. */
  private static final int SPECIAL = 2;

  /** The entries of the roots from {@code first} to {@code last}. */
  record Range(int first, int last, Spool entries) {}

  /** Some blocks of a spool, and for a child's rows their links: row, parent and root. */
  private record Share(int from, int to, Bytes links) {}

  private final int first;
  private final int last;
  private final int shift;
  private final long limit;
  private final long best;
  private final Scratch scratch;
  private final int threads;
  private final List<Hand.Piece> pieces = new ArrayList<>();

  /** For each pile: the bytes of it and of all before it. */
  private final long[] ends;

  /** By the number of the export, so that their order does not depend on which is dealt first. */
  private final Map<Integer, List<Spool>> orphans = new TreeMap<>();

  private int level;
  private boolean repeats;

  /**
   * Divides the roots with these row numbers.
   *
   * @param limit the most bytes of a range, unless one root has more
   */
  Deal(int first, int last, long limit, Scratch scratch, int threads) {
    int span = Math.max(0, last - first);
    this.first = first;
    this.last = last;
    this.shift = Integer.SIZE - Integer.numberOfLeadingZeros(span / MOST_PILES);
    this.limit = limit;
    this.best = Math.min(limit / 2, BEST_RANGE);
    this.scratch = scratch;
    this.threads = threads;
    this.ends = new long[SPECIAL + (span >> shift) + 1];
  }

  long limit() {
    return limit;
  }

  int piles() {
    return ends.length;
  }

  int pile(int root) {
    return root <= Hand.ORPHAN ? root - Hand.ASIDE : SPECIAL + (root - first >> shift);
  }

  Scratch file() {
    return scratch;
  }

  /** The rows to come are those of this export. */
  void turnTo(int export) {
    level = export;
  }

  Gathered finish() {
    List<Spool> all = orphans.values().stream().flatMap(List::stream).toList();
    List<Range> ranges = new ArrayList<>();
    divide(ranges);
    return new Gathered(scratch, ranges, all, repeats);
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
    Spool lost = new Spool(scratch);
    for (Hand.Piece piece : dealt.pieces()) {
      pieces.add(piece);
      for (int pile = 0; pile < ends.length; pile++) {
        ends[pile] += piece.ends()[pile];
      }
      piece.addTo(lost, pile(Hand.ORPHAN), SPECIAL);
    }
    if (lost.blocks() > 0) {
      orphans.computeIfAbsent(level, key -> new ArrayList<>()).add(lost);
    }
  }

  /** Deals all of a spool. */
  void all(Spool source, IntFunction<Bytes> linksUpToBlock, BiConsumer<Hand, Bytes> assign) {
    int[] taken = {0};
    Pipeline.<Share, Hand.Dealt>run(
        source.bytes() > 2 * best ? threads : 1,
        () -> {
          int from = taken[0];
          taken[0] = source.endOfRun(from, best / 2);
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

  private void divide(List<Range> ranges) {
    long bytes = ends[ends.length - 1];
    long wanted = Math.max(best / 8, Math.min(best, bytes / FEW_RANGES));
    divide(SPECIAL, MOST_PILES, Math.max(wanted, bytes / MOST_RANGES), ranges);
  }

  /** Halves are always cut at the same places, so that a few rows more change few ranges. */
  private void divide(int from, int count, long wanted, List<Range> ranges) {
    int to = Math.min(ends.length, from + count);
    long bytes = from < to ? ends[to - 1] - ends[from - 1] : 0;
    if (bytes == 0) {
      return;
    }
    if (count > 1 && (bytes > wanted || (long) count << shift > WIDEST_RANGE)) {
      divide(from, count / 2, wanted, ranges);
      divide(from + count / 2, count / 2, wanted, ranges);
      return;
    }
    Range range = range(from, to);
    if (bytes > limit && range.first < range.last) {
      Deal finer = new Deal(range.first, range.last, limit, scratch, threads);
      finer.all(range.entries, Deal::again);
      finer.divide(SPECIAL, MOST_PILES, Math.max(best, bytes / MOST_RANGES), ranges);
    } else {
      ranges.add(range);
    }
  }

  private Range range(int from, int to) {
    Spool entries = new Spool(scratch);
    pieces.forEach(piece -> piece.addTo(entries, from, to));
    return new Range(
        first + (from - SPECIAL << shift),
        (int) Math.min(last, first + ((long) to - SPECIAL << shift) - 1),
        entries);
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
