package org.mapwright.discovery.text;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.ForeignKey;
import org.mapwright.discovery.inventory.Origin;
import org.mapwright.language.Words;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;

/**
 * Writes tables as the structures of a Target Map. A constraint that a map cannot hold becomes a
 * comment.
 */
public final class StructureText {
  private static final int MOST_ALLOWED = 2000;

  private final Map<String, DiscoveredTable> tables = new HashMap<>();
  private final Map<String, String> names;

  /**
   * @param all the tables that the map will have, which references may name
   */
  public StructureText(List<DiscoveredTable> all) {
    all.forEach(table -> tables.put(table.name(), table));
    names = MapNames.ofTables(all);
  }

  /** One {@code structure}, not indented. */
  public String structure(DiscoveredTable table) {
    return block(table).toString();
  }

  String name(DiscoveredTable table) {
    return MapNames.spelled(table.name(), names);
  }

  DiscoveredTable target(ForeignKey reference) {
    return requireNonNull(tables.get(reference.table()));
  }

  /** The key in the order of the columns, which is the one that a structure gives it. */
  static List<String> key(DiscoveredTable table) {
    return table.columns().stream()
        .map(DiscoveredColumn::name)
        .filter(table.key()::contains)
        .toList();
  }

  /**
   * The references that a map can hold, each with its columns in the order of the other table's
   * key.
   */
  List<ForeignKey> references(DiscoveredTable table) {
    return table.foreignKeys().stream()
        .filter(reference -> obstacle(table, reference).isEmpty())
        .map(this::inKeyOrder)
        .distinct()
        .toList();
  }

  private ForeignKey inKeyOrder(ForeignKey reference) {
    List<String> key = key(target(reference));
    List<String> own =
        key.stream()
            .map(part -> reference.columns().get(reference.referenced().indexOf(part)))
            .toList();
    return new ForeignKey(own, reference.table(), key, reference.owned());
  }

  private String obstacle(DiscoveredTable table, ForeignKey reference) {
    DiscoveredTable target = tables.get(reference.table());
    if (target == null) {
      return "which is not in this map";
    }
    if (reference.columns().size() != target.key().size()
        || reference.referenced().size() != target.key().size()
        || !reference.referenced().containsAll(target.key())) {
      return "but not to its key";
    }
    return kinds(table, reference.columns()).equals(kinds(target, reference.referenced()))
        ? ""
        : "whose key has another type";
  }

  private static List<Kind> kinds(DiscoveredTable table, List<String> columns) {
    return columns.stream().map(name -> table.column(name).orElseThrow().type().kind()).toList();
  }

  Block block(DiscoveredTable table) {
    Map<String, String> columns = MapNames.ofColumns(table);
    List<ForeignKey> references = new ArrayList<>(references(table));
    boolean listsValues =
        table.columns().stream().mapToInt(column -> column.allowed().size()).sum() <= MOST_ALLOWED;
    Block body = new Block();
    for (DiscoveredColumn column : table.columns()) {
      String values = listsValues ? allowed(column) : "";
      Optional<ForeignKey> own =
          references.stream()
              .filter(reference -> reference.columns().equals(List.of(column.name())))
              .findFirst();
      own.ifPresent(references::remove);
      body.documentation(
          column.comment(),
          Block.sentence(column.remark()),
          calledInSource(column.name(), columns),
          values.isEmpty() && !column.allowed().isEmpty()
              ? "One of " + String.join(", ", column.allowed())
              : "");
      body.line(
          role(table, column)
              + MapNames.spelled(column.name(), columns)
              + ": "
              + column.type()
              + clauses(table, column, columns, values, own.map(it -> name(target(it)))));
    }
    uniques(table, columns, body);
    for (ForeignKey reference : references) {
      body.line(
          "foreign key ("
              + MapNames.spelled(reference.columns(), columns)
              + ") references "
              + name(target(reference)));
    }
    for (ForeignKey reference : table.foreignKeys()) {
      String obstacle = obstacle(table, reference);
      if (!obstacle.isEmpty()) {
        body.comment("Not checked: " + TableText.describe(reference) + ", " + obstacle + ".");
      }
    }
    return new Block()
        .documentation(table.comment(), calledInSource(table.name(), names))
        .braces("structure " + name(table) + element(table), body);
  }

  private static String clauses(
      DiscoveredTable table,
      DiscoveredColumn column,
      Map<String, String> names,
      String values,
      Optional<String> referenced) {
    if (element(table).isEmpty()) {
      return values + referenced.map(name -> " references " + name).orElse("");
    }
    if (column.position().endsWith("#\"")) {
      return referenced.map(name -> " within " + name).orElse(" numbered");
    }
    boolean renamed =
        column.position().isEmpty() && !column.name().equals(names.get(column.name()));
    return values
        + (renamed ? " path " + Words.quote(column.name()) : "")
        + (column.position().isEmpty() ? "" : " " + column.position());
  }

  /** Where a table of an XSD stands in its documents. The one at the top also names the schema. */
  private static String element(DiscoveredTable table) {
    if (!(table.origin() instanceof Origin.InFile file) || file.schema() == null) {
      return "";
    }
    return " "
        + file.layout()
        + (table.foreignKeys().isEmpty()
            ? " schema " + Words.quote(String.valueOf(file.schema().getFileName()))
            : "");
  }

  static String calledInSource(String name, Map<String, String> names) {
    return names.getOrDefault(name, name).equals(name)
        ? ""
        : "Its real name is " + Words.quote(name);
  }

  private static String role(DiscoveredTable table, DiscoveredColumn column) {
    if (table.key().contains(column.name())) {
      return "key ";
    }
    return table.uniques().contains(List.of(column.name())) ? "unique " : "";
  }

  /**
   * Most databases compare no row that has a null in such a set. A map does, and would refuse too
   * much.
   */
  private static void uniques(DiscoveredTable table, Map<String, String> columns, Block body) {
    for (List<String> unique : table.uniques()) {
      String constraint = "unique (" + MapNames.spelled(unique, columns) + ")";
      if (unique.size() > 1
          && unique.stream()
              .anyMatch(name -> table.column(name).orElseThrow().type().isOptional())) {
        body.comment(
            "Not checked: " + constraint + ", which may not hold where one of them is null.");
      } else if (unique.size() > 1 || table.key().containsAll(unique)) {
        body.line(constraint);
      }
    }
  }

  /** Empty if one of the values is none of the column's type. */
  private static String allowed(DiscoveredColumn column) {
    Format format = Format.of(column.type().kind(), Format.STANDARD);
    Set<String> literals = new LinkedHashSet<>();
    try {
      for (String text : column.allowed()) {
        Object value =
            column.type().fit(column.type().kind() == Kind.TEXT ? text : format.read(text));
        literals.add(value instanceof String word ? Words.quote(word) : Values.literal(value));
      }
    } catch (Failure e) {
      return "";
    }
    return literals.isEmpty() || literals.contains("null")
        ? ""
        : " in (" + String.join(", ", literals) + ")";
  }
}
