package org.mapwright.discovery.inventory;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The tables of one file, folder or database.
 *
 * @param tables in the order in which they were found, with distinct names
 */
public record Inventory(List<DiscoveredTable> tables, List<Notice> notices) {
  public Inventory {
    tables = List.copyOf(tables);
    notices = List.copyOf(notices);
  }

  /** The tables of all, in order. A name that is taken gets a number. */
  public static Inventory join(List<Inventory> parts) {
    DistinctNames taken = new DistinctNames();
    List<DiscoveredTable> tables = new ArrayList<>();
    for (Inventory part : parts) {
      Map<String, String> names = new HashMap<>();
      part.tables.forEach(table -> names.put(table.name(), taken.take(table.name())));
      part.tables.forEach(
          table -> tables.add(table.renamed(name -> names.getOrDefault(name, name))));
    }
    return new Inventory(tables, parts.stream().flatMap(part -> part.notices.stream()).toList());
  }

  public Optional<DiscoveredTable> table(String name) {
    return tables.stream().filter(table -> table.name().equalsIgnoreCase(name)).findFirst();
  }

  /** Whether no table and no row had to be left out. */
  public boolean isComplete() {
    return notices.stream().noneMatch(Notice::isGap);
  }
}
