package org.mapwright.runtime.source;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Kind;

/**
 * A file to read as a table.
 *
 * @param encoding the declared encoding of a text file; UTF-8 or its byte order mark if null
 * @param sheet the declared sheet of a workbook
 * @param columns the columns wanted, by their names in the header
 */
public record TableFile(
    Path path, @Nullable String encoding, @Nullable String sheet, List<Wanted> columns) {
  /**
   * A column as the map declares it.
   *
   * @param pattern its {@link Format}; a reader of typed cells spells them so that this reads them
   */
  public record Wanted(String name, Kind kind, String pattern) {}
}
