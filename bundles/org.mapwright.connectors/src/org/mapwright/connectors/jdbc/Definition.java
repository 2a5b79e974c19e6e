package org.mapwright.connectors.jdbc;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.value.DataType;

/**
 * The statements that create the table for a structure.
 *
 * @param columns the name of each field's column, in quotes
 */
record Definition(Dialect dialect, Structure structure, TableName table, List<String> columns) {
  /** {@code tables} gives the table of a structure, by its number, if it has one yet. */
  List<String> create(IntFunction<Optional<TableOutlet>> tables) {
    List<String> parts = new ArrayList<>();
    for (int field = 0; field < columns.size(); field++) {
      DataType type = structure.field(field).type();
      parts.add(
          columns.get(field)
              + " "
              + dialect.type(type, isIndexed(field))
              + (type.isOptional() ? "" : " NOT NULL"));
    }
    List<String> indexes = new ArrayList<>();
    for (Structure.Constraint constraint : structure.constraints()) {
      if (constraint.demand() != Structure.Demand.REFERENCE) {
        addUnique(constraint, parts, indexes);
      }
    }
    if (!dialect.linksAfterLoading()) {
      parts.addAll(foreignKeys(tables));
    }
    indexes.add(0, "CREATE TABLE " + dialect.quote(table) + " (" + String.join(", ", parts) + ")");
    return indexes;
  }

  private boolean isIndexed(int field) {
    return structure.constraints().stream().anyMatch(it -> it.fields().contains(field));
  }

  private void addUnique(
      Structure.Constraint constraint, List<String> parts, List<String> indexes) {
    boolean key = constraint.demand() == Structure.Demand.KEY;
    List<Integer> optional =
        constraint.fields().stream().filter(it -> structure.field(it).type().isOptional()).toList();
    if (key || optional.isEmpty() || dialect.nullsAreDistinct()) {
      parts.add(
          (key && optional.isEmpty() ? "PRIMARY KEY " : "UNIQUE ") + list(constraint.fields()));
    } else {
      indexes.add(
          "CREATE UNIQUE INDEX %s ON %s %s WHERE %s"
              .formatted(
                  dialect.quote("unique_" + (indexes.size() + 1)),
                  dialect.quote(table),
                  list(constraint.fields()),
                  optional.stream()
                      .map(it -> columns.get(it) + " IS NOT NULL")
                      .collect(Collectors.joining(" AND "))));
    }
  }

  /** The statements that add the foreign keys which {@link #create} has left out. */
  List<String> link(IntFunction<Optional<TableOutlet>> tables) {
    String manner = dialect.defers() ? " DEFERRABLE" : "";
    return foreignKeys(tables).stream()
        .map(key -> "ALTER TABLE " + dialect.quote(table) + " ADD " + key + manner)
        .toList();
  }

  private List<String> foreignKeys(IntFunction<Optional<TableOutlet>> tables) {
    return structure.constraints().stream()
        .filter(constraint -> constraint.demand() == Structure.Demand.REFERENCE)
        .flatMap(it -> tables.apply(it.referenced()).map(to -> foreignKey(it, to)).stream())
        .toList();
  }

  private String foreignKey(Structure.Constraint constraint, TableOutlet to) {
    List<TableColumn> key =
        IntStream.of(Outlet.keyOf(to.structure())).mapToObj(to.columns()::get).toList();
    return "FOREIGN KEY %s REFERENCES %s (%s)"
        .formatted(list(constraint.fields()), dialect.quote(to.name()), dialect.names(key));
  }

  private String list(List<Integer> fields) {
    return fields.stream().map(columns::get).collect(Collectors.joining(", ", "(", ")"));
  }
}
