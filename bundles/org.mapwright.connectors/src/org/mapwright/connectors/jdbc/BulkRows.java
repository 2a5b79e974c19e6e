package org.mapwright.connectors.jdbc;

import com.microsoft.sqlserver.jdbc.ISQLServerBulkData;
import java.sql.SQLException;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;

/** Delivered rows as SQL Server's bulk copy takes them. Columns count from 1. */
@SuppressWarnings("serial") // The driver's interface is Serializable, and it never serializes.
final class BulkRows implements ISQLServerBulkData {
  private static final int LONGEST_NVARCHAR = 4000;
  private static final int MOST_DIGITS = 38;

  private final List<TableColumn> columns;
  private final Picked rows;
  private boolean started;

  BulkRows(List<TableColumn> columns, Picked rows) {
    this.columns = columns;
    this.rows = rows;
  }

  private Kind field(int column) {
    return rows.current().structure().field(column - 1).type().kind();
  }

  /** A value goes as text, for the server to convert, unless its column is of its own family. */
  private Kind sent(int column) {
    Kind own = field(column);
    Kind there = columns.get(column - 1).kind();
    boolean alike = TableColumn.family(own) == TableColumn.family(there);
    return alike || (own == Kind.BOOLEAN && there != Kind.TEXT) ? own : Kind.TEXT;
  }

  @Override
  public Set<Integer> getColumnOrdinals() {
    return IntStream.rangeClosed(1, columns.size())
        .boxed()
        .collect(Collectors.toCollection(TreeSet::new));
  }

  @Override
  public String getColumnName(int column) {
    return columns.get(column - 1).name();
  }

  @Override
  public int getColumnType(int column) {
    return switch (sent(column)) {
      case TEXT -> getPrecision(column) > LONGEST_NVARCHAR ? Types.LONGNVARCHAR : Types.NVARCHAR;
      case INTEGER -> isNarrow(column) ? Types.INTEGER : Types.BIGINT;
      case DECIMAL -> Types.DECIMAL;
      case DATE, TIMESTAMP -> isDay(column) ? Types.DATE : Types.TIMESTAMP;
      case BOOLEAN -> Types.BIT;
    };
  }

  private boolean isNarrow(int column) {
    return columns.get(column - 1).jdbcType() == Types.INTEGER;
  }

  private boolean isDay(int column) {
    return field(column) == Kind.DATE && columns.get(column - 1).kind() == Kind.DATE;
  }

  @Override
  public int getPrecision(int column) {
    TableColumn there = columns.get(column - 1);
    if (sent(column) != Kind.TEXT) {
      return MOST_DIGITS;
    }
    return there.kind() == Kind.TEXT && there.size() > 0 ? there.size() : LONGEST_NVARCHAR;
  }

  @Override
  public int getScale(int column) {
    int declared = rows.current().structure().field(column - 1).type().scale();
    return declared == DataType.ANY
        ? columns.get(column - 1).scale()
        : Math.min(declared, MOST_DIGITS);
  }

  @Override
  public @Nullable Object[] getRowData() throws SQLException {
    @Nullable Object[] values = new Object[columns.size()];
    for (int i = 0; i < values.length; i++) {
      Object value = sent(i + 1) == Kind.TEXT ? rows.text(i) : rows.value(i);
      values[i] = value == null ? null : forDriver(value, i + 1);
    }
    return values;
  }

  /** Moments go as text, which no time zone shifts. */
  private Object forDriver(Object value, int column) throws SQLException {
    if (value instanceof Long number && isNarrow(column)) {
      if (number.longValue() != number.intValue()) {
        throw new SQLException(number + " is outside the range of " + getColumnName(column));
      }
      return number.intValue();
    }
    if (value instanceof LocalDate day) {
      return isDay(column) ? day.toString() : day + " 00:00:00";
    }
    return value instanceof LocalDateTime ? Values.text(value).replace('T', ' ') : value;
  }

  @Override
  public boolean next() {
    boolean first = !started;
    started = true;
    return first || rows.next();
  }
}
