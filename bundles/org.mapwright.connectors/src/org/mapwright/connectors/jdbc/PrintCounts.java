package org.mapwright.connectors.jdbc;

import org.mapwright.runtime.store.Longs;
import org.mapwright.runtime.store.Regions;

/** A count for each of a known number of prints, outside the heap. */
final class PrintCounts {
  /** A slot is the print, and its count plus one; zero there marks it as free. */
  private static final int SLOT = 3;

  private final Longs table;
  private final long slots;

  PrintCounts(Regions regions, long most) {
    slots = most + most / 2 + 1;
    table = new Longs(regions, SLOT * slots);
  }

  private long find(Print print) {
    long at = SLOT * Math.floorMod(print.high(), slots);
    while (table.get(at + 2) != 0
        && (table.get(at) != print.high() || table.get(at + 1) != print.low())) {
      at = at + SLOT == SLOT * slots ? 0 : at + SLOT;
    }
    return at;
  }

  /** Makes a print known, with a count of zero. */
  void enter(Print print) {
    long at = find(print);
    table.set(at, print.high());
    table.set(at + 1, print.low());
    table.set(at + 2, 1);
  }

  /** Counts a print up or down, unless it is unknown or would fall below zero. */
  boolean add(Print print, int step) {
    long at = find(print) + 2;
    long count = table.get(at) - 1;
    boolean possible = count >= 0 && count + step >= 0;
    if (possible) {
      table.set(at, count + step + 1);
    }
    return possible;
  }
}
