package org.mapwright.project.diff;

import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.output.RawRow;
import org.mapwright.runtime.output.RawRows;
import org.mapwright.runtime.store.Pipeline;

/**
 * Reads two files side by side. Two runs write most rows in the same order, so a row mostly finds
 * its partner at once, or among the few that wait. Those that wait too long become leftovers.
 */
final class Lockstep {
  private static final int WINDOW = 2 << 20;

  /** After so many full windows with few pairs, the files are taken to be in different orders. */
  private static final int MOST_MISSES = 2;

  private final Pairing pairing;
  private final Pairing.Cells identity;
  private final Findings found;
  private final Leftovers leftovers;
  private final RowStore earlier = new RowStore();
  private final RowStore later = new RowStore();
  private int misses;
  private long pairedBefore;

  /** Rows that agree in {@code identity} are partners, whatever other rows there may be. */
  Lockstep(Pairing pairing, Pairing.Cells identity, Findings found, Leftovers leftovers) {
    this.pairing = pairing;
    this.identity = identity;
    this.found = found;
    this.leftovers = leftovers;
  }

  void walk(RawRows first, RawRows second) {
    boolean sameFields = first.header().equals(second.header());
    RawRow before = first.next();
    RawRow after = second.next();
    while ((before != null || after != null) && misses < MOST_MISSES) {
      if (before != null && after != null && pair(before, after, sameFields)) {
        before = first.next();
        after = second.next();
        continue;
      }
      // The file whose row was waited for is behind, so only that one moves on.
      long hashBefore = hash(before, pairing.earlier, identity.earlier());
      long hashAfter = hash(after, pairing.later, identity.later());
      if (before != null && meetsLater(before, hashBefore)) {
        before = first.next();
      } else if (after != null && meetsEarlier(after, hashAfter)) {
        after = second.next();
      } else {
        before = await(before, hashBefore, earlier, first);
        after = await(after, hashAfter, later, second);
      }
    }
    giveUp();
    leaveRest(before, first, after, second);
  }

  private void leaveRest(
      @Nullable RawRow before, RawRows first, @Nullable RawRow after, RawRows second) {
    Pipeline.<Boolean>run(
        2,
        2,
        () ->
            side ->
                side == 0
                    ? leftovers.addAll(false, before, first)
                    : leftovers.addAll(true, after, second),
        done -> {});
  }

  private static long hash(@Nullable RawRow row, Side side, int[] cells) {
    return row == null ? 0 : side.split(row).hash(cells);
  }

  private boolean pair(RawRow before, RawRow after, boolean sameFields) {
    if (sameFields && before.hasBytesOf(after)) {
      found.same();
      return true;
    }
    return pairIfPartners(before, after);
  }

  private boolean pairIfPartners(RawRow before, RawRow after) {
    boolean partners = identity.agree(pairing.earlier.split(before), pairing.later.split(after));
    if (partners) {
      found.pair(before, after);
    }
    return partners;
  }

  private boolean meetsLater(RawRow before, long hash) {
    return later.take(hash, after -> pairIfPartners(before, after)) != null;
  }

  private boolean meetsEarlier(RawRow after, long hash) {
    return earlier.take(hash, before -> pairIfPartners(before, after)) != null;
  }

  /** Lets a row wait, and returns the next of its file. */
  private @Nullable RawRow await(@Nullable RawRow row, long hash, RowStore waiting, RawRows file) {
    if (row == null) {
      return null;
    }
    if (waiting.bytes() > WINDOW) {
      misses = found.paired() - pairedBefore < earlier.rows() / 4 ? misses + 1 : 0;
      pairedBefore = found.paired();
      giveUp();
    }
    waiting.add(hash, row);
    return file.next();
  }

  private void giveUp() {
    boolean byKey = identity.equals(pairing.key);
    earlier.drain(
        (row, hash) ->
            leftovers.add(
                false, byKey ? hash : hash(row, pairing.earlier, pairing.key.earlier()), row));
    later.drain(
        (row, hash) ->
            leftovers.add(true, byKey ? hash : hash(row, pairing.later, pairing.key.later()), row));
  }
}
