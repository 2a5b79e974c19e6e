package org.mapwright.tests.connectors;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.FileTables;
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
    }
    List<Found> rows = new ArrayList<>();
    for (SourceRow row = new SourceRow().over(block.bytes()); row.advance(); ) {
      List<@Nullable String> cells = new ArrayList<>();
      for (int i = 0; i < (row.isReadable() ? width : 2); i++) {
        cells.add(row.text(i));
      }
      rows.add(new Found(row.number(), row.isReadable(), cells));
    }
    return rows;
  }

  static void assertRefused(String words, Runnable reading) {
    String message = String.valueOf(assertThrows(Refusal.class, reading::run).getMessage());
    assertTrue(message.contains(words), message);
  }
}
