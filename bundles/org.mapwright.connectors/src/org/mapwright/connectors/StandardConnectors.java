package org.mapwright.connectors;

/** What a run uses unless told otherwise: files on disk, and embedded DuckDB. */
public final class StandardConnectors {
  private StandardConnectors() {}

  public static Connectors create() {
    return new Connectors(new FileTables(), DuckDb::new);
  }
}
