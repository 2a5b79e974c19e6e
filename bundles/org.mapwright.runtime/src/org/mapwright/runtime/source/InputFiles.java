package org.mapwright.runtime.source;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Spelling;
import org.mapwright.runtime.value.Values;

/**
 * Finds and opens the files that maps name.
 *
 * @param folder the input folder; null in a test, which reads no input
 * @param projects the project's folder, and those that it takes Target Maps from
 */
public record InputFiles(@Nullable Path folder, List<Path> projects, TableFiles tables) {
  /** A file of the input folder. Empty in a test. */
  public Optional<Path> input(String name) {
    return folder == null ? Optional.empty() : Optional.of(existing(folder, name));
  }

  Path inProject(String name) {
    return existing(
        projects.stream()
            .filter(project -> Files.exists(project.resolve(name)))
            .findFirst()
            .orElse(projects.get(0)),
        name);
  }

  /** Another letter case is the same file, as it is on the machine that many extracts come from. */
  private static Path existing(Path base, String name) {
    Path path = base.resolve(name);
    if (Files.exists(path)) {
      return path;
    }
    Path parent = path.toAbsolutePath().getParent();
    String wanted = String.valueOf(path.getFileName());
    List<String> present;
    try (Stream<Path> entries = Files.list(requireNonNull(parent))) {
      present = entries.map(entry -> String.valueOf(entry.getFileName())).sorted().toList();
    } catch (IOException e) {
      throw Refusal.of("cannot read " + path, e);
    }
    List<String> alike = present.stream().filter(wanted::equalsIgnoreCase).toList();
    if (alike.size() == 1) {
      return path.resolveSibling(alike.get(0));
    }
    throw new Refusal(path + ": no such file" + Spelling.hint(wanted, present));
  }

  public TableReader open(
      Path path, @Nullable String sheet, @Nullable String encoding, List<Column> columns) {
    return tables.open(new TableFile(path, encoding, sheet, wanted(columns)));
  }

  public static List<TableFile.Wanted> wanted(List<Column> columns) {
    return columns.stream()
        .map(column -> new TableFile.Wanted(column.name(), column.type().kind(), column.pattern()))
        .toList();
  }

  /** Reads a file of which every row must be readable. */
  public void eachRow(
      Path path,
      @Nullable String sheet,
      @Nullable String encoding,
      List<Column> columns,
      Consumer<SourceRow> action) {
    eachRow(path.toString(), open(path, sheet, encoding, columns), action);
  }

  /** The same for any table, which is closed at the end. */
  static void eachRow(String path, TableReader reader, Consumer<SourceRow> action) {
    RowBlock block = new RowBlock(1024);
    SourceRow row = new SourceRow();
    try (reader) {
      for (TableReader.Piece piece = reader.next(); piece != null; piece = reader.next()) {
        block.clear();
        piece.parseInto(block);
        row.over(block.bytes());
        while (row.advance()) {
          if (!row.isReadable()) {
            throw new Refusal(
                path + ":" + row.number() + ": " + row.text(0) + ": " + Values.brief(row.text(1)));
          }
          action.accept(row);
        }
      }
    }
  }
}
