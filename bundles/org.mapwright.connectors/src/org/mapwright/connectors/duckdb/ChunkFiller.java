package org.mapwright.connectors.duckdb;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import org.duckdb.DuckDBDataChunkWriter;
import org.duckdb.DuckDBWritableVector;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.source.DatabaseRow;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.value.Kind;

/** Converts staged rows into DuckDB's vectors, on one of its threads. */
final class ChunkFiller {
  private final StagedRows table;
  private final Column[] columns;
  private final Bytes buffer = new Bytes(0);
  private final DatabaseRow row;

  ChunkFiller(StagedRows table) {
    this.table = table;
    this.columns = table.source().columns().toArray(Column[]::new);
    this.row = new DatabaseRow(table);
  }

  /** Takes rows of one block only, so that wide rows make small chunks. */
  int fill(StagedScan.Shared scan, DuckDBDataChunkWriter chunk) {
    int[] wanted = scan.columns().stream().mapToInt(Integer::intValue).toArray();
    int capacity = (int) chunk.capacity();
    DuckDBWritableVector[] vectors = new DuckDBWritableVector[wanted.length];
    byte[][][] texts = new byte[wanted.length][][];
    for (int i = 0; i < wanted.length; i++) {
      vectors[i] = chunk.vector(i);
      texts[i] = new byte[wanted[i] > columns.length || isText(wanted[i]) ? capacity : 0][];
    }
    int count = 0;
    for (; count < capacity && advance(scan, count == 0); count++) {
      for (int i = 0; i < wanted.length; i++) {
        put(wanted[i], vectors[i], texts[i], count);
      }
    }
    for (int i = 0; i < wanted.length; i++) {
      if (texts[i].length > 0) {
        vectors[i].setStringUtf8Batch(0, Arrays.copyOf(texts[i], count));
      }
    }
    return count;
  }

  private boolean isText(int column) {
    return column >= 0 && column < columns.length && columns[column].type().kind() == Kind.TEXT;
  }

  private boolean advance(StagedScan.Shared scan, boolean mayLoad) {
    while (!row.advance()) {
      int block = mayLoad ? scan.nextBlock().getAndIncrement() : Integer.MAX_VALUE;
      if (block >= table.spool().blocks()) {
        return false;
      }
      row.cells().over(table.spool().read(block, buffer));
    }
    return true;
  }

  private void put(int column, DuckDBWritableVector vector, byte[][] texts, int at) {
    if (column == columns.length) {
      vector.setInt(at, row.cells().number());
    } else if (column > columns.length) {
      String fault = row.fault(column - columns.length - 1);
      texts[at] = fault == null ? null : fault.getBytes(UTF_8);
    } else if (isText(column)) {
      texts[at] = row.cells().utf8(column);
    } else if (column >= 0) {
      set(vector, at, row.value(column));
    }
  }

  private static void set(DuckDBWritableVector vector, int at, @Nullable Object value) {
    if (value instanceof Long number) {
      vector.setLong(at, number);
    } else if (value instanceof BigDecimal decimal) {
      vector.setBigDecimal(at, decimal);
    } else if (value instanceof LocalDate date) {
      vector.setDate(at, date);
    } else if (value instanceof LocalDateTime moment) {
      vector.setTimestamp(at, moment);
    } else if (value instanceof Boolean truth) {
      vector.setBoolean(at, truth);
    } else {
      vector.setNull(at);
    }
  }
}
