package org.mapwright.discovery.ddl;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mapwright.discovery.ScriptText;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.DistinctNames;
import org.mapwright.discovery.inventory.ForeignKey;
import org.mapwright.discovery.inventory.Inventory;
import org.mapwright.discovery.inventory.Notice;
import org.mapwright.discovery.inventory.Origin;

/** All that the scripts have declared so far. */
final class Drafts {
  private final Set<Draft> tables = new LinkedHashSet<>();
  private final Map<String, List<Draft>> byName = new HashMap<>();
  private final Map<String, DiscoveredColumn> types = new HashMap<>();
  private final List<Notice> notices = new ArrayList<>();

  private static String key(List<String> path) {
    return path.get(path.size() - 1).toLowerCase(Locale.ROOT);
  }

  void notice(Notice notice) {
    notices.add(notice);
  }

  void putType(List<String> path, DiscoveredColumn pattern) {
    types.put(key(path), pattern);
  }

  @Nullable DiscoveredColumn type(List<String> path) {
    return types.get(key(path));
  }

  void add(Draft table) {
    tables.add(table);
    byName.computeIfAbsent(key(table.path), name -> new ArrayList<>()).add(table);
  }

  void remove(Draft table) {
    tables.remove(table);
    named(table.path).remove(table);
  }

  void rename(Draft table, String name) {
    for (Draft other : tables) {
      other.links.replaceAll(
          link ->
              find(link.table(), other.schema()) == table
                  ? new Draft.Link(
                      link.columns(),
                      List.of(table.schema(), name),
                      link.referenced(),
                      link.owned())
                  : link);
    }
    named(table.path).remove(table);
    table.path = List.of(table.schema(), name);
    add(table);
  }

  private List<Draft> named(List<String> path) {
    return byName.getOrDefault(key(path), new ArrayList<>());
  }

  /** The table of just this schema and name, if possible in the same letter case. */
  @Nullable Draft exactly(List<String> path) {
    return named(path).stream()
        .filter(table -> table.schema().equalsIgnoreCase(Draft.schemaOf(path)))
        .min(Comparator.comparing(table -> !table.name().equals(path.get(path.size() - 1))))
        .orElse(null);
  }

  /** A name without a schema is looked for in the home schema first. */
  @Nullable Draft find(List<String> path, String home) {
    String schema = Draft.schemaOf(path);
    Draft exact = exactly(List.of(schema.isEmpty() ? home : schema, path.get(path.size() - 1)));
    return exact != null
        ? exact
        : named(path).stream()
            .filter(table -> schema.isEmpty() || table.schema().isEmpty())
            .findFirst()
            .orElse(null);
  }

  Inventory inventory() {
    Map<Draft, String> names = new LinkedHashMap<>();
    DistinctNames taken = new DistinctNames();
    for (Draft table : tables) {
      boolean shared = named(table.path).size() > 1 && !table.schema().isEmpty();
      if (isLegible(table)) {
        names.put(table, taken.take(shared ? table.schema() + "." + table.name() : table.name()));
      }
    }
    List<DiscoveredTable> found = new ArrayList<>();
    names.forEach((table, name) -> found.add(finish(table, name, names)));
    return new Inventory(found, notices);
  }

  private boolean isLegible(Draft table) {
    String flaw = "";
    if (table.columns.isEmpty()) {
      flaw = "it has no columns";
    } else if (ScriptText.hasMisfit(
        table.name() + table.columns.stream().map(DiscoveredColumn::name).toList())) {
      flaw = "a name has bytes that do not fit the encoding; " + ScriptText.ADVICE;
    }
    if (!flaw.isEmpty()) {
      notice(
          Notice.gap(
              table.place
                  + ": table "
                  + table.name().replace(ScriptText.MISFIT, '?')
                  + ": "
                  + flaw));
    }
    return flaw.isEmpty();
  }

  private DiscoveredTable finish(Draft table, String name, Map<Draft, String> names) {
    List<String> key = table.spelled(table.key);
    List<DiscoveredColumn> columns = new ArrayList<>();
    for (DiscoveredColumn column : table.columns) {
      boolean legible = !legible(table, column.allowed().toString()).isEmpty();
      columns.add(
          column
              .optional(column.type().isOptional() && !key.contains(column.name()))
              .withComment(legible(table, column.comment()))
              .withAllowed(legible ? column.allowed() : List.of()));
    }
    return new DiscoveredTable(
        name,
        legible(table, table.comment),
        columns,
        key,
        table.uniques.stream()
            .map(table::spelled)
            .filter(unique -> !unique.isEmpty() && !Set.copyOf(unique).equals(Set.copyOf(key)))
            .distinct()
            .toList(),
        table.links.stream()
            .map(link -> foreignKey(table, link, names))
            .filter(to -> !to.columns().isEmpty())
            .distinct()
            .toList(),
        new Origin.InDatabase(table.schema(), table.name()));
  }

  private String legible(Draft table, String text) {
    if (!ScriptText.hasMisfit(text)) {
      return text;
    }
    Notice notice =
        Notice.note(
            table.place
                + ": a comment or value of table "
                + table.name()
                + " is left out, as it has bytes that do not fit the encoding; "
                + ScriptText.ADVICE);
    if (!notices.contains(notice)) {
      notice(notice);
    }
    return "";
  }

  private ForeignKey foreignKey(Draft table, Draft.Link link, Map<Draft, String> names) {
    List<String> own = table.spelled(link.columns());
    Draft target = find(link.table(), table.schema());
    String name = names.get(target);
    if (target == null || name == null) {
      return new ForeignKey(own, String.join(".", link.table()), link.referenced(), link.owned());
    }
    return new ForeignKey(
        own,
        name,
        target.spelled(link.referenced().isEmpty() ? target.key : link.referenced()),
        link.owned());
  }
}
