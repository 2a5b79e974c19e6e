package org.mapwright.connectors;

import java.io.IOException;
import org.mapwright.connectors.csv.DelimitedReader;
import org.mapwright.connectors.excel.SheetReader;
import org.mapwright.connectors.fixed.FixedReader;
import org.mapwright.connectors.parquet.ParquetReader;
import org.mapwright.connectors.tree.TreeReader;
import org.mapwright.runtime.engine.Layout;
import org.mapwright.runtime.source.FileRows;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.source.TableFiles;
import org.mapwright.runtime.value.Refusal;

/** Opens a file with the reader that its table or its extension calls for. */
public final class FileTables implements TableFiles {
  public FileTables() {}

  @Override
  public FileRows open(TableFile file) {
    FileKind named = FileKind.of(file.path());
    Layout layout = file.layout();
    // Only a document has elements, whatever the file is called.
    FileKind kind = named == FileKind.TEXT && layout.path() != null ? FileKind.XML : named;
    if (kind != FileKind.TEXT && kind != FileKind.WORKBOOK && !layout.types().isOne()) {
      throw new Refusal(
          file.path()
              + ": only text files and workbooks can have record types and control records");
    }
    try {
      if (layout.has(Layout.Option.FIXED)) {
        return FixedReader.open(file);
      }
      return switch (kind) {
        case WORKBOOK -> SheetReader.open(file);
        case XML, JSON, JSON_LINES -> TreeReader.open(file, kind);
        case PARQUET -> ParquetReader.open(file);
        case TEXT -> DelimitedReader.open(file);
      };
    } catch (IOException e) {
      throw Refusal.of("cannot read " + file.path(), e);
    }
  }
}
