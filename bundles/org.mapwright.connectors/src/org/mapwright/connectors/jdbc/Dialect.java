package org.mapwright.connectors.jdbc;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLIntegrityConstraintViolationException;
import java.sql.Savepoint;
import java.sql.Statement;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.delivery.CsvRow;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Refusal;

/** How to read and load a database through standard JDBC. Subclasses know better ways. */
class Dialect {
  private static final int BATCH = 1000;

  private final DatabaseSession session;
  private final String quote;

  Dialect(DatabaseSession session) throws SQLException {
    this.session = session;
    this.quote = session.connection().getMetaData().getIdentifierQuoteString().strip();
  }

  static Dialect of(DatabaseSession session) throws SQLException {
    return switch (session.scheme()) {
      case "postgresql" -> new PostgresDialect(session);
      case "sqlserver" -> new SqlServerDialect(session);
      default -> new Dialect(session);
    };
  }

  final DatabaseSession session() {
    return session;
  }

  final Connection connection() {
    return session.connection();
  }

  final void execute(String sql) throws SQLException {
    try (Statement statement = connection().createStatement()) {
      statement.execute(sql);
    }
  }

  final String quote(String name) {
    return quote + name.replace(quote, quote + quote) + quote;
  }

  final String quote(TableName name) {
    return (name.schema().isEmpty() ? "" : quote(name.schema()) + ".") + quote(name.name());
  }

  final String names(List<TableColumn> columns) {
    return columns.stream().map(this::selected).collect(Collectors.joining(", "));
  }

  final String selected(TableColumn column) {
    return column.equals(TableColumn.ABSENT) ? "NULL" : quote(column.name());
  }

  /** SQLite holds any value in any column, so its cells are taken as text. */
  final boolean hasTypes() {
    return !session.scheme().equals("sqlite");
  }

  /** Starts the transaction in which all tables are read. */
  void beginSnapshot() throws SQLException {
    DatabaseMetaData metadata = connection().getMetaData();
    if (metadata.supportsTransactions()) {
      for (int level :
          List.of(Connection.TRANSACTION_SERIALIZABLE, Connection.TRANSACTION_REPEATABLE_READ)) {
        if (metadata.supportsTransactionIsolationLevel(level)) {
          connection().setTransactionIsolation(level);
          break;
        }
      }
      connection().setAutoCommit(false);
    }
  }

  /** The columns by which a source table is read, so that its rows come in a stable order. */
  List<String> order(TableName table, Catalog catalog) throws SQLException {
    return catalog.primaryKey(table);
  }

  Scan scan(TableName table, List<TableColumn> columns, List<String> order) throws SQLException {
    return new QueryScan(connection(), select(names(columns), table, order), columns);
  }

  final void forEachRow(TableName table, List<TableColumn> columns, Consumer<CsvRow> visitor)
      throws SQLException {
    try (Scan scan = scan(table, columns, List.of())) {
      for (Scan.Chunk chunk = scan.next(); chunk.rows() > 0; chunk = scan.next()) {
        chunk.forEach(columns.size(), visitor);
      }
    }
  }

  final String select(String what, TableName table, List<String> order) {
    String by = order.stream().map(name -> "t." + quote(name)).collect(Collectors.joining(", "));
    return "SELECT "
        + what
        + " FROM "
        + quote(table)
        + " t"
        + (by.isEmpty() ? "" : " ORDER BY " + by);
  }

  /** The number of rows as the statistics have it; 0 if that is not known. */
  long estimate(TableName table) throws SQLException {
    return 0;
  }

  final boolean isEmpty(TableName table) throws SQLException {
    try (Statement statement = connection().createStatement()) {
      statement.setMaxRows(1);
      try (ResultSet rows = statement.executeQuery(select("1", table, List.of()))) {
        return !rows.next();
      }
    }
  }

  /** Starts the transaction in which all is loaded. */
  void beginLoad() throws SQLException {
    connection().setAutoCommit(false);
  }

  /** The statements that make another run wait, until this one ends, if it loads the same thing. */
  List<String> lock(int thing) {
    return List.of();
  }

  /** Inserts the row that the cursor is on, and all after it. */
  void insert(TableName table, List<TableColumn> columns, Picked rows) throws SQLException {
    forEach(
        insertion(table, columns),
        IntStream.range(0, columns.size()).boxed().toList(),
        columns,
        rows);
  }

