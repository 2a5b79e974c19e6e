package org.mapwright.connectors;

import org.mapwright.connectors.duckdb.DuckDb;
import org.mapwright.runtime.director.Connectors;

/** What a run uses unless told otherwise: files on disk, and embedded DuckDB. */
public final class StandardConnectors {
  private StandardConnectors() {}

  public static Connectors create() {
    return new Connectors(new FileTables(), DuckDb::new);
  }
}
