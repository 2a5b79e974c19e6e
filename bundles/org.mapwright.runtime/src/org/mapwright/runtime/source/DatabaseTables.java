package org.mapwright.runtime.source;

import java.util.List;
import org.mapwright.runtime.engine.Database;

/** Opens tables of databases. All those of one database show it as it was at one moment. */
public interface DatabaseTables extends AutoCloseable {
  /**
   * Finds the table and its columns, and reads no row yet. Read one table after the other.
   *
   * @param table {@code name} or {@code schema.name}
   * @throws Refusal if the database cannot be reached, or lacks any of that
   */
  TableReader open(Database database, String table, List<TableFile.Wanted> columns);

  /** Lets go of the databases. */
  @Override
  void close();
}
