package org.mapwright.discovery.profile;

import java.util.List;
import org.mapwright.discovery.inventory.DiscoveredTable;

/**
 * What a table holds.
 *
 * @param table with the types that were inferred
 * @param rows those that could be read
 * @param keys the sets of columns that tell all rows apart, the likeliest first
 */
public record TableProfile(
    DiscoveredTable table,
    long rows,
    long unreadable,
    List<ColumnProfile> columns,
    List<List<String>> keys) {

  TableProfile hiding(long fewest) {
    List<ColumnProfile> hidden = columns.stream().map(column -> column.hiding(fewest)).toList();
    return new TableProfile(
        table.withColumns(hidden.stream().map(ColumnProfile::column).toList()),
        rows,
        unreadable,
        hidden,
        keys);
  }
}
