package org.mapwright.matching;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.mapwright.runtime.drift.MatchRules;
import org.mapwright.runtime.drift.Tolerance;

/**
 * The outcome of matching two tables.
 *
 * @param pairs best first; no destination is in two
 * @param unfilled the destinations that have no partner
 * @param unused the sources that have no partner
 * @param setAside a sentence for each pin that could not be kept
 */
public record Matches(
    List<Pair> pairs, List<Gap> unfilled, List<Field> unused, List<String> setAside) {
  /**
   * A destination without a source.
   *
   * @param candidates the nearest free sources, each with what speaks against it as its reason
   */
  public record Gap(Field target, List<Pair> candidates) {
    /** The name, with its candidates in brackets. */
    public String describe() {
      return target.name()
          + (candidates.isEmpty()
              ? ""
              : candidates.stream()
                  .map(pair -> pair.source().name() + ": " + pair.reason())
                  .collect(Collectors.joining(" | ", " (candidates: ", ")")));
    }
  }

  /** A sentence for each tolerance that the outcome as a whole breaks. */
  public List<String> breaches(MatchRules rules) {
    List<String> breaches = new ArrayList<>();
    if (!rules.allows(Tolerance.MISSING_SOURCE_COLUMNS)) {
      unfilled.forEach(gap -> breaches.add("nothing fills " + gap.describe()));
    }
    if (!rules.allows(Tolerance.MISSING_DESTINATION_COLUMNS)) {
      unused.forEach(field -> breaches.add(field.name() + " has no destination"));
    }
    return breaches;
  }

  public Optional<Pair> into(String target) {
    return pairs.stream().filter(pair -> pair.target().name().equals(target)).findFirst();
  }
}
