package org.mapwright.connectors.jdbc;

import com.microsoft.sqlserver.jdbc.ISQLServerConnection;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.sql.Statement;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.source.SqlServerNames;
import org.mapwright.runtime.value.DataType;

/** SQL Server, which loads with bulk copy. */
final class SqlServerDialect extends Dialect {
  private static final int LONGEST_KEY = 450;
  private static final int FIRST_USER_ERROR = 50_000;
  private static final int ANSWER_SECONDS = 30;

  /** Errors of conversion, overflow, length, null, keys and checks, and a trigger's rollback. */
  private static final Set<Integer> OF_A_ROW =
      Set.of(
          220, 232, 241, 242, 244, 245, 248, 295, 515, 547, 550, 2601, 2627, 2628, 3609, 4815, 4816,
          8114, 8115, 8134, 8152, 8169);

  SqlServerDialect(DatabaseSession session) throws SQLException {
    super(session);
  }

  @Override
  void beginLoad() throws SQLException {
    execute("SET DATEFORMAT ymd");
    super.beginLoad();
  }

  /** A bulk copy that fails can end the connection along with the transaction. */
  @Override
  void restartLoad() throws SQLException {
    session().reconnect();
    beginLoad();
  }

  /** Where snapshots are not allowed, locks keep the tables consistent with each other. */
  @Override
  void beginSnapshot() throws SQLException {
    boolean allowed =
        isOne("SELECT snapshot_isolation_state FROM sys.databases WHERE name = DB_NAME()");
    connection()
        .setTransactionIsolation(
            allowed
                ? ISQLServerConnection.TRANSACTION_SNAPSHOT
                : Connection.TRANSACTION_SERIALIZABLE);
    connection().setAutoCommit(false);
  }

  private boolean isOne(String query) throws SQLException {
    try (Statement statement = connection().createStatement();
        ResultSet row = statement.executeQuery(query)) {
      return row.next() && row.getInt(1) == 1;
    }
  }

  /** The driver would report success if there is no transaction any more. */
  @Override
  boolean returnTo(Savepoint savepoint) throws SQLException {
    try {
      return isOne("SELECT XACT_STATE()") && super.returnTo(savepoint);
    } catch (SQLException ended) {
      return false;
    }
  }

  @Override
  List<String> lock(int thing) {
    // The driver's implicit transaction, which is to own the lock, starts only with a table.
    return List.of(
        "SELECT COUNT(*) FROM sys.schemas",
        """
        DECLARE @result int;
        EXEC @result = sp_getapplock 'Mapwright %s', 'Exclusive', 'Transaction', 600000;
        IF @result < 0 RAISERROR('another run is loading the same tables', 16, 1)"""
            .formatted(Integer.toHexString(thing)));
  }

  @Override
  void insert(TableName table, List<TableColumn> columns, Picked rows) throws SQLException {
    new BulkRows(columns, rows)
        .writeTo(
            connection(),
            SqlServerNames.quoted(table.schema()) + "." + SqlServerNames.quoted(table.name()),
            false);
  }

  /** The driver would pass a moment through the machine's zone and calendar. */
  @Override
  void bind(PreparedStatement statement, int index, @Nullable Object value, int jdbcType)
      throws SQLException {
    super.bind(statement, index, BulkCopy.spelled(value), jdbcType);
  }

  @Override
  String call(TableName procedure, List<Parameter> given, Catalog catalog) {
    return "EXEC "
        + quote(procedure)
        + given.stream().map(it -> it.name() + " = ?").collect(Collectors.joining(", ", " ", ""));
  }

  @Override
  void release(Savepoint savepoint) {
    // SQL Server keeps savepoints until the transaction ends.
  }

  /**
   * What the driver itself finds wrong with a value has no number, and nor has a lost connection.
   */
  @Override
  boolean refusesRow(SQLException failure) throws SQLException {
    if (failure.getCause() instanceof SQLException cause) {
      return refusesRow(cause);
    }
    int number = failure.getErrorCode();
    return number == 0
        ? connection().isValid(ANSWER_SECONDS)
        : number >= FIRST_USER_ERROR || OF_A_ROW.contains(number);
  }

  @Override
  String type(DataType type, boolean indexed) {
    int size = type.size();
    return switch (type.kind()) {
      // The usual collations would take keys that differ only in their letter case for one.
      case TEXT ->
          "NVARCHAR("
              + length(size, indexed)
              + ")"
              + (indexed ? " COLLATE Latin1_General_BIN2" : "");
      case TIMESTAMP -> "DATETIME2";
      case BOOLEAN -> "BIT";
      default -> super.type(size > BulkRows.MOST_DIGITS ? DataType.of(type.kind()) : type, indexed);
    };
  }

  private static String length(int size, boolean indexed) {
    if (size != DataType.ANY && size <= BulkCopy.LONGEST_NVARCHAR) {
      return Integer.toString(size);
    }
    return indexed ? Integer.toString(LONGEST_KEY) : "MAX";
  }

  @Override
  boolean linksAfterLoading() {
    return true;
  }

  @Override
  boolean nullsAreDistinct() {
    return false;
  }
}
