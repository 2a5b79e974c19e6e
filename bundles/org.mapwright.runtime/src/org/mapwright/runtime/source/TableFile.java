package org.mapwright.runtime.source;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.drift.Healing;
import org.mapwright.runtime.engine.Layout;
import org.mapwright.runtime.engine.Position;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;

/**
 * A file to read as a table.
 *
 * @param encoding the declared encoding of a text file; UTF-8 or its byte order mark if null
 * @param sheet the declared sheet of a workbook
 * @param columns the columns wanted
 */
public record TableFile(
    Path path,
    @Nullable String encoding,
    @Nullable String sheet,
    List<Wanted> columns,
    Layout layout) {

  public TableFile(
      Path path, @Nullable String encoding, @Nullable String sheet, List<Wanted> columns) {
    this(path, encoding, sheet, columns, Layout.PLAIN);
  }

  /**
   * A column as the map declares it.
   *
   * @param pattern its {@link Format}; a reader of typed cells spells them so that this reads them
   * @param healing of its table; null if the column must be there under this very name
   */
  public record Wanted(
      String name, Kind kind, String pattern, Position position, @Nullable Healing healing) {
    public Wanted(String name, Kind kind, String pattern, Position position) {
      this(name, kind, pattern, position, null);
    }

    public Wanted(String name, Kind kind, String pattern) {
      this(name, kind, pattern, Position.BY_NAME);
    }

    /** What a header calls it. */
    public String label() {
      return Objects.requireNonNullElse(position.path(), name);
    }

    public Format format() {
      return Format.of(kind, pattern);
    }
  }
}
