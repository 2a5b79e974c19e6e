package org.mapwright.runtime.identity;

import java.util.function.IntPredicate;
import org.mapwright.runtime.store.Longs;
import org.mapwright.runtime.store.Regions;

/**
 * The numbers that have been entered under each hash, outside the heap once they are many. It holds
 * no keys, as the elements have those, and so takes a quarter of the room of a {@link DiskMap}.
 */
final class HashChains {
  private static final long LOW = 0xFFFF_FFFFL;

  private final Regions regions;

  /** Each is a number, and then the entry before it under its hash. Entry 0 ends a chain. */
  private final Longs entries;

  /** Open addressing. A slot is a hash, which is never 0, and then its latest entry. */
  private Longs slots;

  private long used;

  HashChains(Regions regions) {
    this.regions = regions;
    entries = new Longs(regions, 0);
    entries.add(0);
    slots = new Longs(regions, 16);
  }

  void add(int hash, int number) {
    if (used > slots.size() / 4 * 3) {
      grow();
    }
    long slot = find(hash);
    used += slots.get(slot) == 0 ? 1 : 0;
    entries.add((long) number << 32 | (slots.get(slot) & LOW));
    point(slot, hash, entries.size() - 1);
  }

  void removeLatest(int hash) {
    long slot = find(hash);
    point(slot, hash, entries.get(slots.get(slot) & LOW) & LOW);
  }

  /** Offers the numbers, from the latest on, until the visitor has enough. */
  void offer(int hash, IntPredicate hasEnough) {
    long at = slots.get(find(hash)) & LOW;
    while (at != 0 && !hasEnough.test((int) (entries.get(at) >>> 32))) {
      at = entries.get(at) & LOW;
    }
  }

  private void point(long slot, int hash, long entry) {
    slots.set(slot, tag(hash) << 32 | entry);
  }

  private static long tag(int hash) {
    return Math.max(1, hash & LOW);
  }

  private long find(int hash) {
    long mask = slots.size() - 1;
    long slot = tag(hash) & mask;
    while (slots.get(slot) != 0 && slots.get(slot) >>> 32 != tag(hash)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    Longs old = slots;
    slots = new Longs(regions, 2 * old.size());
    for (long from = 0; from < old.size(); from++) {
      if (old.get(from) != 0) {
        slots.set(find((int) (old.get(from) >>> 32)), old.get(from));
      }
    }
  }
}
