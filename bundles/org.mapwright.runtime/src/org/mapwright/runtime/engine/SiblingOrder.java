package org.mapwright.runtime.engine;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Values;

/** The order of the children of one type. Null comes first, and equal ones stay as they came. */
final class SiblingOrder implements Comparator<Item> {
  private static final int INDEX_BITS = 24;
  private static final int FEW = 32;

  /** Small enough that the difference of two cannot overflow. */
  private static final long LARGEST_RANK = Long.MAX_VALUE >> INDEX_BITS + 2;

  record Criterion(int slot, boolean descending) {}

  private final Criterion[] criteria;

  SiblingOrder(List<Criterion> criteria) {
    this.criteria = criteria.toArray(Criterion[]::new);
  }

  /**
   * Sorts numbers that stand for the first criterion, and compares objects only where those tie.
   */
  void sort(Item[] items, int count) {
    if (count < 2 || count >= 1 << INDEX_BITS) {
      Arrays.sort(items, 0, count, this);
      return;
    }
    long[] ranks = new long[count];
    Criterion first = criteria[0];
    for (int i = 0; i < count; i++) {
      long rank = rank(items[i].known(first.slot));
      ranks[i] = (first.descending ? -rank : rank) << INDEX_BITS | i;
    }
    ranks = sorted(ranks);
    Item[] unsorted = items.clone();
    for (int i = 0, tied = 0; i < count; i++) {
      items[i] = unsorted[(int) ranks[i] & (1 << INDEX_BITS) - 1];
      if (i + 1 == count || (ranks[i] ^ ranks[i + 1]) >>> INDEX_BITS != 0) {
        if (tied < i) {
          Arrays.sort(items, tied, i + 1, this);
        }
        tied = i + 1;
      }
    }
  }

  /** For a few distinct numbers, counting the lesser ones has no branch to mispredict. */
  private static long[] sorted(long[] ranks) {
    if (ranks.length > FEW) {
      Arrays.sort(ranks);
      return ranks;
    }
    long[] sorted = new long[ranks.length];
    for (long rank : ranks) {
      sorted[lesser(ranks, rank)] = rank;
    }
    return sorted;
  }

  private static int lesser(long[] ranks, long rank) {
    long count = 0;
    for (long other : ranks) {
      count += other - rank >>> 63;
    }
    return (int) count;
  }

  /** Never less for a greater value. */
  private static long rank(@Nullable Object value) {
    if (value instanceof LocalDate date) {
      return (long) date.getYear() << 9 | date.getMonthValue() << 5 | date.getDayOfMonth();
    }
    if (value instanceof Long number) {
      return Math.max(-LARGEST_RANK, Math.min(LARGEST_RANK, number));
    }
    if (value instanceof LocalDateTime moment) {
      return rank(moment.toEpochSecond(ZoneOffset.UTC));
    }
    return value == null ? -LARGEST_RANK : 0;
  }

  @Override
  public int compare(Item a, Item b) {
    for (Criterion criterion : criteria) {
      int order = Values.compare(a.known(criterion.slot), b.known(criterion.slot));
      if (order != 0) {
        return criterion.descending ? -Integer.signum(order) : order;
      }
    }
    return 0;
  }
}
