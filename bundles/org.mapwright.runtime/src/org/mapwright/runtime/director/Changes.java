package org.mapwright.runtime.director;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;

/** The numbers in {@link Uses} of what has changed. Any thread may ask while none adds. */
final class Changes {
  private static final int FILTER = 1 << 18;

  /** Past so many, the filter alone answers, which can only make a rerun do more. */
  private static final int MOST_EXACT = 1 << 18;

  private final BitSet filter = new BitSet(FILTER);
  private final Set<Integer> exact = new HashSet<>();

  void add(int use) {
    filter.set(use & FILTER - 1);
    if (exact.size() < MOST_EXACT) {
      exact.add(use);
    }
  }

  boolean has(int use) {
    return filter.get(use & FILTER - 1) && (exact.size() == MOST_EXACT || exact.contains(use));
  }

  Changes copy() {
    Changes copy = new Changes();
    copy.filter.or(filter);
    copy.exact.addAll(exact);
    return copy;
  }
}
