package org.mapwright.discovery.text;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.ForeignKey;
import org.mapwright.discovery.inventory.Origin;
import org.mapwright.language.Words;
import org.mapwright.runtime.value.Format;

/**
 * Writes tables as those of a Source Map. Their keys and references go into their documentation.
 */
public final class TableText {
  private final Map<String, String> names;
  private final Path input;
  private final @Nullable String database;

  /**
   * @param all the tables that the map will have
   * @param input the folder from which files are named
   * @param database the name of the map's database; null if its tables come as files
   */
  public TableText(List<DiscoveredTable> all, Path input, @Nullable String database) {
    this.names = MapNames.ofTables(all);
    this.input = input.toAbsolutePath().normalize();
    this.database = database;
  }

  /** One {@code table}, not indented. */
  public String table(DiscoveredTable table) {
    return block(table).toString();
  }

  /** One column on one line, as the table would have it, with no comment. */
  public static String column(DiscoveredTable table, DiscoveredColumn column) {
    return column(table, column, MapNames.ofColumns(table));
  }

  private static String column(
      DiscoveredTable table, DiscoveredColumn column, Map<String, String> names) {
    String position = column.position();
    if (position.isEmpty()
        && !column.name().equals(names.get(column.name()))
        && table.origin() instanceof Origin.InFile) {
      position = "path " + Words.quote(column.name());
    }
    return MapNames.spelled(column.name(), names)
        + ": "
        + column.type()
        + format(column.format())
        + (position.isEmpty() ? "" : " " + position);
  }

  private static String format(String pattern) {
    boolean named = pattern.equals(Format.SAP_DATE) || pattern.equals(Format.SAP_NUMBER);
    return pattern.isEmpty() ? "" : " format " + (named ? pattern : Words.quote(pattern));
  }

  Block block(DiscoveredTable table) {
    Map<String, String> columns = MapNames.ofColumns(table);
    Block body = new Block();
    for (DiscoveredColumn column : table.columns()) {
      body.documentation(
          column.comment(),
          Block.sentence(column.remark()),
          StructureText.calledInSource(column.name(), columns),
          column.allowed().isEmpty() ? "" : "One of " + String.join(", ", column.allowed()));
      body.line(column(table, column, columns));
    }
    return new Block()
        .documentation(
            table.comment(),
            table.key().isEmpty() ? "" : "Key: " + String.join(", ", table.key()),
            table.foreignKeys().stream().map(TableText::describe).collect(Collectors.joining("; ")))
        .braces("table " + MapNames.spelled(table.name(), names) + " from " + from(table), body);
  }

  static String describe(ForeignKey reference) {
    return String.join(", ", reference.columns())
        + " refers to "
        + reference.table()
        + (reference.referenced().isEmpty()
            ? ""
            : " (" + String.join(", ", reference.referenced()) + ")");
  }

  private String from(DiscoveredTable table) {
    if (table.origin() instanceof Origin.InFile file) {
      Path path =
          file.path().isAbsolute() ? input.relativize(file.path().normalize()) : file.path();
      String sheet = file.sheet();
      String encoding = file.encoding();
      return Words.quote(path.toString().replace(File.separatorChar, '/'))
          + (sheet == null ? "" : " sheet " + Words.quote(sheet))
          + (encoding == null ? "" : " encoding " + Words.quote(encoding))
          + (file.layout().isEmpty() ? "" : " " + file.layout());
    }
    return database == null
        ? Words.quote(MapNames.ofFile(table.name()) + ".csv")
        : Words.quote(((Origin.InDatabase) table.origin()).qualified())
            + " in "
            + Words.spell(database);
  }
}
