package org.mapwright.connectors.jdbc;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.value.Refusal;

/**
 * How a structure's fields become the arguments of a procedure: by name, never by position.
 *
 * @param call the statement, with a question mark for each of the parameters
 * @param fields the field that gives each of the parameters its value
 */
record Signature(
    TableName procedure, String call, List<Parameter> parameters, List<Integer> fields) {
  static Signature of(Dialect dialect, Catalog catalog, Structure structure, String written)
      throws SQLException {
    TableName procedure = catalog.procedure(catalog.parse(written));
    List<Parameter> taken =
        catalog.parameters(procedure).stream().filter(Parameter::taken).toList();
    List<String> names = taken.stream().map(Parameter::name).toList();
    Map<Integer, Integer> fields = new TreeMap<>();
    for (int field = 0; field < structure.width(); field++) {
      String name = structure.field(field).name();
      int parameter = position(name, names);
      if (parameter < 0 || fields.put(parameter, field) != null) {
        throw new Refusal(
            "%s has no parameter for the field %s; its parameters are %s"
                .formatted(procedure, name, names.isEmpty() ? "none" : String.join(", ", names)));
      }
    }
    List<Parameter> given = fields.keySet().stream().map(taken::get).toList();
    return new Signature(
        procedure, dialect.call(procedure, given, catalog), given, List.copyOf(fields.values()));
  }

  /** Parameters often have a prefix, to tell them from the columns of the same name. */
  private static int position(String field, List<String> parameters) {
    return Stream.of("", "@", "p_", "@p_", "_", "in_")
        .flatMap(prefix -> parameters.stream().filter((prefix + field)::equalsIgnoreCase))
        .mapToInt(parameters::indexOf)
        .findFirst()
        .orElse(-1);
  }
}
