package org.mapwright.runtime.engine;

import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A table of codes or rates.
 *
 * @param contents tells a {@link Filler} where the rows are, given the rules of the set's map
 */
public record ValueSet(
    String name, List<Column> columns, Place place, BiConsumer<Rules, Filler> contents) {
  /** Takes a value set's rows. */
  public interface Filler {
    /** A row that the map holds, in the standard spelling. */
    void row(int line, @Nullable String... cells);

    /** The rows of a file of the input folder. */
    void fromInput(String file, @Nullable String sheet, @Nullable String encoding);

    /** The rows of a file of the project, but for those that are not translated yet. */
    void fromProject(String file, @Nullable String sheet, @Nullable String encoding);

    /** The rows of a table of a database. */
    void fromDatabase(Database database, String table);

    /** Runs a hand-written provider, which calls {@link #provide}. */
    void fromJava(Runnable provider);

    void provide(@Nullable Object... values);
  }
}
