package org.mapwright.runtime.proof;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.mapwright.runtime.engine.Event;
import org.mapwright.runtime.source.Fate;

/** Sums over some rows of one table, by fate. */
final class Page {
  static final int FATES = Fate.values().length;

  final long[] rows = new long[FATES];
  final BigDecimal[][] amounts;
  final Totals totals = new Totals();
  final List<Event> events = new ArrayList<>();

  Page(int columns) {
    amounts = new BigDecimal[columns][FATES];
    Stream.of(amounts).forEach(byFate -> Arrays.fill(byFate, BigDecimal.ZERO));
  }

  void add(int column, int fate, BigDecimal amount) {
    amounts[column][fate] = amounts[column][fate].add(amount);
  }

  void add(Page other) {
    Arrays.setAll(rows, fate -> rows[fate] + other.rows[fate]);
    for (int column = 0; column < amounts.length; column++) {
      for (int fate = 0; fate < FATES; fate++) {
        add(column, fate, other.amounts[column][fate]);
      }
    }
  }
}
