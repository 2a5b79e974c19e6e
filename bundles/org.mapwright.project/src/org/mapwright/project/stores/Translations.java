package org.mapwright.project.stores;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.browse.DataFiles;
import org.mapwright.connectors.browse.FoundRow;
import org.mapwright.connectors.browse.FoundTable;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.profile.ColumnProfile;
import org.mapwright.matching.CodeMatcher;
import org.mapwright.runtime.drift.Threshold;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Spelling;

/** Proposes the rows of a translation value set for the codes of a column. */
public final class Translations {
  private Translations() {}

  /**
   * The codes of a source column, most frequent first, with the values of a destination column that
   * they may mean.
   *
   * @param known null, or a file whose first two columns are translations that exist
   */
  public static List<CodeMatcher.Proposal> propose(
      Proposals.Side source,
      String sourceColumn,
      Proposals.Side target,
      String targetColumn,
      @Nullable Path known,
      Threshold threshold) {
    List<ColumnProfile> profiles =
        source.discovery().profile().tables().stream()
            .flatMap(it -> it.columns().stream())
            .toList();
    Map<String, Long> counts = new HashMap<>();
    only(profiles, it -> it.column().name(), sourceColumn, "source")
        .frequent()
        .forEach(share -> counts.put(share.value(), share.count()));
    List<DiscoveredColumn> columns =
        target.discovery().columns(Long.MAX_VALUE).tables().stream()
            .flatMap(it -> it.columns().stream())
            .toList();
    DiscoveredColumn column = only(columns, DiscoveredColumn::name, targetColumn, "target");
    List<String> allowed = column.allowed().isEmpty() ? column.samples() : column.allowed();
    return CodeMatcher.propose(counts, known == null ? Map.of() : rows(known), allowed, threshold);
  }

  private static <T> T only(List<T> columns, Function<T, String> name, String wanted, String side) {
    List<T> found = columns.stream().filter(it -> name.apply(it).equalsIgnoreCase(wanted)).toList();
    if (found.size() == 1) {
      return found.get(0);
    }
    throw new Refusal(
        found.isEmpty()
            ? "the "
                + side
                + " has no column "
                + wanted
                + Spelling.hint(wanted, columns.stream().map(name).toList())
            : "several tables have a column " + wanted + "; choose one with --" + side + "-table");
  }

  private static Map<String, String> rows(Path file) {
    FoundTable table = DataFiles.tables(file).get(0);
    if (table.columns().size() < 2) {
      throw new Refusal(file + " needs two columns: the old code and the new one");
    }
    Map<String, String> rows = new LinkedHashMap<>();
    try (Stream<FoundRow> all = table.rows()) {
      all.forEach(
          row -> {
            if (row.problem() != null) {
              throw new Refusal(file + ":" + row.number() + ": " + row.problem());
            }
            rows.put(
                Objects.toString(row.cells().get(0), ""), Objects.toString(row.cells().get(1), ""));
          });
    }
    return rows;
  }
}
