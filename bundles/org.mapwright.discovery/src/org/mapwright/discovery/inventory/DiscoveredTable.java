package org.mapwright.discovery.inventory;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A table, under the names that its source has for it, whether or not a map allows them.
 *
 * @param comment empty if there is none
 * @param key the names of the primary key's columns; empty if there is none
 * @param uniques the other sets of columns that no two rows share
 */
public record DiscoveredTable(
    String name,
    String comment,
    List<DiscoveredColumn> columns,
    List<String> key,
    List<List<String>> uniques,
    List<ForeignKey> foreignKeys,
    Origin origin) {

  /** A table with no comment, key or reference. */
  public static DiscoveredTable of(String name, List<DiscoveredColumn> columns, Origin origin) {
    return new DiscoveredTable(name, "", columns, List.of(), List.of(), List.of(), origin);
  }

  /** The column with exactly this name. */
  public Optional<DiscoveredColumn> column(String columnName) {
    return columns.stream().filter(column -> column.name().equals(columnName)).findFirst();
  }

  public DiscoveredTable withColumns(List<DiscoveredColumn> newColumns) {
    return new DiscoveredTable(name, comment, newColumns, key, uniques, foreignKeys, origin);
  }

  public DiscoveredTable withKeys(List<String> newKey, List<ForeignKey> newForeignKeys) {
    return new DiscoveredTable(name, comment, columns, newKey, uniques, newForeignKeys, origin);
  }

  /** Changes this table's name, and the names of those that it refers to. */
  public DiscoveredTable renamed(UnaryOperator<String> rename) {
    List<ForeignKey> renamed =
        foreignKeys.stream()
            .map(
                to ->
                    new ForeignKey(
                        to.columns(), rename.apply(to.table()), to.referenced(), to.owned()))
            .toList();
    return new DiscoveredTable(rename.apply(name), comment, columns, key, uniques, renamed, origin);
  }
}
