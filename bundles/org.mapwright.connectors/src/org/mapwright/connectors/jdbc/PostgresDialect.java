package org.mapwright.connectors.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.sql.Types;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;
import org.postgresql.copy.CopyOut;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** PostgreSQL, which reads and loads with COPY. Its CSV is the one that a run writes. */
final class PostgresDialect extends Dialect {
  private static final int SENT = 1 << 16;
  private static final int LOCKS = 0x4D617077;
  private static final String CANCELLED = "57014";

  /** Classes of errors that no row causes. Triggers may raise any other code. */
  private static final String NOT_OF_A_ROW = "(08|0A|25|28|2D|3D|3F|40|42|53|55|57|58|F0|XX).*";

  private final PGConnection server;

  PostgresDialect(DatabaseSession session) throws SQLException {
    super(session);
    server = session.connection().unwrap(PGConnection.class);
    // The driver sets the machine's zone, on which no result may depend.
    execute("SET TIME ZONE 'UTC'");
  }

  @Override
  void beginSnapshot() throws SQLException {
    // Each of these would let the order of a table's rows differ from run to run.
    execute(
        "SET synchronize_seqscans = off; SET max_parallel_workers_per_gather = 0; SET enable_indexonlyscan = off");
    // A policy would hide rows in silence; this makes it an error, unless someone has asked for it.
    execute(
        "SELECT set_config(name, 'off', false) FROM pg_settings WHERE name = 'row_security' AND source = 'default'");
    connection().setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
    connection().setReadOnly(true);
    connection().setAutoCommit(false);
  }

  /** Tables are heaps here: by the primary key, a large one can take ten times as long. */
  @Override
  List<String> order(TableName table, Catalog catalog) {
    return List.of();
  }

  @Override
  Scan scan(TableName table, List<TableColumn> columns, List<String> order) throws SQLException {
    String query =
        select(columns.stream().map(this::spelled).collect(Collectors.joining(", ")), table, order);
    Savepoint before = connection().setSavepoint();
    CopyOut copy = server.getCopyAPI().copyOut("COPY (" + query + ") TO STDOUT (FORMAT csv)");
    return new Scan() {
      @Override
      public boolean addRow(Bytes csv) throws SQLException {
        byte[] row = copy.isActive() ? copy.readFromCopy() : null;
        if (row != null) {
          csv.put(row);
        }
        return row != null;
      }

      @Override
      public void close() throws SQLException {
        if (copy.isActive() && !connection().isClosed()) {
          abandon(copy);
          connection().rollback(before);
        }
      }
    };
  }

  /** The driver's own cancelCopy leaves the rows that are under way unread. */
  private void abandon(CopyOut copy) throws SQLException {
    server.cancelQuery();
    try {
      while (copy.isActive()) {
        copy.readFromCopy();
      }
    } catch (SQLException e) {
      if (!CANCELLED.equals(e.getSQLState())) {
        throw e;
      }
    }
  }

  private String spelled(TableColumn column) {
    return selected(column)
        + switch (column.typeName()) {
          case "bool", "bpchar" -> "::text";
          case "float4", "float8" -> "::text::numeric";
          case "money" -> "::numeric";
          case "timestamptz" -> "::timestamp";
          default -> "";
        };
  }

  @Override
  long estimate(TableName table) throws SQLException {
    try (PreparedStatement query =
        connection().prepareStatement("SELECT reltuples FROM pg_class WHERE oid = ?::regclass")) {
      query.setString(1, quote(table));
      try (ResultSet row = query.executeQuery()) {
        return row.next() ? (long) Math.max(0, row.getDouble(1)) : 0;
      }
    }
  }

  @Override
  List<String> lock(int thing) {
    return List.of(
        "SET LOCAL lock_timeout = '10min'",
        "SELECT pg_advisory_xact_lock(" + LOCKS + ", (" + thing + ")::int)");
  }

