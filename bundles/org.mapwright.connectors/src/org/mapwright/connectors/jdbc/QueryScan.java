package org.mapwright.connectors.jdbc;

import com.google.common.base.CharMatcher;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.output.CsvBuffer;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.value.Values;

/** Streams a query through any driver. Values are spelled as PostgreSQL's COPY spells them. */
final class QueryScan implements Scan {
  private static final int FETCHED = 1000;
  private static final Set<Integer> BINARY =
      Set.of(Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB);

  private final Statement statement;
  private final ResultSet rows;
  private final List<TableColumn> columns;
  private final List<@Nullable String> cells = new ArrayList<>();
  private boolean ended;

  QueryScan(Connection connection, String query, List<TableColumn> columns) throws SQLException {
    this.columns = columns;
    statement = connection.createStatement();
    statement.setFetchSize(FETCHED);
    rows = statement.executeQuery(query);
  }

  @Override
  public boolean addRow(Bytes csv) throws SQLException {
    ended = ended || !rows.next();
    if (!ended) {
      cells.clear();
      for (TableColumn column : columns) {
        cells.add(cell(column, cells.size() + 1));
      }
      new CsvBuffer(csv).row(cells);
    }
    return !ended;
  }

  private @Nullable String cell(TableColumn column, int index) throws SQLException {
    // The classes of java.sql would pass each moment through the machine's zone and calendar.
    Object value =
        switch (column.kind()) {
          case DATE -> rows.getObject(index, LocalDate.class);
          case TIMESTAMP -> moment(column, index);
          case BOOLEAN -> rows.getBoolean(index);
          case INTEGER, DECIMAL -> rows.getObject(index);
          case TEXT -> text(column, index);
        };
    return value == null || rows.wasNull() ? null : spelled(value);
  }

  private @Nullable LocalDateTime moment(TableColumn column, int index) throws SQLException {
    if (!column.isZoned()) {
      return rows.getObject(index, LocalDateTime.class);
    }
    OffsetDateTime zoned = rows.getObject(index, OffsetDateTime.class);
    return zoned == null ? null : zoned.withOffsetSameInstant(ZoneOffset.UTC).toLocalDateTime();
  }

  private @Nullable String text(TableColumn column, int index) throws SQLException {
    if (BINARY.contains(column.jdbcType())) {
      byte[] bytes = rows.getBytes(index);
      return bytes == null ? null : "\\x" + HexFormat.of().formatHex(bytes);
    }
    String text = rows.getString(index);
    return text != null && column.isPadded() ? CharMatcher.is(' ').trimTrailingFrom(text) : text;
  }

  private static String spelled(Object value) {
    if (value instanceof LocalDateTime) {
      return Values.text(value).replace('T', ' ');
    }
    boolean floating = value instanceof Double || value instanceof Float;
    return floating && Double.isFinite(((Number) value).doubleValue())
        ? new BigDecimal(value.toString()).stripTrailingZeros().toPlainString()
        : Values.text(value);
  }

  @Override
  public void close() throws SQLException {
    statement.close();
  }
}
