package org.mapwright.discovery;

/** The tables of the database at a URL, and their rows from one snapshot. */
final class DatabaseSupplies {
  private DatabaseSupplies() {}

  /** Views count only where they are asked for by name. */
  static Inventory inventory(String url, TableChoice choice) {
    try (DatabaseSession session = DatabaseSession.open(url)) {
      return LiveDatabase.read(session, (table, isView) -> choice.takes(table.table(), table.qualified()) && !(isView && choice.takesAll()));
    }
  }

  static RowSupply of(String url, DiscoveredTable table, JdbcTables rows) {
    String name = ((Origin.InDatabase) table.origin()).qualified();
    List<TableFile.Wanted> columns =
        table.columns().stream().map(column -> new TableFile.Wanted(column.name(), Kind.TEXT, Format.STANDARD)).toList();
    return new RowSupply(table, name, RowSupply.Cells.DECIMAL_POINT, () -> rows.open(Database.at(url), name, columns));
  }
}
