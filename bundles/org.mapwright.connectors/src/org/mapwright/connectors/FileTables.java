package org.mapwright.connectors;

import java.io.IOException;
import org.mapwright.connectors.csv.DelimitedReader;
import org.mapwright.connectors.excel.SheetReader;
import org.mapwright.runtime.source.FileRows;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.source.TableFiles;
import org.mapwright.runtime.value.Refusal;

/** Opens a file with the reader that its extension calls for. */
public final class FileTables implements TableFiles {
  public FileTables() {}

  @Override
  public FileRows open(TableFile file) {
    try {
      return switch (FileKind.of(file.path())) {
        case WORKBOOK -> SheetReader.open(file);
        default -> DelimitedReader.open(file);
      };
    } catch (IOException e) {
      throw Refusal.of("cannot read " + file.path(), e);
    }
  }
}
