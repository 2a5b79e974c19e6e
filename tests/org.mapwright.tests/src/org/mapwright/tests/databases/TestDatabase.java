package org.mapwright.tests.databases;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.mapwright.connectors.jdbc.DatabaseSession;

/** A connection through which a test prepares a database, and looks into it. */
public class TestDatabase implements AutoCloseable {
  private final DatabaseSession session;
  private final String schema;

  public TestDatabase(DatabaseSession session, String schema) {
    this.session = session;
    this.schema = schema;
  }

  public final String schema() {
    return schema;
  }

  public final void run(String... statements) {
    try (Statement statement = session.connection().createStatement()) {
      for (String sql : statements) {
        statement.execute(sql);
      }
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Each row as its values with a bar between them. */
  public final List<String> rows(String query) {
    try (Statement statement = session.connection().createStatement();
        ResultSet result = statement.executeQuery(query)) {
      List<String> rows = new ArrayList<>();
      while (result.next()) {
        StringJoiner row = new StringJoiner("|");
        for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
          row.add(result.getString(i));
        }
        rows.add(row.toString());
      }
      return rows;
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void close() {
    session.close();
  }
}
