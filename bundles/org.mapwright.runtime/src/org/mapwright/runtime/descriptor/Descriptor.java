package org.mapwright.runtime.descriptor;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Layout;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Values;

/**
 * One source of a unified table.
 *
 * @param path of the descriptor itself
 * @param file the name or pattern of the source's files
 * @param optional whether a run may lack them
 */
public record Descriptor(
    Path path,
    String file,
    boolean optional,
    @Nullable String encoding,
    @Nullable String sheet,
    Layout layout,
    List<Field> fields) {

  /**
   * A field of the source.
   *
   * @param source null for a constant
   * @param target empty if the field is only validated
   * @param fallback stands in for an empty cell
   */
  public record Field(
      TableFile.@Nullable Wanted source,
      String target,
      Format format,
      @Nullable Regexp regexp,
      @Nullable String fallback) {

    public boolean isRead() {
      return source != null;
    }

    /** How an event names it. */
    public String title() {
      String name = source == null ? target : source.name();
      return "field " + name + (target.isEmpty() || name.equals(target) ? "" : " (" + target + ")");
    }

    /**
     * The cell's value in the standard spelling; empty for none.
     *
     * @throws Failure if the cell is not as the descriptor says
     */
    public String unify(@Nullable String cell) {
      if (cell != null && regexp != null) {
        regexp.check(cell);
      }
      String text = cell == null ? fallback : cell;
      Object value = text == null ? format.absent() : format.read(text);
      return value == null ? "" : Values.text(value);
    }
  }

  public TableFile tableFile(Path data) {
    List<TableFile.Wanted> wanted =
        fields.stream().flatMap(field -> Stream.ofNullable(field.source)).toList();
    return new TableFile(data, encoding, sheet, wanted, layout);
  }

  /** Equal for descriptors that read the same part of a file. */
  public String section() {
    return sheet + "!" + layout.range() + "!" + layout.path();
  }
}
