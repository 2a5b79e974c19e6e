package org.mapwright.runtime.identity;

import org.mapwright.runtime.store.Longs;
import org.mapwright.runtime.store.Regions;

/** Which rows of which roots have made or found each element of a structure. */
public final class Contributions {
  private static final int NONE = 0;

  /** For each element that a root has come to, in that order: the root, and the element. */
  private final Longs delivered;

  /** For each element, one more than the number of its latest contribution. */
  private final Longs latest;

  /** Pairs: a root with its row, and the same element's contribution before that. */
  private final Longs entries;

  private final boolean traced;

  /** Hears of a root, and of one of its rows or elements. */
  @FunctionalInterface
  public interface Visitor {
    void visit(int root, int number);
  }

  /** Unless it is {@code traced}, it keeps only the first root of each element. */
  Contributions(Regions regions, boolean traced) {
    this.traced = traced;
    delivered = new Longs(regions, 0);
    latest = new Longs(regions, 0);
    entries = new Longs(regions, 0);
  }

  void add(int element, int root, int row) {
    while (latest.size() <= element) {
      latest.add(NONE);
    }
    long before = latest.get(element);
    if (before == NONE) {
      delivered.add((long) root << 32 | element);
    }
    if (traced) {
      entries.add((long) root << 32 | row);
      entries.add(before);
    }
    latest.set(element, Math.max(1, entries.size() / 2));
  }

  /** Visits each element that is delivered, with the first root that has come to it. */
  void forEachElement(Visitor visitor) {
    for (long i = 0; i < delivered.size(); i++) {
      visitor.visit((int) (delivered.get(i) >>> 32), (int) delivered.get(i));
    }
  }

  /** Visits all roots, and their rows, behind one of the elements that a root was the first at. */
  public void forEachContributor(int firstRoot, int number, Visitor visitor) {
    long low = 0;
    for (long high = delivered.size(); low < high; ) {
      long middle = (low + high) >>> 1;
      if (delivered.get(middle) >>> 32 < firstRoot) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    int element = (int) delivered.get(low + number);
    for (long at = latest.get(element); at != NONE; at = entries.get(2 * at - 1)) {
      long entry = entries.get(2 * at - 2);
      visitor.visit((int) (entry >>> 32), (int) entry);
    }
  }
}
