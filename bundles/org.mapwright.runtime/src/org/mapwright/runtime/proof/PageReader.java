package org.mapwright.runtime.proof;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Event;
import org.mapwright.runtime.source.Fate;
import org.mapwright.runtime.source.SourceRow;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.source.Unreadable;
import org.mapwright.runtime.store.Bytes;

/** Adds up the blocks of one table by the fates that were marked for its rows, on one thread. */
final class PageReader {
  private final StagedRows rows;
  private final Fate unclaimed;
  private final Counters counters = new Counters();
  private final TableAccount account;

  /** The sums of one block, and an event for each of its rows that could not be read. */
  record Reading(Page page, List<Event> events) {}

  /** {@code unclaimed} is the fate of a row that has none. */
  PageReader(StagedRows rows, Fate unclaimed, Context context) {
    this.rows = rows;
    this.unclaimed = unclaimed;
    this.account = new TableAccount(rows, context, counters);
  }

  Reading read(int block) {
    Reading reading = new Reading(new Page(), new ArrayList<>());
    Bytes records = rows.spool().borrow(block, block + 1);
    for (SourceRow row = account.row().over(records); row.advance(); ) {
      Fate fate = rows.fate(row.number());
      account.enter(fate == Fate.OPEN || !row.isReadable() ? unclaimed(row, reading.events) : fate);
    }
    rows.spool().giveBack(records);
    account.moveTo(reading.page);
    counters.moveTo(reading.page);
    // The rows of a block that was dealt as it was read are in the order of their roots.
    reading.events.sort(Comparator.comparingLong(Event::origin));
    return reading;
  }

  private Fate unclaimed(SourceRow row, List<Event> events) {
    if (!row.isReadable()) {
      events.addAll(Unreadable.events(rows, row));
      return Fate.UNREADABLE;
    }
    Event unreadable = rows.unjoinable(row);
    if (unreadable == null) {
      return unclaimed;
    }
    events.add(unreadable);
    return Fate.UNREADABLE;
  }
}
