package org.mapwright.project.diff;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How the second of two runs or output folders differs from the first.
 *
 * @param before a run's id or a folder, as is {@code after}
 * @param parameters those that differ, which by itself is no difference of the results
 * @param tables all, also those that are the same
 * @param totals the counts of objects, reconciled sums and control totals that differ
 * @param notes what was not compared, and why
 */
public record Comparison(
    String before,
    String after,
    List<Figure> parameters,
    List<TableDifference> tables,
    EventDifference events,
    List<Figure> totals,
    List<String> notes) {

  /** Something that has another value now. A side that lacks it has null. */
  public record Figure(String name, @Nullable String before, @Nullable String after) {}

  /**
   * What to compare by, and how much to tell.
   *
   * @param limit how many rows are named of each kind of difference, in each table; all are counted
   * @param keys by the names of tables, fields that take the place of their keys
   */
  public record Options(int limit, Map<String, List<String>> keys) {
    public static final Options DEFAULT = new Options(100, Map.of());
  }

  /**
   * Compares two folders, each a run of an archive or an output folder.
   *
   * @throws Refusal if one cannot be read
   */
  public static Comparison of(Path before, Path after, Options options) {
    return new FolderComparer(ResultFolder.at(before), ResultFolder.at(after), options).compare();
  }

  public boolean differs() {
    return tables.stream().anyMatch(TableDifference::differs)
        || events.differs()
        || !totals.isEmpty();
  }

  public long added() {
    return tables.stream().mapToLong(table -> table.added().count()).sum();
  }

  public long removed() {
    return tables.stream().mapToLong(table -> table.removed().count()).sum();
  }

  public long changed() {
    return tables.stream().mapToLong(table -> table.changed().count()).sum();
  }

  /** All in one sentence. */
  public String verdict() {
    return differs()
        ? String.format(
            Locale.ROOT,
            "They differ. Rows: %,d added, %,d removed, %,d changed. Events: %,d new, %,d gone.",
            added(),
            removed(),
            changed(),
            events.added().count(),
            events.gone().count())
        : String.format(
            Locale.ROOT,
            "No differences in %,d rows.",
            tables.stream().mapToLong(TableDifference::rowsAfter).sum());
  }
}
