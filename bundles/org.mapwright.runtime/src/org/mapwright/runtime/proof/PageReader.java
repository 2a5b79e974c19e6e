package org.mapwright.runtime.proof;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Event;
import org.mapwright.runtime.engine.Total;
import org.mapwright.runtime.source.Fate;
import org.mapwright.runtime.source.SourceRow;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.source.Unreadable;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Format;

/** Adds up the blocks of one table for the {@link Ledger}, on one thread. */
final class PageReader {
  private static final int CENTS = Format.SCALE_OF_CENTS;

  private final StagedRows rows;
  private final int[] amounts;
  private final Fate unclaimed;
  private final Format[] formats;
  private final SourceRow row = new SourceRow();
  private final Measures measures;

  /** The control totals that are just the sum of a column. They share the sum in cents. */
  private final IdentityHashMap<Total, Integer> plainTotals = new IdentityHashMap<>();

  private final Runnable countAll;
  private final Runnable countOthers;

  /** The amounts of the current row. */
  private final long[] cents;

  /** By fate: the sum of each amount in the rows that have only usual ones, and their number. */
  private final long[][] usual;

  /**
   * Reads nothing yet.
   *
   * @param amounts the columns to sum
   * @param unclaimed the fate of a row that has none
   */
  PageReader(StagedRows rows, int[] amounts, Fate unclaimed, Context context) {
    this.rows = rows;
    this.amounts = amounts;
    this.unclaimed = unclaimed;
    List<Column> columns = rows.source().columns();
    formats = columns.stream().map(Column::format).toArray(Format[]::new);
    cents = new long[amounts.length];
    usual = new long[Page.FATES][amounts.length + 1];
    for (Total total : rows.map().totals()) {
      int amount = Arrays.binarySearch(amounts, total.summedColumn());
      if (total.source().equals(rows.source().name())
          && amount >= 0
          && Format.holdsCents(columns.get(amounts[amount]).type())) {
        plainTotals.put(total, amount);
      }
    }
    measures = new Measures(rows.map(), context);
    countAll = measures.over(rows.source(), row, total -> true);
    countOthers = measures.over(rows.source(), row, total -> !plainTotals.containsKey(total));
  }

  Page read(int block) {
    Page page = new Page(amounts.length);
    Bytes records = rows.spool().borrow(block, block + 1);
    for (row.over(records); row.advance(); ) {
      enter(page);
    }
    rows.spool().giveBack(records);
    for (int fate = 0; fate < Page.FATES; fate++) {
      carry(page, fate, usual[fate]);
      Arrays.fill(usual[fate], 0);
    }
    // The rows of a block that was dealt as it was read are in the order of their roots.
    page.events.sort(Comparator.comparingLong(Event::origin));
    page.totals.add(measures.take());
    return page;
  }

  private void carry(Page page, int fate, long[] sums) {
    if (sums[amounts.length] == 0) {
      return;
    }
    for (int i = 0; i < amounts.length; i++) {
      page.add(i, fate, BigDecimal.valueOf(sums[i], CENTS));
    }
    if (fate == Fate.DELIVERED.ordinal()) {
      plainTotals.forEach(
          (total, i) ->
              page.totals.add(total.name(), List.of(), BigDecimal.valueOf(sums[i], CENTS)));
    }
  }

  private void enter(Page page) {
    Fate fate = rows.fate(row.number());
    if (fate == Fate.OPEN || !row.isReadable()) {
      fate = unclaimed(page);
    }
    page.rows[fate.ordinal()]++;
    boolean inCents = row.isReadable() && addCents(usual[fate.ordinal()]);
    if (!inCents && row.isReadable()) {
      addAmounts(page, fate);
    }
    if (fate == Fate.DELIVERED) {
      (inCents ? countOthers : countAll).run();
    }
  }

  /** Adds nothing if any amount of the row is not of the usual kind. */
  private boolean addCents(long[] sums) {
    for (int i = 0; i < amounts.length; i++) {
      cents[i] = row.cents(amounts[i], formats[amounts[i]]);
      if (cents[i] == Format.UNUSUAL) {
        return false;
      }
    }
    for (int i = 0; i < amounts.length; i++) {
      sums[i] += cents[i];
    }
    sums[amounts.length]++;
    return true;
  }

  private void addAmounts(Page page, Fate fate) {
    for (int i = 0; i < amounts.length; i++) {
      BigDecimal amount = amount(amounts[i]);
      if (amount != null) {
        page.add(i, fate.ordinal(), amount);
      }
    }
  }

  /** An amount that does not convert adds nothing; an object that needs it has an event. */
  private @Nullable BigDecimal amount(int cell) {
    try {
      return (BigDecimal) row.read(cell, formats[cell]);
    } catch (Failure e) {
      return null;
    }
  }

  private Fate unclaimed(Page page) {
    if (!row.isReadable()) {
      page.events.addAll(Unreadable.events(rows, row));
      return Fate.UNREADABLE;
    }
    Event unreadable = rows.unjoinable(row);
    if (unreadable == null) {
      return unclaimed;
    }
    page.events.add(unreadable);
    return Fate.UNREADABLE;
  }
}
