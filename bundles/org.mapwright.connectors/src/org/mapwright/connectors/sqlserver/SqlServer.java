package org.mapwright.connectors.sqlserver;

import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.jdbc.DatabaseSession;
import org.mapwright.runtime.engine.Database;
import org.mapwright.runtime.engine.ExportEngine;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.source.ExportDatabase;
import org.mapwright.runtime.source.SqlServerNames;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.source.Staging;
import org.mapwright.runtime.value.Refusal;

/** Deploys a map's script into its own schema, loads its tables, and runs its procedures. */
public final class SqlServer implements ExportDatabase {
  private final Database database;
  private final Path project;
  private final DatabaseSession session;

  /** {@code project} is where the database's files are. */
  public SqlServer(Database database, Path project) {
    this.database = database;
    this.project = project;
    this.session = DatabaseSession.open(database, project);
    if (!session.scheme().equals("sqlserver")) {
      session.close();
      throw new Refusal(
          "database " + database.name() + ": an export database needs a jdbc:sqlserver: URL");
    }
  }

  @Override
  public void setUp(
      ExportEngine map, List<StagedRows> tables, Map<String, @Nullable String> parameters) {
    lock(map.name());
    ExportDatabase.scripts(map, "sqlserver")
        .forEach(
            (path, script) ->
                Stream.of(script.split("\nGO\n", -1))
                    .filter(batch -> !batch.isBlank())
                    .forEach(batch -> execute("cannot run " + path, batch)));
    parameters.forEach((name, value) -> set(map.name(), name, value));
    for (StagedRows table : tables) {
      try {
        TableLoad.copy(table, session.connection(), name(map.name(), table.source().name()));
      } catch (SQLException e) {
        throw session.refusal("cannot load the table " + table.source().name(), e);
      }
    }
    for (Source view : map.sources().stream().filter(Source.View.class::isInstance).toList()) {
      execute(
          "cannot fill the view " + view.name() + " of " + view.place(),
          "EXEC " + name(map.name(), SqlServerNames.filling(view.name())));
    }
  }

  /** Two runs of one map would empty each other's tables. The lock ends with the connection. */
  private void lock(String map) {
    String schema = SqlServerNames.schema(map);
    String sql =
        """
        SET NOCOUNT ON;
        DECLARE @result INT;
        EXEC @result = sp_getapplock @Resource = ?, @LockMode = 'Exclusive', @LockOwner = 'Session', @LockTimeout = 2000;
        SELECT @result;
        """;
    try (PreparedStatement statement = session.connection().prepareStatement(sql)) {
      statement.setString(1, schema.toLowerCase(Locale.ROOT));
      try (ResultSet result = statement.executeQuery()) {
        if (!result.next() || result.getInt(1) < 0) {
          throw new Refusal(
              "database " + database.name() + ": another run is using the schema " + schema);
        }
      }
    } catch (SQLException e) {
      throw session.refusal("cannot lock the schema " + schema, e);
    }
  }

  private void set(String map, String parameter, @Nullable String value) {
    try (PreparedStatement insert =
        session
            .connection()
            .prepareStatement(
                "INSERT INTO " + name(map, SqlServerNames.PARAMETERS) + " VALUES (?, ?)")) {
      insert.setNString(1, parameter);
      insert.setNString(2, value);
      insert.executeUpdate();
    } catch (SQLException e) {
      throw session.refusal("cannot set the parameter " + parameter, e);
    }
  }

  private void execute(String action, String batch) {
    try (Statement statement = session.connection().createStatement()) {
      statement.setEscapeProcessing(false);
      DatabaseSession.skipResults(statement, statement.execute(batch));
    } catch (SQLException e) {
      throw session.refusal(action, e);
    }
  }

  /** Each procedure has its own order. A connection can stream only one result at a time. */
  @Override
  public Cursor read(String schema, String relation, int orderedColumns) {
    String own = relation.substring(0, relation.lastIndexOf('$'));
    String call =
        switch (relation.substring(own.length())) {
          case Staging.TEXT -> name(schema, SqlServerNames.reading(own));
          case Staging.LINEAGE -> name(schema, SqlServerNames.tracing(own));
          default -> name(schema, SqlServerNames.retrieving(own)) + " @numbersOnly = 1";
        };
    return new ResultCursor(DatabaseSession.open(database, project), "EXEC " + call, own);
  }

  private static String name(String map, String object) {
    return SqlServerNames.quoted(SqlServerNames.schema(map)) + "." + SqlServerNames.quoted(object);
  }

  @Override
  public void close() {
    session.close();
  }
}
