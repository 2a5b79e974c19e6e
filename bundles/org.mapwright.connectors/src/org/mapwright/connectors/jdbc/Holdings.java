package org.mapwright.connectors.jdbc;

import java.sql.SQLException;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.delivery.CsvRow;
import org.mapwright.runtime.delivery.Rows;
import org.mapwright.runtime.delivery.Shipment;
import org.mapwright.runtime.store.DiskMap;
import org.mapwright.runtime.store.Scratch;

/** Which of an outlet's delivered rows it holds, found by reading all that it holds. */
final class Holdings {
  private final Outlet outlet;
  private final Shipment shipment;
  private final Scratch scratch;
  private final Outlet.Printer delivered;

  /** How often each delivered row is held, and has not been claimed yet. */
  private final PrintCounts copies;

  /** By their keys, the held rows that differ from the delivered row with that key. */
  private final DiskMap rivals;

  private @Nullable PrintCounts keys;
  private boolean strangers;

  Holdings(Outlet outlet, Shipment shipment, Scratch scratch) throws SQLException {
    this.outlet = outlet;
    this.shipment = shipment;
    this.scratch = scratch;
    delivered = outlet.delivered();
    copies = enter(delivered::row);
    rivals = new DiskMap(scratch);
    Outlet.Printer held = outlet.held();
    outlet.scan(
        row -> {
          if (!copies.add(held.row(row), 1)) {
            noteStranger(row, held);
          }
        });
  }

  private PrintCounts enter(Function<CsvRow, Print> printer) {
    PrintCounts counts = new PrintCounts(scratch, shipment.count(outlet.structure()));
    for (Rows rows = shipment.rows(outlet.structure()); rows.next(); ) {
      counts.enter(printer.apply(rows.csv()));
    }
    return counts;
  }

  private void noteStranger(CsvRow row, Outlet.Printer held) {
    strangers = true;
    if (outlet.hasKey()) {
      keys = keys == null ? enter(delivered::key) : keys;
      Print key = held.key(row);
      if (keys.add(key, 0)) {
        rivals.add(key.bytes(), Arrays.copyOfRange(row.array(), row.start(), row.end()));
      }
    }
  }

  /** Whether a delivered row is held. Of equal rows, only as many are as there are copies. */
  boolean claim(CsvRow row) {
    return copies.add(delivered.row(row), -1);
  }

  /** How the held row with the same key differs; empty if there is none. */
  Optional<String> rival(CsvRow row) {
    return Optional.ofNullable(rivals.isEmpty() ? null : rivals.last(delivered.key(row).bytes()))
        .map(
            held -> {
              byte[] line = new byte[held.remaining()];
              held.get(line);
              return outlet.difference(row, line);
            });
  }

  /** Whether it holds any row that is not delivered. */
  boolean hasStrangers() {
    return strangers;
  }
}
