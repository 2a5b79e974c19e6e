package org.mapwright.portal.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Refusal;
import org.sqlite.SQLiteConfig;

/** One connection to an SQLite file, which threads take turns on. */
public final class Database implements AutoCloseable {
  private final Path file;
  private final Connection connection;

  /** Makes a value of a result's current row. */
  @FunctionalInterface
  public interface Mapping<T> {
    T of(ResultSet row) throws SQLException;
  }

  /** Takes the rows of a large insert. */
  @FunctionalInterface
  public interface Rows {
    void add(@Nullable Object... values);
  }

  private static final int BATCH = 2000;

  private Database(Path file, SQLiteConfig config) {
    this.file = file;
    config.setGetGeneratedKeys(false);
    try {
      this.connection = config.createConnection("jdbc:sqlite:" + file.toUri());
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  /** Each change is on the disk before the call that made it returns. */
  public static Database durable(Path file) {
    SQLiteConfig config = new SQLiteConfig();
    config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
    config.enforceForeignKeys(true);
    return new Database(file, config);
  }

  /** For a file that is built anew if its writing breaks off. */
  public static Database disposable(Path file) {
    SQLiteConfig config = new SQLiteConfig();
    config.setJournalMode(SQLiteConfig.JournalMode.OFF);
    config.setCacheSize(-64_000);
    return new Database(file, config);
  }

  public static Database readOnly(Path file) {
    SQLiteConfig config = new SQLiteConfig();
    config.setReadOnly(true);
    return new Database(file, config);
  }

  /** Runs several statements that have no parameters. */
  public synchronized void script(String sql) {
    try (Statement statement = connection.createStatement()) {
      statement.executeUpdate(sql);
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  /** Returns the number of rows that changed. */
  public synchronized int update(String sql, @Nullable Object... values) {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      return bind(statement, values).executeUpdate();
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  /** Runs one statement for each row that {@code source} adds, in one transaction. */
  public synchronized void insert(String sql, Consumer<Rows> source) {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      AtomicLong count = new AtomicLong();
      atomically(
          () -> {
            source.accept(values -> add(statement, values, count.incrementAndGet() % BATCH == 0));
            flush(statement);
          });
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  private void add(PreparedStatement statement, @Nullable Object[] values, boolean full) {
    try {
      bind(statement, values).addBatch();
    } catch (SQLException e) {
      throw failure(e);
    }
    if (full) {
      flush(statement);
    }
  }

  private void flush(PreparedStatement statement) {
    try {
      statement.executeBatch();
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  public <T> List<T> list(String sql, Mapping<T> mapping, @Nullable Object... values) {
    List<T> all = new ArrayList<>();
    each(sql, mapping, all::add, values);
    return all;
  }

  public <T> Optional<T> first(String sql, Mapping<T> mapping, @Nullable Object... values) {
    return list(sql, mapping, values).stream().findFirst();
  }

  /** The first column of the first row, or 0. */
  public long number(String sql, @Nullable Object... values) {
    return first(sql, row -> row.getLong(1), values).orElse(0L);
  }

  public synchronized <T> void each(
      String sql, Mapping<T> mapping, Consumer<T> action, @Nullable Object... values) {
    try (PreparedStatement statement = connection.prepareStatement(sql);
        ResultSet rows = bind(statement, values).executeQuery()) {
      while (rows.next()) {
        action.accept(mapping.of(rows));
      }
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  /** Keeps all of the work's changes, or none. Calls may nest. */
  public synchronized void atomically(Runnable work) {
    script("SAVEPOINT work");
    try {
      work.run();
    } catch (RuntimeException e) {
      script("ROLLBACK TO work; RELEASE work");
      throw e;
    }
    script("RELEASE work");
  }

  /** Reads a column that was given an {@link Instant}. */
  public static Instant instant(ResultSet row, String column) throws SQLException {
    return Instant.ofEpochMilli(row.getLong(column));
  }

  private static PreparedStatement bind(PreparedStatement statement, @Nullable Object[] values)
      throws SQLException {
    for (int i = 0; i < values.length; i++) {
      Object value = values[i];
      statement.setObject(i + 1, value instanceof Instant time ? time.toEpochMilli() : value);
    }
    return statement;
  }

  private Refusal failure(SQLException cause) {
    return new Refusal(file + ": " + cause.getMessage(), cause);
  }

  @Override
  public synchronized void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw failure(e);
    }
  }
}
