package org.mapwright.connectors.jdbc;

import java.sql.SQLException;
import java.util.function.Consumer;
import org.mapwright.runtime.delivery.CsvRow;
import org.mapwright.runtime.engine.Structure;

/** A table or a procedure that takes the rows of one structure, and knows which it has taken. */
sealed interface Outlet permits TableOutlet, ProcedureOutlet {
  /** Tells rows apart. For one thread. */
  interface Printer {
    Print row(CsvRow row);

    /** Only for an outlet that has a key. */
    Print key(CsvRow row);
  }

  Structure structure();

  TableName name();

  boolean hasKey();

  /** For rows as they are delivered. */
  Printer delivered();

  /** For rows as {@link #scan} gives them. */
  Printer held();

  boolean isEmpty() throws SQLException;

  /** Visits what it holds. */
  void scan(Consumer<CsvRow> visitor) throws SQLException;

  /** Says how a held row differs from the delivered one with its key. */
  String difference(CsvRow delivered, byte[] held);

  /** Takes the row that the cursor is on, and all after it. */
  void write(Picked rows) throws SQLException;

  /** The fields of a structure's key; none if it has none. */
  static int[] keyOf(Structure structure) {
    return structure.constraints().stream()
        .filter(constraint -> constraint.demand() == Structure.Demand.KEY)
        .flatMap(constraint -> constraint.fields().stream())
        .mapToInt(Integer::intValue)
        .toArray();
  }
}
