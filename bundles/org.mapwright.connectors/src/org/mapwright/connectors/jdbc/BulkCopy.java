package org.mapwright.connectors.jdbc;

import com.microsoft.sqlserver.jdbc.ISQLServerBulkData;
import com.microsoft.sqlserver.jdbc.SQLServerBulkCopy;
import com.microsoft.sqlserver.jdbc.SQLServerBulkCopyOptions;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.source.SqlServerNames;
import org.mapwright.runtime.value.Values;

/**
 * Rows that go into a table of SQL Server by bulk copy.
 *
 * <p>The driver's own dates shift with the calendar and the zone, and Babelfish garbles a text that
 * bulk copy brings to a date column. So rows with dates arrive in a temporary table, as texts, and
 * SQL converts them.
 */
@SuppressWarnings("serial") // The driver's interface is Serializable, and it never serializes.
public abstract class BulkCopy implements ISQLServerBulkData {
  static final int LONGEST_NVARCHAR = 4000;
  private static final String TEMPORARY = "#load";
  private static final Set<Integer> TEMPORAL = Set.of(Types.DATE, Types.TIME, Types.TIMESTAMP);

  private final List<Field> fields;

  /**
   * A column of the table.
   *
   * @param type that of the values, as one of {@link Types}
   */
  public record Field(String name, int type, int size, int scale) {
    private Field sent() {
      return TEMPORAL.contains(type) ? new Field(name, Types.NVARCHAR, LONGEST_NVARCHAR, 0) : this;
    }

    private String definition() {
      return SqlServerNames.quoted(name)
          + switch (type) {
            case Types.INTEGER -> " INT";
            case Types.BIGINT -> " BIGINT";
            case Types.DECIMAL, Types.NUMERIC -> " DECIMAL(" + size + ", " + scale + ")";
            case Types.BIT -> " BIT";
            default -> " NVARCHAR(" + (size > LONGEST_NVARCHAR ? "MAX" : size) + ")";
          }
          + " NULL";
    }
  }

  protected BulkCopy(List<Field> fields) {
    this.fields = fields;
  }

  protected final List<Field> fields() {
    return fields;
  }

  /** A date or a timestamp as a text, which no zone or calendar shifts; all else as it is. */
  protected static @Nullable Object spelled(@Nullable Object value) {
    return value instanceof LocalDate || value instanceof LocalDateTime
        ? Values.text(value).replace('T', ' ')
        : value;
  }

  /** {@code table} is in quotes. {@code alone} locks all of it, which spares the server's log. */
  public final void writeTo(Connection connection, String table, boolean alone)
      throws SQLException {
    if (fields.stream().noneMatch(field -> TEMPORAL.contains(field.type))) {
      copy(connection, table, alone);
      return;
    }
    try (Statement statement = connection.createStatement()) {
      statement.setEscapeProcessing(false);
      statement.executeUpdate(
          "CREATE TABLE " + TEMPORARY + " (" + list(field -> field.sent().definition()) + ")");
      copy(connection, TEMPORARY, true);
      move(statement, table, alone);
      statement.executeUpdate("DROP TABLE " + TEMPORARY);
    }
  }

  private void move(Statement statement, String table, boolean alone) throws SQLException {
    String insert =
        "INSERT INTO %s%s (%s) SELECT * FROM %s"
            .formatted(
                table,
                alone ? " WITH (TABLOCK)" : "",
                list(field -> SqlServerNames.quoted(field.name)),
                TEMPORARY);
    boolean identities = fillsIdentity(statement.getConnection(), table);
    if (identities) {
      statement.execute("SET IDENTITY_INSERT " + table + " ON");
    }
    try {
      DatabaseSession.skipResults(statement, statement.execute(insert));
    } finally {
      // A rollback leaves it on, and only one table can have that.
      if (identities && !statement.getConnection().isClosed()) {
        statement.execute("SET IDENTITY_INSERT " + table + " OFF");
      }
    }
  }

  private boolean fillsIdentity(Connection connection, String table) throws SQLException {
    try (PreparedStatement query =
        connection.prepareStatement(
            "SELECT name FROM sys.identity_columns WHERE object_id = OBJECT_ID(?)")) {
      query.setString(1, table);
      ResultSet row = query.executeQuery();
      return row.next()
          && fields.stream().map(Field::name).anyMatch(row.getString(1)::equalsIgnoreCase);
    }
  }

  private String list(Function<Field, String> words) {
    return fields.stream().map(words).collect(Collectors.joining(", "));
  }

  /** By default, it would skip constraints and triggers, and replace nulls and identities. */
  private void copy(Connection connection, String table, boolean alone) throws SQLException {
    SQLServerBulkCopyOptions options = new SQLServerBulkCopyOptions();
    options.setCheckConstraints(true);
    options.setFireTriggers(true);
    options.setKeepNulls(true);
    options.setKeepIdentity(true);
    options.setTableLock(alone);
    options.setBulkCopyTimeout(0);
    try (SQLServerBulkCopy copy = new SQLServerBulkCopy(connection)) {
      copy.setBulkCopyOptions(options);
      copy.setDestinationTableName(table);
      for (int column : getColumnOrdinals()) {
        copy.addColumnMapping(column, getColumnName(column));
      }
      copy.writeToServer(this);
    }
  }

  @Override
  public final Set<Integer> getColumnOrdinals() {
    return IntStream.rangeClosed(1, fields.size())
        .boxed()
        .collect(Collectors.toCollection(TreeSet::new));
  }

  @Override
  public final String getColumnName(int column) {
    return fields.get(column - 1).name;
  }

  @Override
  public final int getColumnType(int column) {
    return fields.get(column - 1).sent().type;
  }

  @Override
  public final int getPrecision(int column) {
    return fields.get(column - 1).sent().size;
  }

  @Override
  public final int getScale(int column) {
    return fields.get(column - 1).sent().scale;
  }
}
