package org.mapwright.connectors.duckdb;

import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.duckdb.DuckDBColumnType;
import org.duckdb.DuckDBDataChunkWriter;
import org.duckdb.DuckDBLogicalType;
import org.duckdb.DuckDBTableFunction;
import org.duckdb.DuckDBTableFunctionBindInfo;
import org.duckdb.DuckDBTableFunctionCallInfo;
import org.duckdb.DuckDBTableFunctionInitInfo;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.source.DatabaseRow;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.value.DataType;

/**
 * The SQL function {@code staged(map, table)}: a table's columns, then {@code $row} and its faults.
 * DuckDB asks only for the columns that a query names, so the others are never copied in.
 */
record StagedScan(BiFunction<String, String, StagedRows> tables, int threads)
    implements DuckDBTableFunction<StagedRows, StagedScan.Shared, ChunkFiller> {

  /** What the threads of one scan share. */
  record Shared(List<Integer> columns, AtomicInteger nextBlock) {}

  @Override
  public StagedRows bind(DuckDBTableFunctionBindInfo info) throws SQLException {
    StagedRows table =
        tables.apply(info.getParameter(0).getString(), info.getParameter(1).getString());
    for (Column column : table.source().columns()) {
      try (DuckDBLogicalType type = type(column.type())) {
        info.addResultColumn(column.name(), type);
      }
    }
    info.addResultColumn("$row", DuckDBColumnType.INTEGER);
    for (int reading = 0; reading < new DatabaseRow(table).readings(); reading++) {
      info.addResultColumn(DatabaseRow.faultColumn(reading), DuckDBColumnType.VARCHAR);
    }
    info.setCardinality(table.rows(), false);
    return table;
  }

  private static DuckDBLogicalType type(DataType type) throws SQLException {
    return switch (type.kind()) {
      case TEXT -> DuckDBLogicalType.of(DuckDBColumnType.VARCHAR);
      case INTEGER -> DuckDBLogicalType.of(DuckDBColumnType.BIGINT);
      // The model checks keep a decimal of no declared size out of all queries.
      case DECIMAL ->
          type.size() == DataType.ANY
              ? DuckDBLogicalType.decimal(1, 0)
              : DuckDBLogicalType.decimal(type.size(), type.scale());
      case DATE -> DuckDBLogicalType.of(DuckDBColumnType.DATE);
      case TIMESTAMP -> DuckDBLogicalType.of(DuckDBColumnType.TIMESTAMP);
      case BOOLEAN -> DuckDBLogicalType.of(DuckDBColumnType.BOOLEAN);
    };
  }

  @Override
  public Shared init(DuckDBTableFunctionInitInfo info) {
    info.setMaxThreads(threads);
    return new Shared(columns(info), new AtomicInteger());
  }

  private static List<Integer> columns(DuckDBTableFunctionInitInfo info) {
    return IntStream.range(0, (int) info.getColumnCount())
        .mapToObj(i -> (int) info.getColumnIndex(i))
        .toList();
  }

  @Override
  public ChunkFiller localInit(DuckDBTableFunctionInitInfo info) {
    return new ChunkFiller(info.getBindData());
  }

  @Override
  public long apply(DuckDBTableFunctionCallInfo info, DuckDBDataChunkWriter chunk) {
    ChunkFiller filler = info.getLocalInitData();
    return filler.fill(info.getInitData(), chunk);
  }
}
