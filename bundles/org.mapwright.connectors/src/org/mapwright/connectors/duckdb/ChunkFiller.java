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
import org.mapwright.runtime.source.CarriedFault;
import org.mapwright.runtime.source.SourceRow;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Kind;

/** Converts staged rows into DuckDB's vectors, on one of its threads. */
final class ChunkFiller {
  private final StagedRows table;
  private final Column[] columns;
  private final Bytes buffer = new Bytes(0);
  private final SourceRow row = new SourceRow();

  private @Nullable String fault;
  private boolean faultWanted;

  ChunkFiller(StagedRows table) {
    this.table = table;
    this.columns = table.source().columns().toArray(Column[]::new);
  }

  /** Takes rows of one block only, so that wide rows make small chunks. */
  int fill(StagedScan.Shared scan, DuckDBDataChunkWriter chunk) {
    int[] wanted = scan.columns().stream().mapToInt(Integer::intValue).toArray();
    int faultAt = scan.columns().indexOf(columns.length + 1);
    faultWanted = faultAt >= 0;
    int capacity = (int) chunk.capacity();
    DuckDBWritableVector[] vectors = new DuckDBWritableVector[wanted.length];
    byte[][][] texts = new byte[wanted.length][][];
    for (int i = 0; i < wanted.length; i++) {
      vectors[i] = chunk.vector(i);
      texts[i] = new byte[i == faultAt || isText(wanted[i]) ? capacity : 0][];
    }
    int count = 0;
    for (; count < capacity && advance(scan, count == 0); count++) {
      fault = null;
      for (int i = 0; i < wanted.length; i++) {
        put(wanted[i], vectors[i], texts[i], count);
      }
      if (fault != null) {
        texts[faultAt][count] = fault.getBytes(UTF_8);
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
    while (true) {
      while (row.advance()) {
        if (row.isReadable()) {
          return true;
        }
      }
      int block = mayLoad ? scan.nextBlock().getAndIncrement() : Integer.MAX_VALUE;
      if (block >= table.spool().blocks()) {
        return false;
      }
      row.over(table.spool().read(block, buffer));
    }
  }

  private void put(int column, DuckDBWritableVector vector, byte[][] texts, int at) {
    if (column == columns.length) {
      vector.setInt(at, row.number());
    } else if (isText(column)) {
      texts[at] = row.utf8(column);
      if (faultWanted && (texts[at] == null || !columns[column].pattern().isEmpty())) {
        convert(column);
      }
    } else if (column >= 0 && column < columns.length) {
      set(vector, at, convert(column));
    }
  }

  private @Nullable Object convert(int column) {
    try {
      Object value = table.forDatabase(row, column);
      return value == null ? columns[column].type().fit(null) : value;
    } catch (Failure failure) {
      if (faultWanted && fault == null) {
        fault = CarriedFault.encode(table, row, column, failure);
      }
      return null;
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
