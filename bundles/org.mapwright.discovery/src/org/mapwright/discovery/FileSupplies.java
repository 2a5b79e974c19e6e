package org.mapwright.discovery;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import org.mapwright.connectors.FileKind;
import org.mapwright.connectors.browse.FoundTable;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.Origin;
import org.mapwright.discovery.profile.RowSupply;
import org.mapwright.language.Words;
import org.mapwright.runtime.engine.Layout;
import org.mapwright.runtime.engine.Position;

/** Takes the tables that the readers find in data files as tables to scan. */
public final class FileSupplies {
  private FileSupplies() {}

  public static RowSupply of(FoundTable found, String name) {
    FileKind kind = FileKind.of(found.path());
    List<DiscoveredColumn> columns =
        found.columns().stream()
            .map(
                column ->
                    DiscoveredColumn.of(
                            column.name(),
                            Objects.requireNonNullElse(column.type(), RowSupply.UNDECLARED))
                        .withPosition(clauses(column.position())))
            .toList();
    Origin origin =
        new Origin.InFile(
            found.path().toAbsolutePath(),
            found.sheet(),
            found.encoding(),
            clauses(found.layout()));
    return new RowSupply(
        DiscoveredTable.of(name, columns, origin), place(found), cells(found, kind), found::reader);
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

  private static String clauses(Position position) {
    String path = position.path();
    return path != null
        ? "path " + Words.quote(path)
        : position.at() > 0 ? "at " + position.at() : "";
  }

  private static String clauses(Layout layout) {
    StringJoiner clauses = new StringJoiner(" ");
    Optional.ofNullable(layout.range())
        .ifPresent(range -> clauses.add("range " + Words.quote(range)));
    Optional.ofNullable(layout.path()).ifPresent(path -> clauses.add("path " + Words.quote(path)));
    Optional.ofNullable(layout.separator())
        .ifPresent(sign -> clauses.add("separator " + Words.quote(sign).replace("\t", "\\t")));
    if (layout.has(Layout.Option.HEADLESS)) {
      clauses.add("headless");
    }
    return (layout.skip() > 0 ? clauses.add("skip " + layout.skip()) : clauses).toString();
  }
}
