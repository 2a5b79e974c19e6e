package org.mapwright.connectors.jdbc;

import com.microsoft.sqlserver.jdbc.SQLServerDriver;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.duckdb.DuckDBDriver;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Refusal;

/** Finds the driver for a URL: one that ships, or one of the jars in the driver folders. */
final class Drivers {
  /**
   * Drivers log a URL that they cannot read, with its password. A logger lives while it is held.
   */
  private static final List<Logger> SILENCED =
      Stream.of("org.postgresql", "com.microsoft.sqlserver").map(Logger::getLogger).toList();

  /** A driver with a native library can be loaded only once. */
  private static final Map<List<Path>, ClassLoader> LOADERS = new ConcurrentHashMap<>();

  private Drivers() {}

  /** The word after {@code jdbc:}, such as {@code postgresql}. */
  static String scheme(String url) {
    if (!url.matches("(?s)jdbc:[\\w-]+:.*")) {
      throw new Refusal(
          "the URL is no JDBC URL; write one such as jdbc:postgresql://host:5432/database");
    }
    return url.split(":", 3)[1];
  }

  static Driver find(String url, @Nullable Path project) throws SQLException {
    SILENCED.forEach(logger -> logger.setLevel(Level.OFF));
    return switch (scheme(url)) {
      case "postgresql" -> new org.postgresql.Driver();
      case "sqlserver" -> new SQLServerDriver();
      case "duckdb" -> new DuckDBDriver();
      default -> droppedIn(url, folders(project));
    };
  }

  private static List<Path> folders(@Nullable Path project) {
    String named = System.getenv("MAPWRIGHT_DRIVERS");
    Path shared =
        named == null
            ? Path.of(System.getProperty("user.home"), ".mapwright", "drivers")
            : Path.of(named);
    return project == null ? List.of(shared) : List.of(project.resolve("drivers"), shared);
  }

  private static Driver droppedIn(String url, List<Path> folders) throws SQLException {
    List<Path> jars = folders.stream().filter(Files::isDirectory).flatMap(Drivers::jars).toList();
    try {
      for (Driver driver :
          ServiceLoader.load(Driver.class, LOADERS.computeIfAbsent(jars, Drivers::loader))) {
        if (driver.acceptsURL(url)) {
          return driver;
        }
      }
    } catch (ServiceConfigurationError | LinkageError e) {
      throw new Refusal("a driver among " + jars + " cannot be loaded: " + e, e);
    }
    throw new Refusal(
        "there is no driver for jdbc:"
            + scheme(url)
            + "; put its jar into "
            + folders.stream().map(Path::toString).collect(Collectors.joining(" or ")));
  }

  private static Stream<Path> jars(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".jar")).sorted().toList().stream();
    } catch (IOException e) {
      throw Refusal.of("cannot read " + folder, e);
    }
  }

  private static ClassLoader loader(List<Path> jars) {
    URL[] urls = new URL[jars.size()];
    try {
      for (int i = 0; i < urls.length; i++) {
        urls[i] = jars.get(i).toUri().toURL();
      }
    } catch (IOException e) {
      throw Refusal.of("cannot read " + jars, e);
    }
    return new URLClassLoader(urls, ClassLoader.getPlatformClassLoader());
  }
}
