package org.mapwright.connectors.duckdb;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import org.duckdb.DuckDBChunkedResult;
import org.duckdb.DuckDBDataChunkReader;
import org.duckdb.DuckDBPreparedStatement;
import org.duckdb.DuckDBReadableVector;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.source.ExportDatabase;

/** Reads a result in column chunks, which takes half the time of a {@code ResultSet}. */
final class ChunkCursor implements ExportDatabase.Cursor {
  private final Connection connection;
  private final DuckDBChunkedResult result;
  private final DuckDBReadableVector[] vectors;
  private long row;
  private long rows;

  /** Takes over the connection. */
  ChunkCursor(Connection connection, String sql) throws SQLException {
    this.connection = connection;
    try {
      result = ((DuckDBPreparedStatement) connection.prepareStatement(sql)).query();
    } catch (SQLException e) {
      connection.close();
      throw e;
    }
    vectors = new DuckDBReadableVector[(int) result.columnCount()];
  }

  @Override
  public boolean next() {
    row++;
    while (row >= rows) {
      if (!result.nextChunk()) {
        return false;
      }
      DuckDBDataChunkReader chunk = result.chunk();
      row = 0;
      rows = chunk.rowCount();
      Arrays.setAll(vectors, chunk::vector);
    }
    return true;
  }

  @Override
  public int number(int column) {
    return vectors[column].getInt(row, 0);
  }

  @Override
  public @Nullable String text(int column) {
    return vectors[column].getString(row);
  }

  @Override
  public void close() {
    try {
      result.close();
      connection.close();
    } catch (SQLException e) {
      throw DuckDb.failed("close a result", e);
    }
  }
}
