package org.mapwright.connectors.jdbc;

import java.sql.SQLException;
import java.util.function.Consumer;
import org.mapwright.runtime.delivery.CsvRow;
import org.mapwright.runtime.store.Bytes;

/** The rows of a query as they stream in, as the CSV that {@link CsvRow} reads. */
interface Scan extends AutoCloseable {
  /** About so many bytes make a chunk. */
  int CHUNK = 1 << 20;

  /** Some whole rows. */
  record Chunk(Bytes csv, int rows) {
    void forEach(int width, Consumer<CsvRow> action) {
      CsvRow row = new CsvRow(width);
      for (int at = 0; at < csv.size(); ) {
        at = row.moveTo(csv.array(), at);
        action.accept(row);
      }
    }
  }

  /** Adds the next row, or returns false at the end. */
  boolean addRow(Bytes csv) throws SQLException;

  /** Has no rows at the end. */
  default Chunk next() throws SQLException {
    Bytes csv = new Bytes(CHUNK / 256);
    int rows = 0;
    while (csv.size() < CHUNK - CHUNK / 64 && addRow(csv)) {
      rows++;
    }
    return new Chunk(csv, rows);
  }

  /** Leaves the connection fit for the next query, also before the end. */
  @Override
  void close() throws SQLException;
}
