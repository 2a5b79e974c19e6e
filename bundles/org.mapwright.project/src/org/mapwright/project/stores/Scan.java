package org.mapwright.project.stores;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.text.TableText;
import org.mapwright.model.Store;
import org.mapwright.model.Table;
import org.mapwright.model.ValueSet;

/** The tables that a store really has, read as they are asked for. */
interface Scan {
  /** The place, in the project's terms. */
  String place();

  /** Whether a declared table belongs to this store. */
  boolean holds(Table table);

  /** Whether its real columns can be told: not where positions or paths find them. */
  boolean canCompare(Table table);

  /** The real table that a declared one reads. */
  Optional<DiscoveredTable> find(Table table);

  /**
   * The table with this name, in any letter case.
   *
   * @param rows of a data file, from which types are inferred
   */
  Optional<DiscoveredTable> find(String name, long rows);

  /**
   * The tables that none of these tables and value sets reads.
   *
   * @param unreadable is told why a table was left out
   */
  List<DiscoveredTable> others(
      List<Table> tables, List<ValueSet> sets, Consumer<String> unreadable);

  /** Writes tables as a map declares them. */
  TableText writer(List<DiscoveredTable> tables);

  /** Of a store that a map declares. */
  static Scan of(Store store, Path project) {
    return store.getPath() == null
        ? new DatabaseScan(store.getDatabase(), project)
        : new FileScan(project, Path.of(store.getPath()));
  }
}
