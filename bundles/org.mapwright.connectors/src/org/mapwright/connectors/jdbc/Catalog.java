package org.mapwright.connectors.jdbc;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.header.Header;
import org.mapwright.runtime.source.TableFile.Wanted;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Spelling;

/** Finds tables and procedures by the names that a map gives, in any letter case. */
final class Catalog {
  private final Dialect dialect;
  private final DatabaseMetaData metadata;
  private final boolean hasSchemas;
  private final @Nullable String catalog;
  private final String defaultSchema;
  private final List<TableName> tables = new ArrayList<>();

  /** Reads one row of a listing. */
  @FunctionalInterface
  private interface Reading<T> {
    @Nullable T from(ResultSet row) throws SQLException;
  }

  /** A foreign key to a table. */
  record Link(TableName to, List<String> columns, boolean deferrable) {}

  Catalog(Dialect dialect) throws SQLException {
    Connection connection = dialect.connection();
    this.dialect = dialect;
    metadata = connection.getMetaData();
    hasSchemas = metadata.supportsSchemasInDataManipulation();
    catalog = hasSchemas ? connection.getCatalog() : null;
    String declared = dialect.session().schema();
    defaultSchema =
        declared != null
            ? declared
            : Objects.toString(hasSchemas ? connection.getSchema() : connection.getCatalog(), "");
    tables.addAll(
        list(
            metadata.getTables(catalog, null, "%", null),
            row ->
                String.valueOf(row.getString("TABLE_TYPE")).matches(".*(TABLE|VIEW|SYNONYM|ALIAS)")
                    ? name(row, "TABLE_")
                    : null));
  }

  private static <T> List<T> list(ResultSet rows, Reading<T> reading) throws SQLException {
    try (rows) {
      List<T> all = new ArrayList<>();
      while (rows.next()) {
        Optional.ofNullable(reading.from(rows)).ifPresent(all::add);
      }
      return all;
    }
  }

  private TableName name(ResultSet row, String prefix) throws SQLException {
    return new TableName(
        Objects.toString(row.getString(prefix + (hasSchemas ? "SCHEM" : "CAT")), ""),
        row.getString(prefix + "NAME"));
  }

  private @Nullable String catalogOf(TableName name) {
    return hasSchemas || name.schema().isEmpty() ? catalog : name.schema();
  }

  private @Nullable String schemaOf(TableName name) {
    return hasSchemas ? name.schema() : null;
  }

  TableName parse(String written) {
    return TableName.parse(written, defaultSchema);
  }

  Optional<TableName> findTable(TableName wanted) {
    return find(wanted, tables);
  }

  TableName table(TableName wanted) {
    return findTable(wanted).orElseThrow(() -> missing("table", wanted, tables));
  }

  /** The name that a new table gets, as the database would spell it if it stood without quotes. */
  TableName add(TableName wanted) throws SQLException {
    TableName name = new TableName(schema(wanted), folded(wanted.name()));
    tables.add(name);
    return name;
  }

  /** The schema that a new table is to be in, which must be there. */
  String schema(TableName wanted) throws SQLException {
    if (!hasSchemas) {
      return wanted.schema();
    }
    TableName schema = new TableName("", wanted.schema());
    List<TableName> all =
        list(metadata.getSchemas(), row -> new TableName("", row.getString("TABLE_SCHEM")));
    return find(schema, all).orElseThrow(() -> missing("schema", schema, all)).name();
  }

  String folded(String name) throws SQLException {
    if (!name.matches("\\w+")) {
      return name;
    }
    return metadata.storesLowerCaseIdentifiers()
        ? name.toLowerCase(Locale.ROOT)
        : metadata.storesUpperCaseIdentifiers() ? name.toUpperCase(Locale.ROOT) : name;
  }

  private static Optional<TableName> find(TableName wanted, List<TableName> names) {
    List<TableName> alike =
        names.stream()
            .filter(name -> name.toString().equalsIgnoreCase(wanted.toString()))
            .distinct()
            .toList();
    if (alike.size() > 1 && !alike.contains(wanted)) {
      throw new Refusal(wanted + " could be any of " + alike + "; write it as the database does");
    }
    return alike.contains(wanted) ? Optional.of(wanted) : alike.stream().findFirst();
  }

  private static Refusal missing(String what, TableName wanted, List<TableName> names) {
    Optional<TableName> near =
        Spelling.nearest(
                wanted.name(),
                names.stream()
                    .filter(it -> !it.schema().matches("(?i)pg_.*|sys|information_schema"))
                    .map(TableName::name)
                    .toList())
            .flatMap(
                name ->
                    names.stream()
                        .filter(it -> it.name().equals(name))
                        .min(Comparator.comparing(it -> !it.schema().equals(wanted.schema()))));
    return new Refusal(
        "there is no "
            + what
            + " "
            + wanted
            + near.map(it -> "; did you mean " + it + "?").orElse(""));
  }

