package org.mapwright.runtime.source;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.descriptor.Descriptor;
import org.mapwright.runtime.descriptor.Descriptors;
import org.mapwright.runtime.drift.Healing;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.engine.Layout;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.engine.Supply;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Values;

/**
 * Finds and opens the files that maps name.
 *
 * @param folder the input folder; null in a test, which reads no input
 * @param projects the project's folder, and those that it takes Target Maps from
 * @param named files that a run gives tables in place of their own, by the tables' names or, where
 *     several maps may have the name, by {@link #keyOf}
 */
public record InputFiles(
    @Nullable Path folder, List<Path> projects, TableFiles tables, Map<String, Path> named) {

  public InputFiles(@Nullable Path folder, List<Path> projects, TableFiles tables) {
    this(folder, projects, tables, Map.of());
  }

  /** The same, but a project's files are first looked for in another folder, if there is one. */
  public InputFiles preferring(@Nullable Path copies) {
    return new InputFiles(
        folder,
        Stream.concat(Stream.ofNullable(copies), projects.stream()).toList(),
        tables,
        named);
  }

  /** A file of the input folder. Empty in a test. */
  public Optional<Path> input(String name) {
    return folder == null ? Optional.empty() : Optional.of(FileSearch.one(folder, name));
  }

  Path inProject(String name) {
    return FileSearch.one(projectWith(name), name);
  }

  private Path projectWith(String name) {
    return projects.stream()
        .filter(project -> Files.exists(project.resolve(name)))
        .findFirst()
        .orElse(projects.get(0));
  }

  public static String keyOf(Source.Table table) {
    return table.place() + " " + table.name();
  }

  /** The files that a run would read for a table now, its descriptors included. */
  public List<Path> paths(Source.Table table) {
    if (table.supply() instanceof Supply.Described supply) {
      return descriptors(table, supply).stream()
          .flatMap(each -> Stream.concat(Stream.of(each.path()), described(each).stream()))
          .toList();
    }
    Path given = named.getOrDefault(table.name(), named.get(keyOf(table)));
    if (given != null) {
      return FileSearch.all(Path.of(""), given.toString().replace(java.io.File.separatorChar, '/'));
    }
    Path base = requireNonNull(folder);
    if (table.supply() instanceof Supply.Matched supply) {
      return List.of(FileSearch.matched(base, table.name(), supply.rivals()));
    }
    return ((Supply.Named) table.supply())
        .names().stream().flatMap(name -> FileSearch.all(base, name).stream()).distinct().toList();
  }

  /** Finds the table's files, and the header of the first. */
  public TableReader open(Source.Table table) {
    return open(table, null);
  }

  /** The same for a table whose header may have drifted. */
  public TableReader open(Source.Table table, @Nullable Healing healing) {
    if (table.supply() instanceof Supply.Described supply) {
      return new ManyFiles(describedParts(table, supply));
    }
    Layout layout =
        table.supply() instanceof Supply.Matched supply
            ? supply.layout()
            : ((Supply.Named) table.supply()).layout();
    List<TableFile.Wanted> wanted = wanted(table.columns(), healing);
    return new ManyFiles(
        paths(table).stream()
            .map(path -> new TableFile(path, table.encoding(), table.sheet(), wanted, layout))
            .map(file -> new ManyFiles.Part(nameOf(file.path()), () -> tables.open(file)))
            .toList());
  }

  private List<Descriptor> descriptors(Source.Table table, Supply.Described supply) {
    Path home = projectWith(supply.folder()).resolve(supply.folder());
    Map<String, DataType> columns = new LinkedHashMap<>();
    table.columns().forEach(column -> columns.put(column.name(), column.type()));
    return Descriptors.load(
        home,
        new Descriptors.Unified(
            table.name(), columns, Set.copyOf(supply.excluded()), supply.formats()));
  }

  private List<Path> described(Descriptor descriptor) {
    Path base = requireNonNull(folder);
    return descriptor.optional()
        ? FileSearch.fitting(base, descriptor.file())
        : FileSearch.all(base, descriptor.file());
  }

  private List<ManyFiles.Part> describedParts(Source.Table table, Supply.Described supply) {
    List<ManyFiles.Part> parts = new ArrayList<>();
    Map<List<Object>, Descriptor> claimed = new HashMap<>();
    for (Descriptor descriptor : descriptors(table, supply)) {
      for (Path path : described(descriptor)) {
        Descriptor other = claimed.put(List.of(path.normalize(), descriptor.section()), descriptor);
        if (other != null) {
          throw new Refusal(
              path + " would be read twice, by " + other.path() + " and by " + descriptor.path());
        }
        parts.add(
            new ManyFiles.Part(
                nameOf(path),
                () ->
                    new DescribedRows(
                        descriptor, tables.open(descriptor.tableFile(path)), table.columns())));
      }
    }
    if (parts.isEmpty()) {
      throw new Refusal(
          folder + " has none of the files that the descriptors of " + table.name() + " name");
    }
    return parts;
  }

  /** From the input folder, so that events do not depend on where that is. */
  String nameOf(Path path) {
    Path base = requireNonNull(folder);
    return (path.startsWith(base) ? base.relativize(path) : path).toString().replace('\\', '/');
  }

  public static List<TableFile.Wanted> wanted(List<Column> columns) {
    return wanted(columns, null);
  }

  public static List<TableFile.Wanted> wanted(List<Column> columns, @Nullable Healing healing) {
    return columns.stream()
        .map(
            column ->
                new TableFile.Wanted(
                    column.name(),
                    column.type().kind(),
                    column.pattern(),
                    column.position(),
                    healing))
        .toList();
  }

  /** Reads a file of which every row must be readable. */
  public void eachRow(
      Path path,
      @Nullable String sheet,
      @Nullable String encoding,
      List<Column> columns,
      Consumer<SourceRow> action) {
    eachRow(
        path.toString(),
        tables.open(new TableFile(path, encoding, sheet, wanted(columns))),
        action);
  }

  /** The same for any table, which is closed at the end. */
  public static void eachRow(String path, TableReader reader, Consumer<SourceRow> action) {
    RowBlock block = new RowBlock(1024);
    SourceRow row = new SourceRow();
    try (reader) {
      for (TableReader.Piece piece = reader.next(); piece != null; piece = reader.next()) {
        block.clear();
        piece.parseInto(block);
        row.over(block.bytes());
        while (row.advance()) {
          if (!row.isReadable()) {
            int line = reader.lines().applyAsInt(row.number());
            throw new Refusal(
                path + ":" + line + ": " + row.text(0) + ": " + Values.brief(row.text(1)));
          }
          action.accept(row);
        }
      }
    }
  }
}
