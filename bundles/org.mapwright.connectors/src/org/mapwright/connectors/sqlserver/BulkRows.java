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
final class BulkRows implements ISQLServerBulkData {
  private record Target(String name, int type, int size, int scale) {}

  private final StagedRows table;
  private final DatabaseRow row;
  private final List<Target> targets = new ArrayList<>();
  private final Bytes buffer = new Bytes(0);
  private int nextBlock;

  private BulkRows(StagedRows table, ResultSetMetaData columns) throws SQLException {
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
    BulkRows rows;
    try (Statement statement = connection.createStatement();
        ResultSet none = statement.executeQuery("SELECT TOP 0 * FROM " + name)) {
      rows = new BulkRows(table, none.getMetaData());
    }
    SQLServerBulkCopyOptions options = new SQLServerBulkCopyOptions();
    options.setKeepNulls(true);
    options.setCheckConstraints(true);
    options.setTableLock(true);
    options.setBulkCopyTimeout(0);
    try (SQLServerBulkCopy copy = new SQLServerBulkCopy(connection)) {
      copy.setBulkCopyOptions(options);
      copy.setDestinationTableName(name);
      copy.writeToServer(rows);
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
    return targets.get(column - 1).type;
  }

  @Override
  public int getPrecision(int column) {
    return targets.get(column - 1).size;
  }

  @Override
  public int getScale(int column) {
    return targets.get(column - 1).scale;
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

  /** The driver sends dates as text, which the server reads alike in all languages in this form. */
  private static @Nullable Object spelled(@Nullable Object value) {
    if (value instanceof LocalDateTime moment) {
      return ResultCursor.TIMESTAMP.format(moment);
    }
    return value instanceof LocalDate date ? date.toString() : value;
  }
}
