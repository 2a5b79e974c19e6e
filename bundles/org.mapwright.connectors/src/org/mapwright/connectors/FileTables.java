package org.mapwright.connectors;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.mapwright.connectors.csv.DelimitedReader;
import org.mapwright.connectors.excel.SheetReader;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.source.TableFiles;
import org.mapwright.runtime.source.TableReader;
import org.mapwright.runtime.value.Refusal;

/** Opens a file with the reader that its extension calls for. */
public final class FileTables implements TableFiles {
  private static final String PACKED = ".gz";

  public FileTables() {}

  @Override
  public TableReader open(TableFile file) {
    Path path = file.path();
    if (Files.isDirectory(path)) {
      throw new Refusal(path + " is a folder; name a file in it");
    }
    String name = path.toString().toLowerCase(Locale.ROOT);
    boolean packed = name.endsWith(PACKED);
    String plain = packed ? name.substring(0, name.length() - PACKED.length()) : name;
    try {
      return switch (plain.substring(Math.max(0, plain.lastIndexOf('.')))) {
        case ".xlsx", ".xlsm" -> SheetReader.open(file, packed);
        case ".xls" ->
            throw new Refusal(
                path + ": the old Excel format (.xls) cannot be read; save it as .xlsx or as CSV");
        default -> DelimitedReader.open(file, packed);
      };
    } catch (IOException e) {
      throw Refusal.of("cannot read " + path, e);
    }
  }
}
