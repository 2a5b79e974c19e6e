package org.mapwright.connectors.duckdb;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;
import org.duckdb.DuckDBFunctions;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.ExportEngine;
import org.mapwright.runtime.source.ExportDatabase;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.value.Refusal;

/** An in-memory DuckDB that spills to a working folder. */
public final class DuckDb implements ExportDatabase {
  private final DuckDBConnection connection;
  private final Map<String, StagedRows> tables = new ConcurrentHashMap<>();

  public DuckDb(int threads, long memory, Path folder) {
    Properties settings = new Properties();
    settings.setProperty("threads", Integer.toString(threads));
    settings.setProperty("memory_limit", memory / 1024 + "KiB");
    settings.setProperty("temp_directory", folder.resolve("duckdb").toAbsolutePath().toString());
    // Without this, a streamed result ignores its ORDER BY.
    settings.setProperty("preserve_insertion_order", "true");
    settings.setProperty("autoinstall_known_extensions", "false");
    settings.setProperty("autoload_known_extensions", "false");
    settings.setProperty(DuckDBDriver.JDBC_STREAM_RESULTS, "true");
    try {
      // The driver is called directly: inside OSGi, DriverManager does not discover it.
      connection = (DuckDBConnection) new DuckDBDriver().connect("jdbc:duckdb:", settings);
      DuckDBFunctions.tableFunction()
          .withName("staged")
          .withParameter(String.class)
          .withParameter(String.class)
          .withProjectionPushdown()
          .withFunction(
              new StagedScan((map, table) -> requireNonNull(tables.get(name(map, table))), threads))
          .register(connection);
    } catch (SQLException e) {
      throw failed("start", e);
    }
  }

  @Override
  public void setUp(
      ExportEngine map, List<StagedRows> staged, Map<String, @Nullable String> parameters) {
    staged.forEach(table -> tables.put(name(map.name(), table.source().name()), table));
    parameters.forEach(
        (parameter, value) -> {
          String literal = value == null ? "NULL" : "'" + value.replace("'", "''") + "'";
          execute(
              "the parameter " + parameter, "SET VARIABLE " + quoted(parameter) + " = " + literal);
        });
    ExportDatabase.scripts(map, "duckdb").forEach(this::execute);
  }

  private void execute(String name, String script) {
    try (Statement statement = connection.createStatement()) {
      statement.execute(script);
    } catch (SQLException e) {
      throw failed("run " + name, e);
    }
  }

  @Override
  public Cursor read(String schema, String relation, int orderedColumns) {
    String order =
        IntStream.rangeClosed(1, orderedColumns)
            .mapToObj(Integer::toString)
            .collect(Collectors.joining(", "));
    return query(
        relation,
        "SELECT * FROM " + name(schema, relation) + (order.isEmpty() ? "" : " ORDER BY " + order));
  }

  /** A stream that fails just ends, so its rows are counted. */
  @Override
  public void readAll(
      String schema, String relation, int orderedColumns, Consumer<Cursor> eachRow) {
    long[] rows = {0};
    ExportDatabase.super.readAll(
        schema, relation, orderedColumns, eachRow.andThen(row -> rows[0]++));
    if (rows[0] != count(schema, relation)) {
      throw new Refusal("the export database broke off the rows of " + schema + "." + relation);
    }
  }

  private long count(String schema, String relation) {
    try (Cursor cursor =
        query(relation, "SELECT count(*)::INTEGER FROM " + name(schema, relation))) {
      return cursor.next() ? cursor.number(0) : -1;
    }
  }

  private Cursor query(String relation, String sql) {
    try {
      // A connection can stream only one result at a time.
      return new ChunkCursor(connection.duplicate(), sql);
    } catch (SQLException e) {
      throw failed("read " + relation, e);
    }
  }

  private static String name(String schema, String relation) {
    return "memory." + quoted(schema + "$") + "." + quoted(relation);
  }

  private static String quoted(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  static Refusal failed(String action, SQLException cause) {
    String reason = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
    String remedy = reason.contains("Out of Memory") ? "; allow more with --memory" : "";
    return new Refusal("the export database cannot " + action + ": " + reason + remedy, cause);
  }

  @Override
  public void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw failed("close", e);
    }
  }
}
