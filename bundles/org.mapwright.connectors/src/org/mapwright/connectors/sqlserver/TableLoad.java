package org.mapwright.connectors.sqlserver;

import com.microsoft.sqlserver.jdbc.ISQLServerBulkData;
import com.microsoft.sqlserver.jdbc.SQLServerBulkCopy;
import com.microsoft.sqlserver.jdbc.SQLServerBulkCopyOptions;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.source.DatabaseRow;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.value.Refusal;

/** A staged table as bulk copy takes it: the row's number, its cells, and then its faults. */
@SuppressWarnings("serial")
final class TableLoad implements ISQLServerBulkData {
  private static final int LONGEST_SIZED_TEXT = 4000;

  private record Target(String name, int type, int size, int scale) {
    boolean isTemporal() {
      return type == Types.DATE || type == Types.TIMESTAMP;
    }

    /** The type in which its values are sent. */
    String sent() {
      return switch (type) {
        case Types.INTEGER -> "INT";
        case Types.BIGINT -> "BIGINT";
        case Types.DECIMAL, Types.NUMERIC -> "DECIMAL(" + size + ", " + scale + ")";
        case Types.BIT -> "BIT";
        default -> "NVARCHAR(" + (size > LONGEST_SIZED_TEXT ? "MAX" : size) + ")";
      };
    }
  }

  private final StagedRows table;
  private final DatabaseRow row;
  private final List<Target> targets = new ArrayList<>();
  private final Bytes buffer = new Bytes(0);
  private int nextBlock;

  private TableLoad(StagedRows table, ResultSetMetaData columns) throws SQLException {
    this.table = table;
    this.row = new DatabaseRow(table);
    for (int i = 1; i <= columns.getColumnCount(); i++) {
      targets.add(
          new Target(
              columns.getColumnName(i),
              columns.getColumnType(i),
              columns.getPrecision(i),
              columns.getScale(i)));
    }
  }

  /** Fills the table that the script has made for these rows. */
  static void copy(StagedRows table, Connection connection, String name) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.setEscapeProcessing(false);
      TableLoad rows;
      try (ResultSet none = statement.executeQuery("SELECT TOP 0 * FROM " + name)) {
        rows = new TableLoad(table, none.getMetaData());
      }
      if (rows.targets.stream().noneMatch(Target::isTemporal)) {
        rows.writeTo(connection, name);
        return;
      }
      // The driver's own dates shift with the calendar and the zone, and Babelfish garbles a text
      // that bulk copy brings to a date column. So dates arrive as texts, and SQL converts them.
      statement.executeUpdate(
          "CREATE TABLE #load ("
              + IntStream.range(0, rows.targets.size())
                  .mapToObj(i -> "c" + i + " " + rows.targets.get(i).sent())
                  .collect(Collectors.joining(", "))
              + ")");
      rows.writeTo(connection, "#load");
      statement.executeUpdate("INSERT INTO " + name + " WITH (TABLOCK) SELECT * FROM #load");
      statement.executeUpdate("DROP TABLE #load");
    }
  }

  private void writeTo(Connection connection, String name) throws SQLException {
    SQLServerBulkCopyOptions options = new SQLServerBulkCopyOptions();
    options.setKeepNulls(true);
    options.setCheckConstraints(true);
    options.setTableLock(true);
    options.setBulkCopyTimeout(0);
    try (SQLServerBulkCopy copy = new SQLServerBulkCopy(connection)) {
      copy.setBulkCopyOptions(options);
      copy.setDestinationTableName(name);
      copy.writeToServer(this);
    } catch (SQLException e) {
      if (e.getCause() instanceof Refusal refusal) {
        throw refusal;
      }
      throw e;
    }
  }

  @Override
  public Set<Integer> getColumnOrdinals() {
    return IntStream.rangeClosed(1, targets.size())
        .boxed()
        .collect(Collectors.toCollection(TreeSet::new));
  }

  @Override
  public String getColumnName(int column) {
    return targets.get(column - 1).name;
  }

  @Override
  public int getColumnType(int column) {
    Target target = targets.get(column - 1);
    return target.isTemporal() ? Types.NVARCHAR : target.type;
  }

  @Override
  public int getPrecision(int column) {
    return targets.get(column - 1).size;
  }

  @Override
  public int getScale(int column) {
    Target target = targets.get(column - 1);
    return target.isTemporal() ? 0 : target.scale;
  }

  @Override
  public boolean next() {
    while (!row.advance()) {
      if (nextBlock == table.spool().blocks()) {
        return false;
      }
      row.cells().over(table.spool().read(nextBlock++, buffer));
    }
    return true;
  }

  @Override
  public @Nullable Object[] getRowData() {
    int cells = table.source().columns().size();
    @Nullable Object[] data = new Object[targets.size()];
    data[0] = row.cells().number();
    for (int cell = 0; cell < cells; cell++) {
      Target target = targets.get(cell + 1);
      data[cell + 1] =
          target.type == Types.NVARCHAR ? text(cell, target) : spelled(row.value(cell));
    }
    for (int reading = 0; reading < row.readings(); reading++) {
      data[1 + cells + reading] = row.fault(reading);
    }
    return data;
  }

  private @Nullable String text(int cell, Target target) {
    String text = row.cells().text(cell);
    if (text != null && text.length() > target.size) {
      Column column = table.source().columns().get(cell);
      throw new Refusal(
          "%s: %s.%s has %s characters in row %s, and SQL Server's index on it holds %s; declare it as text(%4$s) to join without an index"
              .formatted(
                  column.place(),
                  table.source().name(),
                  column.name(),
                  text.length(),
                  row.cells().number(),
                  target.size));
    }
    return text;
  }

  /** The server reads dates in this form alike, whatever its language. */
  private static @Nullable Object spelled(@Nullable Object value) {
    if (value instanceof LocalDateTime moment) {
      return ResultCursor.TIMESTAMP.format(moment);
    }
    return value instanceof LocalDate date ? date.toString() : value;
  }
}
