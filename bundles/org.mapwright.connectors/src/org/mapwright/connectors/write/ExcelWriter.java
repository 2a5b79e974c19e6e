package org.mapwright.connectors.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.rzymek.opczip.OpcOutputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.report.WorkbookWriter;
import org.mapwright.runtime.engine.FileLayout;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;

/** A workbook with one sheet. */
final class ExcelWriter implements TableWriter {
  private static final String PROPERTIES = "docProps/core.xml";

  private final Path file;
  private final Path draft;
  private final FileLayout layout;
  private final Format[] formats;
  private final OutputStream out;
  private final WorkbookWriter workbook;

  ExcelWriter(Path file, FileLayout layout, Path work) throws IOException {
    this.file = file;
    this.layout = layout;
    formats =
        layout.fields().stream()
            .map(field -> Format.of(field.type().kind(), Format.STANDARD))
            .toArray(Format[]::new);
    draft = Files.createTempFile(work, "draft", ".xlsx");
    out = new BufferedOutputStream(Files.newOutputStream(draft));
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

  /** The library puts the time into each workbook, so the draft is packed anew without that. */
  @Override
  public void finish() throws IOException {
    workbook.close();
    out.close();
    try (ZipFile parts = new ZipFile(draft.toFile());
        OpcOutputStream packed =
            new OpcOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      packed.setLevel(4);
      for (ZipEntry part : parts.stream().toList()) {
        packed.putNextEntry(new ZipEntry(part.getName()));
        try (InputStream content = parts.getInputStream(part)) {
          if (part.getName().equals(PROPERTIES)) {
            String dated = new String(content.readAllBytes(), UTF_8);
            packed.write(
                dated.replaceAll("<dcterms:created.*</dcterms:created>", "").getBytes(UTF_8));
          } else {
            content.transferTo(packed);
          }
        }
        packed.closeEntry();
      }
    }
  }

  @Override
  public void close() throws IOException {
    out.close();
    Files.delete(draft);
  }
}
