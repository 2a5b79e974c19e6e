package org.mapwright.connectors.browse;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.FileKind;
import org.mapwright.connectors.FileTables;
import org.mapwright.runtime.engine.Layout;
import org.mapwright.runtime.engine.Position;
import org.mapwright.runtime.source.RowBlock;
import org.mapwright.runtime.source.SourceRow;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.source.TableReader;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;

/**
 * A table in a file.
 *
 * @param name of the file without its extension, or of the sheet or the element
 * @param layout what a map has to declare to read it
 * @param separator of delimited text with several columns, whether or not a map has to declare it
 */
public record FoundTable(
    String name,
    Path path,
    @Nullable String sheet,
    @Nullable String encoding,
    Layout layout,
    List<FoundColumn> columns,
    @Nullable String separator) {

  /** Rows with a cell for each column, in pieces that any thread can parse. */
  public TableReader reader() {
    List<TableFile.Wanted> wanted =
        columns.stream()
            .map(
                column ->
                    new TableFile.Wanted(
                        column.name(), kind(column), Format.STANDARD, column.position()))
            .toList();
    return new FileTables().open(new TableFile(path, encoding, sheet, wanted, layout));
  }

  /** A stored number is an amount, which has no leading zeros. */
  private static Kind kind(FoundColumn column) {
    return column.position().storage() == Position.Storage.TEXT ? Kind.TEXT : Kind.DECIMAL;
  }

  /** The rows, read as they are asked for. Closing the stream closes the file. */
  public Stream<FoundRow> rows() {
    TableReader reader = reader();
    FileKind kind = FileKind.of(path);
    boolean typed = kind != FileKind.TEXT && kind != FileKind.XML;
    return Stream.iterate(reader.next(), Objects::nonNull, piece -> reader.next())
        .flatMap(piece -> parse(piece, typed, reader.lines()).stream())
        .onClose(reader::close);
  }

  private List<FoundRow> parse(TableReader.Piece piece, boolean typed, IntUnaryOperator lines) {
    RowBlock block = new RowBlock(1024);
    piece.parseInto(block);
    List<FoundRow> rows = new ArrayList<>();
    for (SourceRow row = new SourceRow().over(block.bytes()); row.advance(); ) {
      int line = lines.applyAsInt(row.number());
      if (row.isReadable()) {
        @Nullable String[] cells = new String[columns.size()];
        Arrays.setAll(cells, row::text);
        String kinds = typed ? requireNonNull(row.text(cells.length)) : "";
        rows.add(new FoundRow(line, Arrays.asList(cells), kinds, null, null));
      } else {
        rows.add(new FoundRow(line, List.of(), "", row.text(0), row.text(1)));
      }
    }
    return rows;
  }
}
