package org.mapwright.discovery.ddl;

import java.sql.DatabaseMetaData;
import java.sql.JDBCType;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.jdbc.DatabaseSession;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.Inventory;
import org.mapwright.discovery.inventory.Notice;
import org.mapwright.discovery.inventory.Origin;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;

/** Asks a database for what its script would say. */
public final class LiveDatabase {
  private static final String SYSTEM_SCHEMAS =
      "(?i)information_schema|pg_.*|sys|sys(ibm\\w*|cat|stat|tools|public|proc|fun)";
  private static final Map<String, Dialect> DIALECTS =
      Map.of(
          "sqlserver", Dialect.SQL_SERVER,
          "postgresql", Dialect.POSTGRES,
          "mysql", Dialect.MYSQL,
          "mariadb", Dialect.MYSQL,
          "oracle", Dialect.ORACLE,
          "db2", Dialect.DB2);

  /** SQL Server's driver does not report comments. */
  private static final String DESCRIPTIONS =
      """
      SELECT OBJECT_SCHEMA_NAME(p.major_id), OBJECT_NAME(p.major_id), c.name, CAST(p.value AS nvarchar(4000))
      FROM sys.extended_properties p
      LEFT JOIN sys.columns c ON c.object_id = p.major_id AND c.column_id = p.minor_id
      WHERE p.class = 1 AND LOWER(p.name) = 'ms_description'
      """;

  /** Says whether a table is wanted. */
  public interface Choice {
    boolean takes(Origin.InDatabase table, boolean isView);
  }

  private interface RowAction {
    void take(ResultSet row) throws SQLException;
  }

  private final DatabaseSession session;
  private final DatabaseMetaData metadata;
  private final Dialect dialect;
  private final boolean hasSchemas;
  private final @Nullable String catalog;
  private final Drafts drafts = new Drafts();

  private LiveDatabase(DatabaseSession session) throws SQLException {
    this.session = session;
    metadata = session.connection().getMetaData();
    dialect = DIALECTS.getOrDefault(session.scheme(), Dialect.STANDARD);
    hasSchemas = metadata.supportsSchemasInDataManipulation();
    catalog = session.connection().getCatalog();
  }

  /** The tables of the declared schema, or else of all but the system's. */
  public static Inventory read(DatabaseSession session, Choice choice) {
    try {
      return new LiveDatabase(session).inventory(choice);
    } catch (SQLException e) {
      throw session.refusal("cannot list the tables", e);
    }
  }

  private static void each(ResultSet rows, RowAction action) throws SQLException {
    try (rows) {
      while (rows.next()) {
        action.take(rows);
      }
    }
  }

  private List<String> path(ResultSet row, String prefix) throws SQLException {
    return List.of(
        hasSchemas ? Objects.toString(row.getString(prefix + "_SCHEM"), "") : "",
        row.getString(prefix + "_NAME"));
  }

  private Inventory inventory(Choice choice) throws SQLException {
    // Every Oracle database has dozens of schemas of its own.
    String only =
        session.schema() == null && dialect == Dialect.ORACLE
            ? session.connection().getSchema()
            : session.schema();
    List<Draft> tables = new ArrayList<>();
    each(
        metadata.getTables(catalog, null, "%", null),
        row -> {
          Draft table = new Draft(path(row, "TABLE"), "database " + session.name());
          String type = String.valueOf(row.getString("TABLE_TYPE"));
          table.comment = Objects.toString(row.getString("REMARKS"), "");
          boolean inScope =
              only == null || !hasSchemas
                  ? !table.schema().matches(SYSTEM_SCHEMAS)
                  : table.schema().equalsIgnoreCase(only);
          if (inScope
              && type.matches("((BASE|PARTITIONED|FOREIGN) )?TABLE|(MATERIALIZED )?VIEW")
              && choice.takes(
                  new Origin.InDatabase(table.schema(), table.name()), type.endsWith("VIEW"))) {
            tables.add(table);
          }
        });
    tables.forEach(this::describe);
    if (dialect == Dialect.SQL_SERVER) {
      descriptions();
    }
    return drafts.inventory();
  }