  @Override
  void insert(TableName table, List<TableColumn> columns, Picked rows) throws SQLException {
    CopyIn copy =
        server
            .getCopyAPI()
            .copyIn("COPY %s (%s) FROM STDIN (FORMAT csv)".formatted(quote(table), names(columns)));
    try {
      Bytes lines = new Bytes(0);
      do {
        add(rows, columns.size(), lines);
        if (lines.size() >= SENT) {
          copy.writeToCopy(lines.array(), 0, lines.size());
          lines.resize(0);
        }
      } while (rows.next());
      copy.writeToCopy(lines.array(), 0, lines.size());
    } catch (RuntimeException e) {
      copy.cancelCopy();
      throw e;
    }
    copy.endCopy();
  }

  private static void add(Picked row, int width, Bytes lines) {
    // Alone on a line and without quotes, this text would end the data.
    if (width == 1 && "\\.".equals(row.text(0))) {
      lines.put("\"\\.\"\n".getBytes(UTF_8));
    } else {
      row.addTo(lines);
    }
  }

  /** With no type, so that the server takes each value as its parameter's. */
  @Override
  void bind(PreparedStatement statement, int index, @Nullable Object value, int jdbcType)
      throws SQLException {
    statement.setObject(index, value == null ? null : Values.text(value), Types.OTHER);
  }

  @Override
  boolean callsFunctions() {
    return true;
  }

  @Override
  String call(TableName procedure, List<Parameter> given, Catalog catalog) throws SQLException {
    boolean function = !catalog.routines(false).contains(procedure);
    Stream<String> results =
        catalog.parameters(procedure).stream()
            .filter(parameter -> !function && !parameter.taken())
            .map(parameter -> quote(parameter.name()) + " => NULL");
    return (function ? "SELECT " : "CALL ")
        + quote(procedure)
        + Stream.concat(given.stream().map(it -> quote(it.name()) + " => ?"), results)
            .collect(Collectors.joining(", ", "(", ")"));
  }

  @Override
  boolean defers() {
    return true;
  }

  @Override
  boolean refusesRow(SQLException failure) {
    return said(failure) != null && !String.valueOf(failure.getSQLState()).matches(NOT_OF_A_ROW);
  }

  @Override
  String reason(SQLException failure) {
    ServerErrorMessage said = requireNonNull(said(failure));
    String detail = said.getDetail() == null ? "" : ": " + said.getDetail();
    String column =
        String.valueOf(said.getWhere())
            .replaceFirst("(?s)^COPY .*?, line \\d+, (column [^:]+):.*|.+", "$1");
    return session()
        .words(
            new SQLException(
                said.getMessage() + (column.isEmpty() ? "" : " in " + column) + detail));
  }

  private static @Nullable ServerErrorMessage said(SQLException failure) {
    // A batch has the error of its row behind its own.
    return Objects.requireNonNullElse(failure.getNextException(), failure)
            instanceof PSQLException own
        ? own.getServerErrorMessage()
        : null;
  }

  @Override
  String type(DataType type, boolean indexed) {
    boolean unlimited =
        type.size() == DataType.ANY && (type.kind() == Kind.TEXT || type.kind() == Kind.DECIMAL);
    return unlimited ? type.kind().name() : super.type(type, indexed);
  }

  @Override
  boolean linksAfterLoading() {
    return true;
  }

  /** COPY leaves a serial column's counter behind, so that the next insert would collide. */
  @Override
  void finish(TableName table, List<TableColumn> columns) throws SQLException {
    for (TableColumn column : columns) {
      if (column.kind() == Kind.INTEGER) {
        try (PreparedStatement advance =
            connection()
                .prepareStatement(
                    """
                    SELECT setval(s, m) FROM pg_get_serial_sequence(?, ?) s,
                      LATERAL (SELECT max(%s) m FROM %s WHERE s IS NOT NULL OFFSET 0) t
                    WHERE CASE WHEN has_sequence_privilege(s, 'UPDATE') AND has_sequence_privilege(s, 'USAGE')
                      THEN m > coalesce(pg_sequence_last_value(s::regclass), 0) END"""
                        .formatted(quote(column.name()), quote(table)))) {
          advance.setString(1, quote(table));
          advance.setString(2, column.name());
          advance.execute();
        }
      }
    }
  }
}
