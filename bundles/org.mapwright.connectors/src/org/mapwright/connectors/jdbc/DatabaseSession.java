package org.mapwright.connectors.jdbc;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Database;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Secrets;

/**
 * An open connection. Word each {@link SQLException} with {@link #refusal} or {@link #words}: those
 * take out the secrets.
 */
public final class DatabaseSession implements AutoCloseable {
  private final String name;
  private final String scheme;
  private final @Nullable String schema;
  private final Secrets secrets;
  private final Supplier<Connection> connector;
  private Connection connection;

  private DatabaseSession(Database database, @Nullable Path project) {
    name = database.name();
    String url = String.valueOf(read(database.url(), project)).strip();
    String user = read(database.user(), project);
    String password = read(database.password(), project);
    scheme = Drivers.scheme(url);
    schema = read(database.schema(), project);
    secrets = new Secrets(url, password);
    Properties properties = DriverDefaults.of(url);
    if (user != null) {
      properties.setProperty("user", user);
    }
    if (password != null) {
      properties.setProperty("password", password);
    }
    connector = () -> connect(url, properties, project);
    connection = connector.get();
  }

  /**
   * Connects to a declared database.
   *
   * @param project where its files and its {@code drivers} folder are; null outside a project
   * @throws Refusal with the cause, and with no secret
   */
  public static DatabaseSession open(Database database, @Nullable Path project) {
    try {
      return new DatabaseSession(database, project);
    } catch (Refusal e) {
      throw new Refusal("database " + database.name() + ": " + e.getMessage(), e);
    }
  }

  /** Connects to a URL that a user has typed: see {@link Database#at}. */
  public static DatabaseSession open(String url) {
    return open(Database.at(url), null);
  }

  private static @Nullable String read(Database.@Nullable Setting setting, @Nullable Path project) {
    return setting == null ? null : setting.read(project == null ? Path.of("") : project);
  }

  private Connection connect(String url, Properties properties, @Nullable Path project) {
    try {
      Connection opened = Drivers.find(url, project).connect(url, properties);
      if (opened == null) {
        throw new Refusal("its driver does not understand the URL");
      }
      return opened;
    } catch (SQLException | IllegalArgumentException e) {
      throw new Refusal("cannot connect: " + words(e) + DriverDefaults.advice(url, words(e)));
    }
  }

  /** Gives up the connection, with all that is not committed, and opens another. */
  void reconnect() {
    close();
    try {
      connection = connector.get();
    } catch (Refusal e) {
      throw refusal(e);
    }
  }

  /**
   * Goes past all results of a statement, as a driver reports an error only on the way to its place
   * among them. {@code first} is what {@code execute} has returned.
   */
  public static void skipResults(Statement statement, boolean first) throws SQLException {
    for (boolean rows = first; rows || statement.getUpdateCount() >= 0; ) {
      rows = statement.getMoreResults();
    }
  }

  public Connection connection() {
    return connection;
  }

  /** The declared name, or the URL without its password. */
  public String name() {
    return name;
  }

  /** The word after {@code jdbc:}, such as {@code postgresql} or {@code sqlserver}. */
  public String scheme() {
    return scheme;
  }

  /** The declared schema, if any. */
  public @Nullable String schema() {
    return schema;
  }

  /** What the driver says, on one line. */
  public String words(Exception failure) {
    String words = Objects.toString(failure.getMessage(), failure.getClass().getSimpleName());
    if (failure.getCause() instanceof IOException cause
        && cause.getMessage() != null
        && !words.contains(cause.getMessage())) {
      words += " (" + cause.getMessage() + ")";
    }
    return secrets
        .scrub(words)
        .strip()
        .replaceFirst("^ERROR: ", "")
        .replaceAll("\\s*\\R\\s*", "; ");
  }

  /**
   * Words a failed action, such as {@code "cannot read accounts"}. The failure is not passed on as
   * the cause, as {@code --debug} would print it.
   */
  public Refusal refusal(String action, Exception failure) {
    Refusal refusal = new Refusal("database " + name + ": " + action + ": " + words(failure));
    refusal.setStackTrace(failure.getStackTrace());
    return refusal;
  }

  /** Says which database a refusal is about. */
  Refusal refusal(Refusal bare) {
    return new Refusal("database " + name + ": " + bare.getMessage(), bare);
  }

  /** Takes back what is not committed: some drivers would commit it. */
  @Override
  public void close() {
    try (Connection closing = connection) {
      if (!closing.isClosed() && !closing.getAutoCommit()) {
        closing.rollback();
      }
    } catch (SQLException lost) {
      // The server takes back the work of a connection that is gone.
    }
  }
}
