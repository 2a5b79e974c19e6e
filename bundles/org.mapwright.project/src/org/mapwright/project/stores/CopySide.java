package org.mapwright.project.stores;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.Origin;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.model.Named;
import org.mapwright.model.RowSource;
import org.mapwright.model.Store;
import org.mapwright.model.Structure;
import org.mapwright.model.Table;
import org.mapwright.model.TypedValue;
import org.mapwright.runtime.value.Refusal;

/**
 * The source or the destination of a job's copies: a store, with what it declares and really has.
 */
final class CopySide {
  final Store store;
  final Scan scan;
  final WholeMap map;

  /**
   * One of its tables.
   *
   * @param declared null if the store does not declare it, so that it was scanned just now
   */
  record Known(DiscoveredTable table, @Nullable RowSource declared) {
    boolean isInferred() {
      return declared == null && Discovered.isInferred(table);
    }
  }

  CopySide(Store store, Path project) {
    this.store = store;
    scan = Scan.of(store, project);
    map = Analysis.of(store).maps().of(store.getMap() == null ? store : store.getMap());
  }

  boolean isDatabase() {
    return store.getDatabase() != null;
  }

  private List<RowSource> declarations() {
    return map.all(RowSource.class).stream()
        .filter(it -> it instanceof Structure || (it instanceof Table table && scan.holds(table)))
        .toList();
  }

  /** A destination may not be there yet. */
  boolean exists() {
    return !(scan instanceof FileScan files) || files.exists();
  }

  /** Its declared tables or, if it declares none, those that it has. */
  List<Known> all(long rows) {
    if (!declarations().isEmpty()) {
      return declarations().stream().map(CopySide::known).toList();
    }
    return scan
        .others(
            List.of(),
            List.of(),
            why -> {
              throw new Refusal(why);
            })
        .stream()
        .map(table -> new Known(scan.find(table.name(), rows).orElse(table), null))
        .toList();
  }

  Optional<Known> find(String name, long rows) {
    return declarations().stream()
        .filter(it -> it.getName().equalsIgnoreCase(name))
        .findFirst()
        .map(CopySide::known)
        .or(
            () ->
                exists() ? scan.find(name, rows).map(it -> new Known(it, null)) : Optional.empty());
  }

  private static Known known(RowSource declared) {
    List<DiscoveredColumn> columns =
        Models.only(TypedValue.class, declared.eContents()).stream()
            .map(
                it ->
                    DiscoveredColumn.of(it.getName(), DeclaredTypes.data(it))
                        .withComment(Models.documentation(it)))
            .toList();
    String real =
        declared instanceof Table table && table.getDatabase() != null
            ? table.getFile()
            : declared.getName();
    List<String> key =
        declared instanceof Structure structure
            ? Models.keys(structure).stream().map(Named::getName).toList()
            : List.of();
    return new Known(
        DiscoveredTable.of(declared.getName(), columns, new Origin.InDatabase("", real))
            .withKeys(key, List.of()),
        declared);
  }

  /** The names of a table's columns that are not to be used. */
  static List<String> excluded(Known table) {
    return table.declared() instanceof Table declared
        ? declared.getColumns().stream()
            .filter(it -> it.getExcluded() != null)
            .map(Named::getName)
            .toList()
        : List.of();
  }
}
