package org.mapwright.tests.connectors;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.FileTables;
import org.mapwright.language.Finding;
import org.mapwright.language.Workspace;
import org.mapwright.language.analysis.Layouts;
import org.mapwright.model.Table;
import org.mapwright.runtime.source.RowBlock;
import org.mapwright.runtime.source.SourceRow;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.source.TableFile.Wanted;
import org.mapwright.runtime.source.TableReader;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Refusal;

/**
 * A row as a reader gave it.
 *
 * @param cells null where absent; the cause and the original text if the row is unreadable
 */
record Found(int line, boolean readable, List<@Nullable String> cells) {
  static Found row(int line, @Nullable String... cells) {
    return new Found(line, true, Arrays.asList(cells));
  }

  static Found unreadable(int line, String cause, String original) {
    return new Found(line, false, Arrays.asList(cause, original));
  }

  static List<Wanted> texts(String... names) {
    return Stream.of(names).map(name -> new Wanted(name, Kind.TEXT, "")).toList();
  }

  static List<Found> in(Path path, String... names) {
    return in(new TableFile(path, null, null, texts(names)));
  }

  /** Reads a file as a map would, given what follows the table's name there. */
  static List<Found> by(String declaration, Path path) {
    String text = "target map T {} source map S for T { table t " + declaration + " }";
    Workspace workspace = new Workspace(Map.of("t.mw", text));
    assertEquals(List.of(), workspace.check().stream().filter(Finding::error).toList());
    Table table = workspace.analysis().maps().sources().iterator().next().all(Table.class).get(0);
    List<Wanted> columns =
        table.getColumns().stream()
            .filter(column -> column.getExcluded() == null)
            .map(
                column ->
                    new Wanted(
                        column.getName(),
                        Layouts.type(column).kind(),
                        Layouts.pattern(column),
                        Layouts.position(column)))
            .toList();
    return in(
        new TableFile(path, table.getEncoding(), table.getSheet(), columns, Layouts.layout(table)));
  }

  static List<Found> in(TableFile file) {
    return in(new FileTables().open(file), file.columns().size());
  }

  static List<Found> in(TableReader reader, int width) {
    RowBlock block = new RowBlock(16);
    try (reader) {
      for (TableReader.Piece piece = reader.next(); piece != null; piece = reader.next()) {
        piece.parseInto(block);
      }
      assertEquals(1, reader.progress(), 1e-9);
      reader.verification().run();
    }
    List<Found> rows = new ArrayList<>();
    for (SourceRow row = new SourceRow().over(block.bytes()); row.advance(); ) {
      List<@Nullable String> cells = new ArrayList<>();
      for (int i = 0; i < (row.isReadable() ? width : 2); i++) {
        cells.add(row.text(i));
      }
      rows.add(new Found(reader.lines().applyAsInt(row.number()), row.isReadable(), cells));
    }
    return rows;
  }

  static void assertRefused(String words, Runnable reading) {
    String message = String.valueOf(assertThrows(Refusal.class, reading::run).getMessage());
    assertTrue(message.contains(words), message);
  }
}
