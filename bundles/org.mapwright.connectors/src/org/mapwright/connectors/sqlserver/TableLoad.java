package org.mapwright.connectors.sqlserver;

import java.sql.Connection;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.jdbc.BulkCopy;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.source.DatabaseRow;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.value.Refusal;

/** A staged table as bulk copy takes it: the row's number, its cells, and then its faults. */
@SuppressWarnings("serial")
final class TableLoad extends BulkCopy {
  private final StagedRows table;
  private final DatabaseRow row;
  private final Bytes buffer = new Bytes(0);
  private int nextBlock;

  private TableLoad(StagedRows table, List<Field> fields) {
    super(fields);
    this.table = table;
    this.row = new DatabaseRow(table);
  }

  /** Fills the table that the script has made for these rows. */
  static void copy(StagedRows table, Connection connection, String name) throws SQLException {
    try {
      new TableLoad(table, fields(connection, name)).writeTo(connection, name, true);
    } catch (SQLException e) {
      if (e.getCause() instanceof Refusal refusal) {
        throw refusal;
      }
      throw e;
    }
  }

  private static List<Field> fields(Connection connection, String name) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.setEscapeProcessing(false);
      ResultSetMetaData columns =
          statement.executeQuery("SELECT TOP 0 * FROM " + name).getMetaData();
      List<Field> fields = new ArrayList<>();
      for (int i = 1; i <= columns.getColumnCount(); i++) {
        fields.add(
            new Field(
                columns.getColumnName(i),
                columns.getColumnType(i),
                columns.getPrecision(i),
                columns.getScale(i)));
      }
      return fields;
    }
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
    @Nullable Object[] data = new Object[fields().size()];
    data[0] = row.cells().number();
    for (int cell = 0; cell < cells; cell++) {
      Field target = fields().get(cell + 1);
      data[cell + 1] =
          target.type() == Types.NVARCHAR ? text(cell, target) : spelled(row.value(cell));
    }
    for (int reading = 0; reading < row.readings(); reading++) {
      data[1 + cells + reading] = row.fault(reading);
    }
    return data;
  }

  private @Nullable String text(int cell, Field target) {
    String text = row.cells().text(cell);
    if (text != null && text.length() > target.size()) {
      Column column = table.source().columns().get(cell);
      throw new Refusal(
          "%s: %s.%s has %s characters in row %s, and SQL Server's index on it holds %s; declare it as text(%4$s) to join without an index"
              .formatted(
                  column.place(),
                  table.source().name(),
                  column.name(),
                  text.length(),
                  row.cells().number(),
                  target.size()));
    }
    return text;
  }
}
