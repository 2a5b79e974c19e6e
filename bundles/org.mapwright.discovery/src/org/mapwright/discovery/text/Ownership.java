package org.mapwright.discovery.text;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.ForeignKey;

/**
 * Decides from the foreign keys which tables are parts of which, and which references are
 * relationships.
 */
final class Ownership {
  private static final int DEEPEST = 8;

  private final List<DiscoveredTable> tables;

  private final Map<String, ForeignKey> owners = new HashMap<>();
  private final Map<String, Set<String>> needs = new HashMap<>();

  Ownership(List<DiscoveredTable> tables, StructureText structures) {
    this.tables = tables;

    Set<String> shared = new HashSet<>();
    Map<String, ForeignKey> wanted = new LinkedHashMap<>();
    for (DiscoveredTable table : tables) {
      List<ForeignKey> references = structures.references(table);
      references.stream()
          .filter(reference -> strength(table, reference) > 0)
          .min(Comparator.comparingInt(reference -> -strength(table, reference)))
          .ifPresent(owner -> wanted.put(table.name(), owner));
      references.stream()
          .filter(reference -> !reference.equals(wanted.get(table.name())))
          .forEach(reference -> shared.add(reference.table()));
    }
    // A relationship leads to a root, so a table that others refer to stays one.
    wanted.forEach(
        (table, owner) -> {
          List<String> above = lineage(owner.table());
          if (!shared.contains(table) && !above.contains(table) && above.size() < DEEPEST) {
            owners.put(table, owner);
          }
        });
  }

  /** How much a reference says that the table is a part of the other; 0 if not at all. */
  private static int strength(DiscoveredTable table, ForeignKey reference) {
    if (reference.table().equals(table.name())
        || reference.columns().stream()
            .anyMatch(name -> table.column(name).orElseThrow().type().isOptional())) {
      return 0;
    }
    String own = letters(table.name());
    String other = letters(reference.table()).replaceAll("(header|hdr|head|master|ies|y|s)$", "");
    boolean identifies = table.key().containsAll(reference.columns());
    boolean leads = identifies && reference.columns().contains(table.key().get(0));
    boolean namedAfter = other.length() > 2 && own.startsWith(other);
    return (namedAfter ? 3 : 0)
        + (identifies ? 3 : 0)
        + (leads ? 1 : 0)
        + (reference.owned() ? 2 : 0);
  }

  private static String letters(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{Nd}]", "");
  }

  /** The table, its owner, and so on up to the root. */
  List<String> lineage(String table) {
    List<String> lineage = new ArrayList<>(List.of(table));
    for (ForeignKey owner = owners.get(table); owner != null; owner = owners.get(owner.table())) {
      lineage.add(owner.table());
    }
    return lineage;
  }

  List<DiscoveredTable> tables() {
    return tables;
  }

  /** Null for a root. */
  @Nullable ForeignKey owner(DiscoveredTable table) {
    return owners.get(table.name());
  }

  List<DiscoveredTable> parts(DiscoveredTable table) {
    return tables.stream()
        .filter(
            part ->
                Optional.ofNullable(owner(part))
                    .filter(owner -> owner.table().equals(table.name()))
                    .isPresent())
        .toList();
  }

  /**
   * Takes a reference as a relationship, unless two types would then need each other. One within a
   * type is left to the structure too, because rows that refer to each other are valid there.
   */
  boolean relate(DiscoveredTable table, ForeignKey reference) {
    List<String> lineage = lineage(table.name());
    String root = lineage.get(lineage.size() - 1);
    if (owners.containsKey(reference.table()) || reaches(reference.table(), root)) {
      return false;
    }
    needs.computeIfAbsent(root, name -> new HashSet<>()).add(reference.table());
    return true;
  }

  private boolean reaches(String from, String to) {
    Set<String> seen = new HashSet<>(Set.of(from));
    Deque<String> open = new ArrayDeque<>(seen);
    while (!open.isEmpty()) {
      needs.getOrDefault(open.pop(), Set.of()).stream().filter(seen::add).forEach(open::push);
    }
    return seen.contains(to);
  }
}