  private void describe(Draft table) {
    String schema = hasSchemas ? table.schema() : null;
    try {
      // The names are patterns here, in which an underscore matches more than itself.
      each(
          metadata.getColumns(catalog, schema, table.name().replace('\\', '_'), "%"),
          row -> {
            if (path(row, "TABLE").equals(table.path)) {
              table.columns.add(column(row));
            }
          });
      Map<Integer, String> key = new TreeMap<>();
      each(
          metadata.getPrimaryKeys(catalog, schema, table.name()),
          row -> key.put(row.getInt("KEY_SEQ"), row.getString("COLUMN_NAME")));
      table.key = List.copyOf(key.values());
      links(table, schema);
      uniques(table, schema);
      drafts.add(table);
    } catch (SQLException e) {
      drafts.notice(Notice.gap(table.place + ": table " + table.name() + ": " + session.words(e)));
    }
  }

  /** A type that users have named is taken as the one behind it. */
  private DiscoveredColumn column(ResultSet row) throws SQLException {
    String name = row.getString("COLUMN_NAME");
    int code = row.getInt("DATA_TYPE");
    String type =
        String.valueOf(row.getString("TYPE_NAME"))
            .toLowerCase(Locale.ROOT)
            .replaceAll("\\(.*\\)", "");
    List<Long> sizes = List.of(row.getLong("COLUMN_SIZE"), row.getLong("DECIMAL_DIGITS"));
    boolean optional = row.getInt("NULLABLE") != DatabaseMetaData.columnNoNulls;
    String comment = Objects.toString(row.getString("REMARKS"), "");
    DiscoveredColumn column = SqlTypes.column(name, type, sizes, dialect);
    if (code == Types.DISTINCT) {
      // The driver of PostgreSQL gives a domain's size in the server's own code.
      sizes = dialect == Dialect.POSTGRES ? List.of(0L) : sizes;
      column = DiscoveredColumn.of(name, DataType.TEXT).remarking("declared as " + type);
    }
    if (column.type().kind() == Kind.TEXT && !column.remark().isEmpty()) {
      int base = code == Types.DISTINCT ? row.getInt("SOURCE_DATA_TYPE") : code;
      String standard =
          Stream.of(JDBCType.values())
              .filter(each -> each.getVendorTypeNumber() == base)
              .map(JDBCType::getName)
              .findFirst()
              .orElse("");
      column =
          column.withType(
              SqlTypes.column(name, standard.toLowerCase(Locale.ROOT), sizes, Dialect.STANDARD)
                  .type());
    }
    return column.optional(optional).withComment(comment);
  }

  private void links(Draft table, @Nullable String schema) throws SQLException {
    Map<List<Object>, Draft.Link> links = new LinkedHashMap<>();
    each(
        metadata.getImportedKeys(catalog, schema, table.name()),
        row -> {
          List<String> target = path(row, "PKTABLE");
          String referenced = row.getString("PKCOLUMN_NAME");
          String own = row.getString("FKCOLUMN_NAME");
          boolean owned = row.getInt("DELETE_RULE") == DatabaseMetaData.importedKeyCascade;
          Draft.Link link =
              links.computeIfAbsent(
                  List.of(target, Objects.toString(row.getString("FK_NAME"), "")),
                  name -> new Draft.Link(new ArrayList<>(), target, new ArrayList<>(), owned));
          link.columns().add(own);
          link.referenced().add(referenced);
        });
    table.links.addAll(links.values());
  }

  private void uniques(Draft table, @Nullable String schema) throws SQLException {
    Map<String, List<String>> indexes = new LinkedHashMap<>();
    try {
      each(
          metadata.getIndexInfo(catalog, schema, table.name(), true, true),
          row -> {
            boolean unique = !row.getBoolean("NON_UNIQUE");
            String index = row.getString("INDEX_NAME");
            String column = Objects.toString(row.getString("COLUMN_NAME"), "");
            if (unique && index != null && row.getString("FILTER_CONDITION") == null) {
              indexes.computeIfAbsent(index, name -> new ArrayList<>()).add(column);
            }
          });
    } catch (SQLFeatureNotSupportedException noIndexes) {
      return;
    }
    table.uniques.addAll(indexes.values());
  }

  private void descriptions() throws SQLException {
    Descriptions descriptions = new Descriptions(drafts);
    try (Statement statement = session.connection().createStatement()) {
      each(
          statement.executeQuery(DESCRIPTIONS),
          row ->
              descriptions.describe(
                  List.of("" + row.getString(1), "" + row.getString(2)),
                  row.getString(3),
                  Objects.toString(row.getString(4), "")));
    }
  }
}
