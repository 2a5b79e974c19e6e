package org.mapwright.runtime.engine;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Kind;

/**
 * What a table says about its file, beyond the sheet and the encoding.
 *
 * @param range cells of a sheet, such as {@code B3:F99}, or their name in the workbook
 * @param path the element of XML or JSON that makes a row
 * @param skip lines at the top that are not read
 * @param width the cells, characters or bytes that all declared columns take
 * @param recordWidth the bytes of a record that has no line end; otherwise 0
 * @param repetitions in the order of their positions, the outer ones first
 */
public record Layout(
    Set<Option> options,
    @Nullable String range,
    @Nullable String path,
    @Nullable String separator,
    int skip,
    int width,
    int recordWidth,
    RecordTypes types,
    List<Repetition> repetitions) {
  public static final Layout PLAIN =
      new Layout(Set.of(), null, null, null, 0, 0, 0, RecordTypes.ONE);

  public Layout(
      Set<Option> options,
      @Nullable String range,
      @Nullable String path,
      @Nullable String separator,
      int skip,
      int width,
      int recordWidth,
      RecordTypes types) {
    this(options, range, path, separator, skip, width, recordWidth, types, List.of());
  }

  /** What is either so or not. */
  public enum Option {
    /** No row names the columns. */
    HEADLESS,
    /** Blanks around cells are dropped. */
    TRIMMED,
    FIXED,
    /** Positions count bytes. */
    BYTES,
    /** Each record starts with its length. */
    VARIABLE,
    /**
     * No map gives the types. Quoted empty cells stay empty texts, and a file with typed cells adds
     * a last cell to each row, with a digit for each column: its {@link Kind}'s ordinal.
     */
    BROWSING
  }

  public boolean has(Option option) {
    return options.contains(option);
  }

  public Layout withPath(String element) {
    return new Layout(
        options, range, element, separator, skip, width, recordWidth, types, repetitions);
  }
}
