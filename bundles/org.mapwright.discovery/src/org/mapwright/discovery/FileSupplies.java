package org.mapwright.discovery;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.mapwright.connectors.FileKind;
import org.mapwright.connectors.browse.FoundColumn;
import org.mapwright.connectors.browse.FoundTable;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.DistinctNames;
import org.mapwright.discovery.inventory.ForeignKey;
import org.mapwright.discovery.inventory.Origin;
import org.mapwright.discovery.profile.RowSupply;
import org.mapwright.runtime.source.FileNames;

/** Takes the tables that the readers find in data files as tables to scan. */
public final class FileSupplies {
  private FileSupplies() {}

  /**
   * Sheets of several workbooks often have one name, such as Sheet1. Those are named for their
   * file.
   */
  public static List<RowSupply> of(List<FoundTable> tables) {
    Map<String, Long> uses =
        tables.stream().collect(Collectors.groupingBy(FoundTable::name, Collectors.counting()));
    DistinctNames taken = new DistinctNames();
    Map<FoundTable, String> names = new LinkedHashMap<>();
    for (FoundTable table : tables) {
      String file = FileNames.stem(String.valueOf(table.path().getFileName()));
      boolean shared = uses.getOrDefault(table.name(), 0L) > 1 && !file.equals(table.name());
      names.computeIfAbsent(
          table, first -> taken.take(shared ? file + "_" + table.name() : table.name()));
    }
    return names.keySet().stream().map(table -> of(table, names)).toList();
  }

  /** The column that numbers a table's own elements, or that which numbers those above them. */
  private static List<String> numbering(FoundTable table, String path) {
    return table.columns().stream()
        .filter(column -> String.valueOf(column.position().path()).matches(path))
        .map(FoundColumn::name)
        .limit(1)
        .toList();
  }

  /** The elements of XML and JSON belong to the nearest above them that make a table. */
  private static List<ForeignKey> owner(FoundTable part, Map<FoundTable, String> names) {
    List<String> columns = numbering(part, "(\\.\\./)+#");
    String path = String.valueOf(part.layout().path());
    return names.keySet().stream()
        .filter(
            other -> !columns.isEmpty() && !other.equals(part) && other.path().equals(part.path()))
        .filter(other -> path.startsWith((other.layout().path() + "/").replace("//", "/")))
        .max(Comparator.comparingInt(other -> String.valueOf(other.layout().path()).length()))
        .map(
            other ->
                new ForeignKey(
                    columns, requireNonNull(names.get(other)), numbering(other, "#"), true))
        .stream()
        .toList();
  }

  private static RowSupply of(FoundTable found, Map<FoundTable, String> names) {
    FileKind kind = FileKind.of(found.path());
    List<DiscoveredColumn> columns =
        found.columns().stream()
            .map(
                column ->
                    DiscoveredColumn.of(
                            column.name(),
                            Objects.requireNonNullElse(column.type(), RowSupply.UNDECLARED))
                        .withPosition(Clauses.of(column.position())))
            .toList();
    Origin origin =
        new Origin.InFile(
            found.path().toAbsolutePath(),
            found.sheet(),
            found.encoding(),
            Clauses.of(found.layout()));
    return new RowSupply(
        DiscoveredTable.of(requireNonNull(names.get(found)), columns, origin)
            .withKeys(numbering(found, "#"), owner(found, names)),
        place(found),
        cells(found, kind),
        found::reader);
  }

  /** The file, and the sheet if it has several. */
  public static String place(FoundTable table) {
    return table.path() + (table.sheet() == null ? "" : "[" + table.sheet() + "]");
  }

  /** Where a comma parts the cells, it is not the decimal mark. */
  private static RowSupply.Cells cells(FoundTable found, FileKind kind) {
    if (kind == FileKind.TEXT) {
      return ",".equals(found.separator())
          ? RowSupply.Cells.DECIMAL_POINT
          : RowSupply.Cells.ANY_TEXT;
    }
    return kind == FileKind.XML ? RowSupply.Cells.DECIMAL_POINT : RowSupply.Cells.TYPED;
  }
}
