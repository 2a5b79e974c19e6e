package org.mapwright.discovery.text;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.DistinctNames;
import org.mapwright.discovery.inventory.ForeignKey;
import org.mapwright.language.Words;

/** Proposes a business object for each structure, which asks for its fields and delivers them. */
final class ObjectText {
  /**
   * An object has an external field and an assignment for each column, and 4,000 members at most.
   */
  private static final int MOST_COLUMNS = 1900;

  private final StructureText structures;
  private final Ownership ownership;
  private final Map<String, String> objects = new HashMap<>();

  ObjectText(StructureText structures, Ownership ownership) {
    this.structures = structures;
    this.ownership = ownership;
    DistinctNames taken = new DistinctNames();
    ownership
        .tables()
        .forEach(
            table ->
                objects.put(table.name(), taken.take(MapNames.capitalised(table.name(), "Item"))));
  }

  List<Block> roots() {
    return ownership.tables().stream()
        .filter(table -> ownership.owner(table) == null)
        .map(table -> object(table, Map.of()))
        .toList();
  }

  /**
   * @param inherited for each column that the parent supplies, how this object reads it
   */
  private Block object(DiscoveredTable table, Map<String, String> inherited) {
    if (table.columns().size() > MOST_COLUMNS) {
      return new Block().comment(table.name() + " has too many fields for one object.");
    }
    ForeignKey owner = ownership.owner(table);
    Map<String, String> fields = MapNames.ofColumns(table);
    Set<String> taken = new HashSet<>(Set.of("parent", "position", "previous"));
    ownership.parts(table).forEach(part -> taken.add(objects.get(part.name())));
    Map<String, String> values = new HashMap<>(inherited);
    Block body = externals(table, owner == null, taken, values);
    Block relationships = new Block();
    for (ForeignKey reference : structures.references(table)) {
      if (!reference.equals(owner)
          && structures.target(reference).columns().size() <= MOST_COLUMNS
          && ownership.relate(table, reference)) {
        relationships.line(relationship(reference, taken, values));
        body.gap();
      }
    }
    Block delivery = new Block();
    table
        .columns()
        .forEach(
            column ->
                delivery.line(
                    MapNames.spelled(column.name(), fields) + " = " + values.get(column.name())));
    body.add(relationships).gap().braces("deliver " + structures.name(table), delivery);
    for (DiscoveredTable part : ownership.parts(table)) {
      body.gap().add(object(part, fromParent(requireNonNull(ownership.owner(part)), values)));
    }
    return new Block()
        .braces(
            (owner == null ? "object " : "child ") + MapNames.spelled(table.name(), objects), body);
  }

  private static Block externals(
      DiscoveredTable table, boolean isRoot, Set<String> taken, Map<String, String> values) {
    Map<String, String> fields = MapNames.ofColumns(table);
    Block body = new Block();
    for (DiscoveredColumn column : table.columns()) {
      if (!values.containsKey(column.name())) {
        String name = free(requireNonNull(fields.get(column.name())), taken);
        values.put(column.name(), name);
        body.documentation(column.comment())
            .line(
                (table.key().contains(column.name()) ? "key " : "")
                    + "external "
                    + name
                    + ": "
                    + column.type());
      }
    }
    if (isRoot && table.key().isEmpty()) {
      body.documentation("Identifies the object, as its structure has no key")
          .line("key external " + free("sourceKey", taken) + ": text");
    }
    return body;
  }

  private String relationship(ForeignKey reference, Set<String> taken, Map<String, String> values) {
    String object = requireNonNull(objects.get(reference.table()));
    return "relationship "
        + free(object.substring(0, 1).toLowerCase(Locale.ROOT) + object.substring(1), taken)
        + " -> "
        + Words.spell(object)
        + reference.columns().stream().map(values::get).collect(Collectors.joining(", ", "(", ")"))
        + " on missing rejects root";
  }

  private static Map<String, String> fromParent(ForeignKey owner, Map<String, String> values) {
    Map<String, String> inherited = new HashMap<>();
    for (int i = 0; i < owner.columns().size(); i++) {
      inherited.put(owner.columns().get(i), "parent." + values.get(owner.referenced().get(i)));
    }
    return inherited;
  }

  private static String free(String wanted, Set<String> taken) {
    String name = wanted;
    for (int number = 2; !taken.add(name); number++) {
      name = MapNames.usable(wanted + "_").replaceAll("_$", "") + number;
    }
    return Words.spell(name);
  }
}
