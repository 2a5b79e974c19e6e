package org.mapwright.runtime.source;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Does the work on sets: views and joins. It reads the staged tables where they lie. */
public interface ExportDatabase extends AutoCloseable {
  /** Opens a database that keeps to these limits, and spills into this folder. */
  @FunctionalInterface
  interface Factory {
    ExportDatabase open(int threads, long memory, Path folder);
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

  /** Makes a table known to the scripts, by the names of its map and itself. */
  void attach(StagedRows table);

  /** Gives the scripts a parameter, in the standard spelling. */
  void set(String parameter, @Nullable String value);

  void execute(String name, String script);

  /** Streams a relation in the order of its first columns. Any thread. */
  Cursor read(String schema, String relation, int orderedColumns);

  long count(String schema, String relation);

  @Override
  void close();
}
