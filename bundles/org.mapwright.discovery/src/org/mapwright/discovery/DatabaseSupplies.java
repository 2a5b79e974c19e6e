package org.mapwright.discovery;

import java.util.List;
import org.mapwright.connectors.jdbc.DatabaseSession;
import org.mapwright.connectors.jdbc.JdbcTables;
import org.mapwright.discovery.ddl.LiveDatabase;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.Inventory;
import org.mapwright.discovery.inventory.Origin;
import org.mapwright.discovery.profile.RowSupply;
import org.mapwright.runtime.engine.Database;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;

/** The tables of the database at a URL, and their rows from one snapshot. */
final class DatabaseSupplies {
  private DatabaseSupplies() {}

  /** Views count only where they are asked for by name. */
  static Inventory inventory(String url, TableChoice choice) {
    try (DatabaseSession session = DatabaseSession.open(url)) {
      return LiveDatabase.read(
          session,
          (table, isView) ->
              choice.takes(table.table(), table.qualified()) && !(isView && choice.takesAll()));
    }
  }

  static RowSupply of(String url, DiscoveredTable table, JdbcTables rows) {
    String name = ((Origin.InDatabase) table.origin()).qualified();
    List<TableFile.Wanted> columns =
        table.columns().stream()
            .map(column -> new TableFile.Wanted(column.name(), Kind.TEXT, Format.STANDARD))
            .toList();
    return new RowSupply(
        table,
        name,
        RowSupply.Cells.DECIMAL_POINT,
        () -> rows.open(Database.at(url), name, columns));
  }
}
