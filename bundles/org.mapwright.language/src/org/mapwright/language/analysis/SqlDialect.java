package org.mapwright.language.analysis;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.lowering.LoweredJob;
import org.mapwright.runtime.value.Kind;

/** A database that can run views. A file {@code NAME.properties} spells its functions. */
public enum SqlDialect {
  DUCKDB,
  SQLSERVER,
  SPARK;

  private static final Map<SqlDialect, Properties> SPELLINGS = new ConcurrentHashMap<>();

  private Properties load() {
    String file = folder() + ".properties";
    try (InputStream in = requireNonNull(SqlDialect.class.getResourceAsStream(file), file)) {
      Properties loaded = new Properties();
      loaded.load(in);
      return loaded;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Where its scripts are, under {@code sql}. */
  public String folder() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether a job runs this map's views and joins in this database. */
  public boolean isChosenFor(WholeMap map, Analysis analysis) {
    return analysis.maps().jobs().stream()
        .filter(job -> (job.getExportDatabase() == null ? DUCKDB : SQLSERVER) == this)
        .anyMatch(
            job ->
                job.getMappings().isEmpty()
                    ? analysis.maps().sourcesOf(job).contains(map)
                    : LoweredJob.sourceName(job).equals(map.name()));
  }

  /**
   * How it spells a function whose first argument is of this kind; null if it has none that gives
   * the same results. The library itself has DuckDB's spellings.
   */
  public @Nullable String spelling(String function, Kind kind, StandardLibrary library) {
    Properties own = SPELLINGS.computeIfAbsent(this, SqlDialect::load);
    String spelling = own.getProperty(function + "." + kind.word(), own.getProperty(function));
    return spelling == null && this == DUCKDB
        ? requireNonNull(library.functions().get(function), function).getSql()
        : spelling;
  }
}
