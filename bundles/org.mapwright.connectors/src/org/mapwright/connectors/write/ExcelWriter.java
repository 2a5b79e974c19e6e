package org.mapwright.connectors.write;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.report.WorkbookWriter;
import org.mapwright.runtime.engine.FileLayout;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;

/** A workbook with one sheet. */
final class ExcelWriter implements TableWriter {

  private final Path file;
  private final FileLayout layout;
  private final Format[] formats;
  private final OutputStream out;
  private final WorkbookWriter workbook;

  ExcelWriter(Path file, FileLayout layout) throws IOException {
    this.file = file;
    this.layout = layout;
    formats =
        layout.fields().stream()
            .map(field -> Format.of(field.type().kind(), Format.STANDARD))
            .toArray(Format[]::new);
    out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 16);
    workbook = new WorkbookWriter(out, Deflater.BEST_SPEED);
    workbook.sheet(layout.table(), layout.names());
  }

  @Override
  public long mostRows() {
    return WorkbookWriter.MOST_ROWS;
  }

  @Override
  public @Nullable Failure objection(int field, String cell) {
    long most = WorkbookWriter.LONGEST_TEXT;
    return cell.length() > most
        ? new Failure(
            Fault.TOO_WIDE, layout.fields().get(field).name(), cell, (long) cell.length(), most)
        : null;
  }

  @Override
  public void write(@Nullable String[] cells) throws IOException {
    List<@Nullable Object> values = new ArrayList<>(cells.length);
    for (int field = 0; field < cells.length; field++) {
      String cell = cells[field];
      boolean typed = layout.fields().get(field).type().kind() != Kind.TEXT;
      values.add(cell != null && typed ? formats[field].read(cell) : cell);
    }
    workbook.row(values);
  }

  @Override
  public void finish() throws IOException {
    workbook.close();
    out.close();
    CreationTime.remove(file);
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
