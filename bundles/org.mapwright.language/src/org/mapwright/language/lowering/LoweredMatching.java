package org.mapwright.language.lowering;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.language.Words;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Matchings;
import org.mapwright.language.analysis.Models;
import org.mapwright.model.RowSource;
import org.mapwright.runtime.drift.MatchRules;
import org.mapwright.runtime.drift.Threshold;
import org.mapwright.runtime.drift.Tolerance;

/** Carries what several maps say about matching over to the one map that holds their tables. */
final class LoweredMatching {
  private LoweredMatching() {}

  /**
   * A threshold or an allowance would hold for all tables, so it is kept only if all maps have it.
   *
   * @param names the new name of each table or structure
   */
  static String of(Map<EObject, String> names, Analysis analysis) {
    List<RowSource> tables = Models.only(RowSource.class, names.keySet());
    List<MatchRules> all =
        tables.stream().map(analysis.maps()::of).distinct().map(Matchings::of).toList();
    Set<String> lines = new TreeSet<>();
    for (Tolerance tolerance : Tolerance.values()) {
      if (all.stream().anyMatch(rules -> !rules.switches().getOrDefault(tolerance, true))) {
        lines.add("refuse " + tolerance.word());
      } else if (!all.isEmpty() && all.stream().allMatch(rules -> rules.allows(tolerance))) {
        lines.add("allow " + tolerance.word());
      }
    }
    all.stream()
        .map(rules -> rules.forRun().level())
        .max(Comparator.naturalOrder())
        .filter(level -> level != Threshold.MAXIMUM)
        .ifPresent(level -> lines.add("threshold " + level.word()));
    for (RowSource table : tables) {
      for (MatchRules.Verdict verdict :
          Matchings.of(analysis.maps().of(table)).on(table.getName()).verdicts()) {
        if (verdict.sort() != MatchRules.Sort.UNUSED) {
          lines.add(
              (verdict.sort() == MatchRules.Sort.PIN ? "pin " : "never ")
                  + Words.spell(requireNonNull(names.get(table)))
                  + "."
                  + Words.spell(verdict.source())
                  + " -> "
                  + Words.spell(verdict.target()));
        }
      }
    }
    return lines.isEmpty() ? "" : "matching { " + String.join(" ", lines) + " }\n";
  }
}