  /** A query tells the types behind domains and synonyms, which the listing does not. */
  List<TableColumn> columns(TableName table) throws SQLException {
    try (Statement statement = dialect.connection().createStatement();
        ResultSet none =
            statement.executeQuery("SELECT * FROM " + dialect.quote(table) + " WHERE 1 = 0")) {
      ResultSetMetaData shape = none.getMetaData();
      List<TableColumn> columns = new ArrayList<>();
      for (int i = 1; i <= shape.getColumnCount(); i++) {
        columns.add(
            new TableColumn(
                shape.getColumnName(i),
                dialect.hasTypes() ? shape.getColumnType(i) : Types.VARCHAR,
                String.valueOf(shape.getColumnTypeName(i)).toLowerCase(Locale.ROOT),
                shape.getPrecision(i),
                shape.getScale(i),
                shape.isNullable(i) != ResultSetMetaData.columnNoNulls,
                shape.isAutoIncrement(i)));
      }
      return columns;
    }
  }

  /**
   * The columns that take no null and have no default. Ask outside a transaction: SQL Server's
   * driver first tries a procedure that may not be there.
   */
  List<String> required(TableName table) throws SQLException {
    return list(
        metadata.getColumns(catalogOf(table), schemaOf(table), table.name(), "%"),
        row -> name(row, "TABLE_").equals(table) ? ifRequired(row) : null);
  }

  private static @Nullable String ifRequired(ResultSet column) throws SQLException {
    String name = column.getString("COLUMN_NAME");
    return column.getInt("NULLABLE") == DatabaseMetaData.columnNoNulls
            && column.getString("COLUMN_DEF") == null
        ? name
        : null;
  }

  /** The one place where the names of a map meet those of a table. */
  static List<TableColumn> pick(TableName table, List<TableColumn> columns, List<Wanted> wanted) {
    Header header = new Header(0, columns.stream().map(TableColumn::name).toList());
    return IntStream.of(
            header.positions(
                table.toString(), wanted, columns.stream().map(TableColumn::type).toList()))
        .mapToObj(at -> at == Header.ABSENT ? TableColumn.ABSENT : columns.get(at))
        .toList();
  }

  List<String> primaryKey(TableName table) throws SQLException {
    return list(
            metadata.getPrimaryKeys(catalogOf(table), schemaOf(table), table.name()),
            row -> Map.entry(row.getString("COLUMN_NAME"), row.getInt("KEY_SEQ")))
        .stream()
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  List<Link> links(TableName table) throws SQLException {
    Map<String, Link> links = new LinkedHashMap<>();
    try (ResultSet row =
        metadata.getImportedKeys(catalogOf(table), schemaOf(table), table.name())) {
      while (row.next()) {
        TableName to = name(row, "PKTABLE_");
        String column = row.getString("FKCOLUMN_NAME");
        String key = to + " " + row.getString("FK_NAME");
        boolean deferrable =
            row.getInt("DEFERRABILITY") != DatabaseMetaData.importedKeyNotDeferrable;
        links
            .computeIfAbsent(key, it -> new Link(to, new ArrayList<>(), deferrable))
            .columns()
            .add(column);
      }
    }
    return List.copyOf(links.values());
  }

  /** The procedures, or with {@code functions} the functions. */
  List<TableName> routines(boolean functions) throws SQLException {
    return functions
        ? list(metadata.getFunctions(catalog, null, "%"), row -> routine(row, "FUNCTION_"))
        : list(metadata.getProcedures(catalog, null, "%"), row -> routine(row, "PROCEDURE_"));
  }

  /** SQL Server appends a number to the name. */
  private TableName routine(ResultSet row, String prefix) throws SQLException {
    TableName listed = name(row, prefix);
    return new TableName(listed.schema(), listed.name().replaceFirst(";\\d+$", ""));
  }

  TableName procedure(TableName wanted) throws SQLException {
    List<TableName> all = new ArrayList<>(routines(false));
    if (dialect.callsFunctions()) {
      all.addAll(routines(true));
    }
    TableName found = find(wanted, all).orElseThrow(() -> missing("procedure", wanted, all));
    if (Collections.frequency(all, found) > 1) {
      throw new Refusal(
          "there are several procedures " + found + "; deliver to one that has a name of its own");
    }
    return found;
  }

  List<Parameter> parameters(TableName procedure) throws SQLException {
    return list(
        metadata.getProcedureColumns(
            catalogOf(procedure), schemaOf(procedure), procedure.name(), "%"),
        row -> {
          TableName owner = routine(row, "PROCEDURE_");
          String name = row.getString("COLUMN_NAME");
          int mode = row.getInt("COLUMN_TYPE");
          boolean result =
              mode == DatabaseMetaData.procedureColumnReturn
                  || mode == DatabaseMetaData.procedureColumnResult;
          return result || !owner.equals(procedure)
              ? null
              : new Parameter(
                  name,
                  row.getInt("DATA_TYPE"),
                  row.getInt("PRECISION"),
                  row.getObject("SCALE") instanceof Number scale
                      ? scale.intValue()
                      : Parameter.ANY_SCALE,
                  mode != DatabaseMetaData.procedureColumnOut);
        });
  }
}
