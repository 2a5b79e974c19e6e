package org.mapwright.connectors.sqlserver;

import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.jdbc.DatabaseSession;
import org.mapwright.runtime.source.ExportDatabase;
import org.mapwright.runtime.value.Refusal;

/** The rows that a procedure gives. Values are spelled in Java, just as DuckDB spells them. */
final class ResultCursor implements ExportDatabase.Cursor {
  private static final DateTimeFormatter TIMESTAMP =
      new DateTimeFormatterBuilder()
          .appendPattern("uuuu-MM-dd HH:mm:ss")
          .appendFraction(ChronoField.NANO_OF_SECOND, 0, 6, true)
          .toFormatter(Locale.ROOT);

  private final DatabaseSession session;
  private final String subject;
  private final ResultSet rows;
  private final ResultSetMetaData columns;

  /** Takes over the session. */
  ResultCursor(DatabaseSession session, String sql, String subject) {
    this.session = session;
    this.subject = subject;
    try {
      Statement statement = session.connection().createStatement();
      statement.setEscapeProcessing(false);
      rows = statement.executeQuery(sql);
      columns = rows.getMetaData();
    } catch (SQLException e) {
      session.close();
      throw failed(e);
    }
  }

  private Refusal failed(SQLException cause) {
    return session.refusal("cannot read the rows of " + subject, cause);
  }

  @Override
  public boolean next() {
    try {
      return rows.next();
    } catch (SQLException e) {
      throw failed(e);
    }
  }

  @Override
  public int number(int column) {
    try {
      return rows.getInt(column + 1);
    } catch (SQLException e) {
      throw failed(e);
    }
  }

  @Override
  public @Nullable String text(int column) {
    try {
      int type = columns.getColumnType(column + 1);
      // The classes of java.sql would shift old dates, and times that the machine's zone skips.
      Object value =
          type == Types.DATE || type == Types.TIMESTAMP
              ? rows.getObject(column + 1, LocalDateTime.class)
              : rows.getObject(column + 1);
      if (value instanceof LocalDateTime moment) {
        return type == Types.DATE ? moment.toLocalDate().toString() : TIMESTAMP.format(moment);
      }
      return value instanceof BigDecimal decimal
          ? decimal.toPlainString()
          : Objects.toString(value, null);
    } catch (SQLException e) {
      throw failed(e);
    }
  }

  @Override
  public void close() {
    session.close();
  }
}
