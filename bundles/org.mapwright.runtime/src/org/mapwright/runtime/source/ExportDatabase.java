package org.mapwright.runtime.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Database;
import org.mapwright.runtime.engine.ExportEngine;
import org.mapwright.runtime.value.Refusal;

/** Does the work on sets: views and joins. It reads the staged tables where they lie. */
public interface ExportDatabase extends AutoCloseable {
  /** Opens a database that keeps to these limits, and spills into this folder. */
  @FunctionalInterface
  interface Factory {
    ExportDatabase open(int threads, long memory, Path folder);
  }

  /** Connects to the server that a job has chosen. The project holds its password file, if any. */
  @FunctionalInterface
  interface Server {
    ExportDatabase open(Database database, Path project);
  }

  /** Rows of a relation. */
  interface Cursor extends AutoCloseable {
    boolean next();

    /** The value of an integer column; 0 for null. */
    int number(int column);

    @Nullable String text(int column);

    @Override
    void close();
  }

  /**
   * Runs a map's scripts on its tables, which fills its views. Parameters are in the standard
   * spelling.
   */
  void setUp(ExportEngine map, List<StagedRows> tables, Map<String, @Nullable String> parameters);

  /** Streams a relation in the order of its first columns. Any thread. */
  Cursor read(String schema, String relation, int orderedColumns);

  /** The same, to its end. */
  default void readAll(
      String schema, String relation, int orderedColumns, Consumer<Cursor> eachRow) {
    try (Cursor cursor = read(schema, relation, orderedColumns)) {
      while (cursor.next()) {
        eachRow.accept(cursor);
      }
    }
  }

  /**
   * The texts of a map's scripts in one dialect, by their paths, in the order in which they run.
   */
  static Map<String, String> scripts(ExportEngine map, String dialect) {
    Map<String, String> scripts = new LinkedHashMap<>();
    for (String path :
        map.scripts().stream().filter(it -> it.startsWith("sql/" + dialect + "/")).toList()) {
      try (InputStream in = requireNonNull(map.getClass().getResourceAsStream("/" + path), path)) {
        scripts.put(path, new String(in.readAllBytes(), UTF_8));
      } catch (IOException e) {
        throw Refusal.of("cannot read " + path, e);
      }
    }
    return scripts;
  }

  @Override
  void close();
}
