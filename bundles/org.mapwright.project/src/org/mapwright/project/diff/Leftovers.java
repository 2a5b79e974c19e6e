package org.mapwright.project.diff;

import java.util.List;
import java.util.function.ObjLongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.director.Budget;
import org.mapwright.runtime.output.RawRow;
import org.mapwright.runtime.output.RawRows;
import org.mapwright.runtime.store.Buckets;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Pipeline;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.Spool;

/**
 * The rows that found no partner nearby. They are dealt to a working file by the hash of their key,
 * so that each share can be paired in memory.
 */
final class Leftovers {
  private static final int SHARE = 2 << 20;
  private static final int MOST_SHARES = 2048;
  private static final int BLOCK = 1 << 14;

  private final Pairing pairing;
  private final int shares;

  /** The earlier file's shares, and then the later's. */
  private final List<Spool> spools;

  private final Buckets earlierRows;
  private final Buckets laterRows;
  private final boolean unique;

  Leftovers(Pairing pairing, boolean unique, Scratch scratch) {
    this.unique = unique;
    this.pairing = pairing;
    this.shares =
        (int)
            Math.min(
                MOST_SHARES, 1 + Math.max(pairing.earlier.size(), pairing.later.size()) / SHARE);
    this.spools =
        Stream.of(scratch, scratch.sibling())
            .flatMap(file -> Buckets.spools(file, shares).stream())
            .toList();
    this.earlierRows = new Buckets(spools.subList(0, shares), BLOCK);
    this.laterRows = new Buckets(spools.subList(shares, 2 * shares), BLOCK);
  }

  /** Takes a row and all that follow it in its file. Each file can have a thread of its own. */
  boolean addAll(boolean later, @Nullable RawRow first, RawRows file) {
    Side side = later ? pairing.later : pairing.earlier;
    int[] key = later ? pairing.key.later() : pairing.key.earlier();
    for (RawRow row = first; row != null; row = file.next()) {
      add(later, side.split(row).hash(key), row);
    }
    return later;
  }

  void add(boolean later, long keyHash, RawRow row) {
    int share = (int) ((keyHash >>> Integer.SIZE) % shares);
    RowStore.write(
        keyHash, row, (later ? laterRows : earlierRows).next(share, RowStore.HEAD + row.length()));
  }

  void settle(Findings found) {
    earlierRows.flush();
    laterRows.flush();
    Pipeline.<Findings>run(
        Budget.defaults().threads(), shares, () -> new Settler()::settle, found::take);
  }

  /** Pairs one share after the other, on one thread. */
  private final class Settler {
    private final Bytes buffer = new Bytes(0);
    private final RowStore earlier = new RowStore();
    private final RowStore later = new RowStore();
    private final RowStore byKey = new RowStore();
    private final RawRow row = new RawRow();

    Findings settle(int share) {
      Findings found = new Findings(pairing);
      if (unique) {
        each(share, (before, keyHash) -> byKey.add(keyHash, before));
        each(shares + share, (after, keyHash) -> pair(pairing.later.split(after), keyHash, found));
      } else {
        pairWholeRowsFirst(share, found);
      }
      byKey.drain((before, keyHash) -> found.remove(before));
      return found;
    }

    /**
     * Where a key stands twice, rows that are the same pair off first, and the rest in their order.
     */
    private void pairWholeRowsFirst(int share, Findings found) {
      each(
          share,
          (before, keyHash) ->
              earlier.add(pairing.earlier.split(before).hash(pairing.fields.earlier()), before));
      each(
          shares + share,
          (after, keyHash) -> {
            long hash = pairing.later.split(after).hash(pairing.fields.later());
            if (earlier.take(
                    hash, before -> pairing.fields.agree(pairing.earlier.split(before), after))
                == null) {
              later.add(keyHash, after);
            } else {
              found.same();
            }
          });
      earlier.drain(
          (before, hash) ->
              byKey.add(pairing.earlier.split(before).hash(pairing.key.earlier()), before));
      later.drain((after, keyHash) -> pair(pairing.later.split(after), keyHash, found));
    }

    private void pair(RawRow after, long keyHash, Findings found) {
      RawRow partner =
          byKey.take(keyHash, before -> pairing.key.agree(pairing.earlier.split(before), after));
      if (partner == null) {
        found.add(after);
      } else {
        found.pair(partner, after);
      }
    }

    private void each(int spool, ObjLongConsumer<RawRow> action) {
      byte[] records = spools.get(spool).readAll(buffer).array();
      for (int at = 0; at < buffer.size(); ) {
        long hash = Bytes.longAt(records, at);
        at = RowStore.read(records, at, row);
        action.accept(row, hash);
      }
    }
  }
}
