package org.mapwright.connectors.excel;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.header.Header;
import org.mapwright.runtime.source.RowBlock;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.source.TableReader;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Refusal;

/**
 * A table in a sheet of a workbook. The XML is read in order, and cells are spelled side by side.
 */
public final class SheetReader implements TableReader {
  private static final int PIECE_SIZE = 1 << 20;

  private final TableFile file;
  private final Archive archive;
  private final Sheet sheet;
  private final int[] positions;
  private final List<CellSpelling> spellings;
  private final CellSpelling plain;

  private SheetReader(TableFile file, Archive archive) throws IOException {
    this.file = file;
    this.archive = archive;
    Workbook workbook = Workbook.read(archive);
    sheet = Sheet.choose(file, archive, workbook);
    positions = sheet.header().positions(Sheet.place(file, sheet.name()), file.columns());
    spellings =
        file.columns().stream()
            .map(
                column ->
                    new CellSpelling(
                        column.kind(),
                        Format.of(column.kind(), column.pattern()),
                        workbook.from1904()))
            .toList();
    plain = new CellSpelling(Kind.TEXT, Format.of(Kind.TEXT, Format.STANDARD), workbook.from1904());
  }

  /**
   * Finds the sheet and its header.
   *
   * @param packed whether the file is packed with gzip
   */
  public static TableReader open(TableFile file, boolean packed) throws IOException {
    Archive archive = Archive.open(file.path(), packed);
    try {
      return new SheetReader(file, archive);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(archive);
      throw e;
    }
  }

  @Override
  public @Nullable Piece next() {
    List<Row> rows = new ArrayList<>();
    try {
      for (long end = sheet.rows().size() + PIECE_SIZE; sheet.rows().size() < end; ) {
        Row row = sheet.rows().next();
        if (row == null) {
          break;
        }
        rows.add(row);
      }
    } catch (IOException e) {
      throw Refusal.of("cannot read " + Sheet.place(file, sheet.name()), e);
    }
    return rows.isEmpty() ? null : block -> rows.forEach(row -> add(row, block));
  }

  private void add(Row row, RowBlock block) {
    if (repeatsHeader(row)) {
      block.unreadable(row.number(), Header.REPEATED, original(row));
      return;
    }
    block.beginRow(row.number());
    for (int i = 0; i < positions.length; i++) {
      Cell cell = row.cell(positions[i]);
      if (cell == null) {
        block.absent();
        continue;
      }
      try {
        String text = spellings.get(i).spell(cell);
        block.cell(text.isEmpty() ? null : text);
      } catch (CellSpelling.NoValue e) {
        String place =
            "cell " + cell.address(row.number()) + " (" + file.columns().get(i).name() + ") ";
        block.dropRow();
        block.unreadable(row.number(), place + e.getMessage(), original(row));
        return;
      }
    }
    block.endRow();
  }

  private boolean repeatsHeader(Row row) {
    Header header = sheet.header();
    Cell last = row.cells().get(row.cells().size() - 1);
    return last.column() < header.names().size()
        && last.stored().strip().equalsIgnoreCase(header.names().get(last.column()))
        && header.isRepeatedBy(row.texts(Cell::stored));
  }

  private String original(Row row) {
    return String.join("\t", row.texts(plain::show));
  }

  @Override
  public double progress() {
    return sheet.rows().progress();
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(archive);
  }
}