  /** Runs a statement, with some fields as its arguments, for this row and all after it. */
  final void forEach(String sql, List<Integer> fields, List<TableColumn> columns, Picked rows)
      throws SQLException {
    try (PreparedStatement statement = connection().prepareStatement(sql)) {
      for (boolean more = true; more; statement.executeBatch()) {
        for (int batched = 0; more && batched < BATCH; batched++, more = rows.next()) {
          for (int i = 0; i < fields.size(); i++) {
            bind(
                statement, i + 1, rows.value(fields.get(i)), columns.get(fields.get(i)).jdbcType());
          }
          statement.addBatch();
        }
      }
    }
  }

  final String insertion(TableName table, List<TableColumn> columns) {
    return "INSERT INTO %s (%s) VALUES (%s)"
        .formatted(quote(table), names(columns), marks(columns.size()));
  }

  private static String marks(int count) {
    return String.join(", ", Collections.nCopies(count, "?"));
  }

  void bind(PreparedStatement statement, int index, @Nullable Object value, int jdbcType)
      throws SQLException {
    if (value == null) {
      statement.setNull(index, jdbcType);
    } else {
      statement.setObject(index, value);
    }
  }

  boolean callsFunctions() {
    return false;
  }

  /**
   * The statement that calls a procedure, with a question mark for each of the given parameters.
   *
   * @param given those of all its parameters that get a value, in their order
   */
  String call(TableName procedure, List<Parameter> given, Catalog catalog) throws SQLException {
    if (!given.equals(catalog.parameters(procedure))) {
      throw new Refusal("the structure must have a field for each parameter of " + procedure);
    }
    return "{call " + quote(procedure) + "(" + marks(given.size()) + ")}";
  }

  /** Whether constraints that allow it are checked only once all tables have a root's rows. */
  boolean defers() {
    return false;
  }

  /** Has those constraints checked now. */
  final void checkDeferred() throws SQLException {
    if (defers()) {
      execute("SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED");
    }
  }

  /** Takes back all since a savepoint; false if an error has ended the whole transaction. */
  boolean returnTo(Savepoint savepoint) throws SQLException {
    try {
      connection().rollback(savepoint);
    } catch (SQLException ended) {
      return false;
    }
    release(savepoint);
    return true;
  }

  /** Takes back the whole transaction, and begins another. */
  void restartLoad() throws SQLException {
    connection().rollback();
  }

  /** Null if the database cannot take back a part of a transaction. */
  final @Nullable Savepoint savepoint() throws SQLException {
    return connection().getMetaData().supportsSavepoints() ? connection().setSavepoint() : null;
  }

  void release(Savepoint savepoint) throws SQLException {
    if (!session.scheme().equals("oracle")) {
      connection().releaseSavepoint(savepoint);
    }
  }

  /** Whether a row is at fault, and not the connection, the rights or the disk. */
  boolean refusesRow(SQLException failure) throws SQLException {
    String state = failure.getSQLState();
    return failure instanceof SQLDataException
        || failure instanceof SQLIntegrityConstraintViolationException
        || (state == null
            ? String.valueOf(failure.getMessage()).matches("(?is).*(constraint|conversion).*")
            : state.matches("(22|23|27|44|45).*"));
  }

  /** Whether the row may be taken once other rows are there. */
  boolean lacksReferenced(SQLException failure) {
    return "23503".equals(failure.getSQLState())
        || String.valueOf(failure.getMessage()).matches("(?is).*(foreign|parent) key.*");
  }

  /** Why a row is refused, in words that do not depend on the rows sent with it. */
  String reason(SQLException failure) {
    return session.words(Objects.requireNonNullElse(failure.getNextException(), failure));
  }

  /** The type of a new column. {@code indexed} says that it is part of a key. */
  String type(DataType type, boolean indexed) {
    boolean sized = type.size() != DataType.ANY;
    return switch (type.kind()) {
      case TEXT -> "VARCHAR(" + (sized ? type.size() : 4000) + ")";
      case INTEGER -> "BIGINT";
      case DECIMAL ->
          sized ? "DECIMAL(" + type.size() + ", " + type.scale() + ")" : "DECIMAL(38, 10)";
      case DATE, TIMESTAMP, BOOLEAN -> type.kind().name();
    };
  }

  /** Whether foreign keys can be added to a loaded table, in the same transaction. */
  boolean linksAfterLoading() {
    return false;
  }

  /** Whether a unique constraint takes any number of rows with null. */
  boolean nullsAreDistinct() {
    return true;
  }

  /** Runs just before the commit, for a table that has got rows. */
  void finish(TableName table, List<TableColumn> columns) throws SQLException {
    // Standard SQL leaves nothing to do.
  }
}
