package org.mapwright.project.stores;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.FileKind;
import org.mapwright.connectors.browse.DataFiles;
import org.mapwright.discovery.Discovery;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.Origin;
import org.mapwright.discovery.text.TableText;
import org.mapwright.language.analysis.Matchings;
import org.mapwright.language.analysis.Models;
import org.mapwright.matching.Alignment;
import org.mapwright.model.Table;
import org.mapwright.model.TextLiteral;
import org.mapwright.model.ValueSet;
import org.mapwright.runtime.report.RunFolder;
import org.mapwright.runtime.source.FileNames;
import org.mapwright.runtime.source.FileSearch;
import org.mapwright.runtime.value.Refusal;

/** The tables of a folder, a workbook or another file. */
final class FileScan implements Scan {
  private final Path given;
  private final Path path;
  private final Map<List<Object>, List<DiscoveredTable>> read = new HashMap<>();

  FileScan(Path project, Path given) {
    this.given = given;
    this.path = project.resolve(given).toAbsolutePath().normalize();
  }

  @Override
  public String place() {
    return given.toString();
  }

  boolean exists() {
    return Files.exists(path);
  }

  boolean isFolder() {
    return Files.isDirectory(path)
        || (!exists() && !FileNames.isData(String.valueOf(path.getFileName())));
  }

  /** The folder from which tables name their files, as a job names it. */
  String input() {
    return isFolder() ? place() : Objects.toString(given.getParent(), ".");
  }

  private Path folder() {
    return isFolder() ? path : requireNonNull(path.getParent());
  }

  private List<Path> files() {
    if (!exists()) {
      throw new Refusal(place() + ": no such file or folder");
    }
    return isFolder() ? DataFiles.files(path) : List.of(path);
  }

  @Override
  public boolean holds(Table table) {
    return table.getDatabase() == null && (isFolder() || filesOf(table).contains(path));
  }

  @Override
  public boolean canCompare(Table table) {
    return !table.isFixed()
        && !table.isHeadless()
        && table.getDescriptors() == null
        && table.getPath() == null
        && table.getRange() == null
        && table.getMarker() == null
        && table.getControls().isEmpty()
        && table.getColumns().stream().allMatch(column -> column.getAt() == null);
  }

  private List<Path> filesOf(Table table) {
    if (table.getFile() == null || table.getFile().isEmpty()) {
      return files().stream()
          .filter(file -> FileSearch.isCalled(String.valueOf(file.getFileName()), table.getName()))
          .toList();
    }
    return Stream.concat(Stream.of(table.getFile()), table.getMoreFiles().stream())
        .flatMap(name -> named(name).stream())
        .toList();
  }

  private List<Path> named(String name) {
    return Files.isDirectory(folder().resolve(name.substring(0, name.lastIndexOf('/') + 1)))
        ? FileSearch.fitting(folder(), name).stream().map(Path::normalize).toList()
        : List.of();
  }

  private static String stem(Path file) {
    return FileNames.stem(String.valueOf(file.getFileName()));
  }

  /** Of several files the last, which is the newest where names carry dates. */
  @Override
  public Optional<DiscoveredTable> find(Table table) {
    files();
    List<String> names =
        table.getColumns().stream().map(Matchings::label).map(Alignment::key).toList();
    return filesOf(table).stream().reduce((earlier, later) -> later).stream()
        .flatMap(file -> tables(file, table.getEncoding(), Discovered.SAMPLED_ROWS).stream())
        .filter(real -> table.getSheet() == null || table.getSheet().equalsIgnoreCase(sheet(real)))
        .max(
            Comparator.comparingLong(
                real ->
                    real.columns().stream()
                        .filter(it -> names.contains(Alignment.key(it.name())))
                        .count()));
  }

  private static @Nullable String sheet(DiscoveredTable table) {
    return table.origin() instanceof Origin.InFile file ? file.sheet() : null;
  }

  @Override
  public Optional<DiscoveredTable> find(String name, long rows) {
    List<Path> named = files().stream().filter(file -> stem(file).equalsIgnoreCase(name)).toList();
    if (named.size() > 1) {
      throw new Refusal(
          place()
              + " has several files for "
              + name
              + ": "
              + named.stream().map(Path::getFileName).toList());
    }
    List<Path> searched =
        named.isEmpty()
            ? files().stream().filter(it -> FileKind.of(it) == FileKind.WORKBOOK).toList()
            : named;
    List<DiscoveredTable> tables =
        searched.stream().flatMap(file -> tables(file, null, rows).stream()).toList();
    return tables.stream()
        .filter(
            table ->
                table.name().equalsIgnoreCase(name) || (!named.isEmpty() && tables.size() == 1))
        .findFirst();
  }

  @Override
  public List<DiscoveredTable> others(
      List<Table> tables, List<ValueSet> sets, Consumer<String> unreadable) {
    if (tables.stream().anyMatch(table -> table.getDescriptors() != null)) {
      // Its descriptors say which files it reads, and they may read any.
      return List.of();
    }
    Set<Path> whole = new HashSet<>();
    Set<List<Object>> sheets = new HashSet<>();
    for (Table table : tables.stream().filter(this::holds).toList()) {
      for (Path file : filesOf(table)) {
        if (table.getSheet() == null) {
          whole.add(file);
        } else {
          sheets.add(List.of(file, Alignment.key(table.getSheet())));
        }
      }
    }
    Models.only(TextLiteral.class, sets.stream().map(ValueSet::getFile).toList())
        .forEach(name -> whole.addAll(named(name.getValue())));
    List<DiscoveredTable> others = new ArrayList<>();
    for (Path file : files().stream().filter(it -> !whole.contains(it) && !isReport(it)).toList()) {
      try {
        tables(file, null, Discovered.SAMPLED_ROWS).stream()
            .filter(
                real ->
                    !sheets.contains(
                        List.of(file, Alignment.key(Objects.toString(sheet(real), "")))))
            .forEach(others::add);
      } catch (Refusal e) {
        unreadable.accept(String.valueOf(e.getMessage()));
      }
    }
    return others;
  }

  /** A store may be the output of a run, which leaves its reports beside the tables. */
  private static boolean isReport(Path file) {
    return Files.exists(file.resolveSibling(".mapwright"))
        && (RunFolder.REPORTS.contains(stem(file)) || file.endsWith(RunFolder.MANIFEST));
  }

  private List<DiscoveredTable> tables(Path file, @Nullable String encoding, long rows) {
    return read.computeIfAbsent(
        List.of(file, Objects.toString(encoding, ""), rows),
        key -> new Discovery(List.of(file.toString()), encoding, List.of()).columns(rows).tables());
  }

  @Override
  public TableText writer(List<DiscoveredTable> tables) {
    return new TableText(tables, folder(), null);
  }
}
