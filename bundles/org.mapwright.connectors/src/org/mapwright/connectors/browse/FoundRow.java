package org.mapwright.connectors.browse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Kind;

/**
 * A row of a file.
 *
 * @param number its line, or its row in the sheet
 * @param cells null where there is no value; none if the row is unreadable
 * @param kinds a digit for each cell, or nothing if the file's cells have no types
 * @param problem why the row is unreadable; null if it is not
 * @param original the text of an unreadable row
 */
public record FoundRow(
    int number,
    List<@Nullable String> cells,
    String kinds,
    @Nullable String problem,
    @Nullable String original) {
  private static final List<Kind> KINDS = List.of(Kind.values());

  /** The type that the file gives this cell, whose text is then in the standard spelling. */
  public @Nullable Kind kind(int cell) {
    return kinds.isEmpty() || cells.get(cell) == null ? null : KINDS.get(kinds.charAt(cell) - '0');
  }
}
