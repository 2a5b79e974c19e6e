package org.mapwright.runtime.drift;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about pairing columns. What is left open is up to the occasion.
 *
 * @param switches whether a tolerance is allowed or refused
 */
public record MatchRules(
    @Nullable Threshold threshold, Map<Tolerance, Boolean> switches, List<Verdict> verdicts) {
  /** Says nothing. */
  public static final MatchRules NONE = new MatchRules(null, Map.of(), List.of());

  /** What a verdict says. */
  public enum Sort {
    /** The two columns are a pair. */
    PIN,
    /** They are none. */
    NEVER,
    /** A column is not to be used; the verdict's other name is empty. */
    UNUSED
  }

  /**
   * Something that the user has decided about particular columns.
   *
   * @param table the table that it holds for; empty for any
   */
  public record Verdict(Sort sort, String table, String source, String target) {}

  public List<Verdict> verdicts(Sort sort) {
    return verdicts.stream().filter(verdict -> verdict.sort == sort).toList();
  }

  public MatchRules with(List<Verdict> more) {
    return new MatchRules(
        threshold, switches, Stream.concat(verdicts.stream(), more.stream()).toList());
  }

  public boolean leavesOutSource(String column) {
    return verdicts(Sort.UNUSED).stream().anyMatch(verdict -> names(verdict.source, column));
  }

  public boolean leavesOutTarget(String column) {
    return verdicts(Sort.UNUSED).stream().anyMatch(verdict -> names(verdict.target, column));
  }

  /** A column that is not to be used stays so if its name changes its style. */
  private static boolean names(String unused, String column) {
    return !unused.isEmpty()
        && unused.replaceAll("[-_. ]", "").equalsIgnoreCase(column.replaceAll("[-_. ]", ""));
  }

  /** For suggestions, which someone reviews: all is allowed, and each risk is named. */
  public MatchRules forReview() {
    return withDefaults(Threshold.MEDIUM, EnumSet.allOf(Tolerance.class));
  }

  /** For a run, which nobody watches: only what cannot be wrong, and source columns to spare. */
  public MatchRules forRun() {
    return withDefaults(Threshold.MAXIMUM, EnumSet.of(Tolerance.MISSING_DESTINATION_COLUMNS));
  }

  /** Settles what is still open. */
  public MatchRules withDefaults(Threshold level, Set<Tolerance> allowed) {
    Map<Tolerance, Boolean> all = new EnumMap<>(Tolerance.class);
    Stream.of(Tolerance.values()).forEach(each -> all.put(each, allowed.contains(each)));
    all.putAll(switches);
    return new MatchRules(threshold == null ? level : threshold, all, verdicts);
  }

  /** Without the verdicts on other tables. */
  public MatchRules on(String table) {
    return new MatchRules(
        threshold,
        switches,
        verdicts.stream()
            .filter(it -> it.table.isEmpty() || it.table.equalsIgnoreCase(table))
            .toList());
  }

  public Threshold level() {
    return threshold == null ? Threshold.MEDIUM : threshold;
  }

  public boolean allows(Tolerance tolerance) {
    return switches.getOrDefault(tolerance, false);
  }
}
