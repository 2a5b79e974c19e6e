package org.mapwright.language.analysis;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.mapwright.model.MatchRule;
import org.mapwright.model.Matching;
import org.mapwright.model.PairRule;
import org.mapwright.model.Table;
import org.mapwright.model.ThresholdRule;
import org.mapwright.model.ToleranceRule;
import org.mapwright.runtime.drift.MatchRules;
import org.mapwright.runtime.drift.Threshold;
import org.mapwright.runtime.drift.Tolerance;

/** Turns what a map says about matching into what the matcher takes. */
public final class Matchings {
  private Matchings() {}

  /** What is misspelt has an error of its own, and is left out. */
  public static MatchRules of(List<MatchRule> rules) {
    Threshold threshold = null;
    Map<Tolerance, Boolean> switches = new EnumMap<>(Tolerance.class);
    List<MatchRules.Verdict> verdicts = new ArrayList<>();
    for (MatchRule rule : rules) {
      if (rule instanceof ThresholdRule level) {
        threshold = Threshold.of(Objects.toString(level.getLevel(), "")).orElse(null);
      } else if (rule instanceof ToleranceRule tolerance) {
        Tolerance.of(Objects.toString(tolerance.getTolerance(), ""))
            .ifPresent(known -> switches.put(known, tolerance.isAllowed()));
      } else if (rule instanceof PairRule pair
          && pair.getSource() != null
          && pair.getTarget() != null) {
        verdicts.add(
            new MatchRules.Verdict(
                pair.isPinned() ? MatchRules.Sort.PIN : MatchRules.Sort.NEVER,
                Objects.toString(pair.getTable(), ""),
                pair.getSource(),
                pair.getTarget()));
      }
    }
    return new MatchRules(threshold, switches, verdicts);
  }

  /** Those of a map's or a store's {@code matching} blocks, and its excluded columns. */
  public static MatchRules of(WholeMap map) {
    return of(map.all(Matching.class).stream().flatMap(block -> block.getRules().stream()).toList())
        .with(map.all(Table.class).stream().flatMap(Matchings::excluded).toList());
  }

  private static Stream<MatchRules.Verdict> excluded(Table table) {
    return table.getColumns().stream()
        .filter(column -> column.getExcluded() != null)
        .map(
            column ->
                new MatchRules.Verdict(MatchRules.Sort.UNUSED, table.getName(), label(column), ""));
  }

  /** What a header calls the column. */
  public static String label(org.mapwright.model.Column column) {
    return column.getPath() == null ? column.getName() : column.getPath();
  }
}
