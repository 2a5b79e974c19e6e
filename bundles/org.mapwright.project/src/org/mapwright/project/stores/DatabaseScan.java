package org.mapwright.project.stores;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.jdbc.DatabaseSession;
import org.mapwright.discovery.Discovery;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.Inventory;
import org.mapwright.discovery.inventory.Notice;
import org.mapwright.discovery.inventory.Origin;
import org.mapwright.discovery.text.TableText;
import org.mapwright.language.analysis.Databases;
import org.mapwright.language.analysis.Models;
import org.mapwright.model.Table;
import org.mapwright.model.TextLiteral;
import org.mapwright.model.ValueSet;

/** The tables of a database. */
final class DatabaseScan implements Scan {
  private final org.mapwright.model.Database database;
  private final Path project;
  private @Nullable Inventory inventory;

  DatabaseScan(org.mapwright.model.Database database, Path project) {
    this.database = database;
    this.project = project;
  }

  private Inventory inventory() {
    if (inventory == null) {
      try (DatabaseSession session = DatabaseSession.open(Databases.of(database), project)) {
        inventory = Discovery.of(session);
      }
    }
    return inventory;
  }

  @Override
  public String place() {
    return "database " + database.getName();
  }

  @Override
  public boolean holds(Table table) {
    // By its name, as a rescan parses a table anew after each edit.
    return table.getDatabase() != null && database.getName().equals(table.getDatabase().getName());
  }

  @Override
  public boolean canCompare(Table table) {
    return true;
  }

  @Override
  public Optional<DiscoveredTable> find(Table table) {
    return find(table.getFile(), 0);
  }

  @Override
  public Optional<DiscoveredTable> find(String name, long rows) {
    return inventory().tables().stream()
        .filter(table -> isCalled(table, name))
        .min(
            Comparator.comparing(
                table -> !name.endsWith(((Origin.InDatabase) table.origin()).table())));
  }

  private static boolean isCalled(DiscoveredTable table, String name) {
    return table.origin() instanceof Origin.InDatabase origin
        && (origin.table().equalsIgnoreCase(name) || origin.qualified().equalsIgnoreCase(name));
  }

  @Override
  public List<DiscoveredTable> others(
      List<Table> tables, List<ValueSet> sets, Consumer<String> unreadable) {
    inventory().notices().stream().filter(Notice::isGap).map(Notice::message).forEach(unreadable);
    List<String> read =
        Stream.concat(
                tables.stream().filter(this::holds).map(Table::getFile),
                Models.only(TextLiteral.class, sets.stream().map(ValueSet::getFile).toList())
                    .stream()
                    .map(TextLiteral::getValue))
            .toList();
    return inventory().tables().stream()
        .filter(table -> read.stream().noneMatch(name -> isCalled(table, name)))
        .toList();
  }

  @Override
  public TableText writer(List<DiscoveredTable> tables) {
    return new TableText(tables, project, database.getName());
  }
}
