package org.mapwright.runtime.drift;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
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

  /** Leaves out source columns, given one a line: a map may have more than a method could list. */
  public MatchRules without(String table, String columns) {
    return with(
        columns.lines().map(column -> new Verdict(Sort.UNUSED, table, column, "")).toList());
  }

  /** Tells the names of the source columns that are not to be used. */
  public Predicate<String> unusedSources() {
    return unused(Verdict::source);
  }

  public Predicate<String> unusedTargets() {
    return unused(Verdict::target);
  }

  private Predicate<String> unused(Function<Verdict, String> side) {
    Set<String> names =
        verdicts(Sort.UNUSED).stream()
            .map(side)
            .filter(it -> !it.isEmpty())
            .map(MatchRules::plain)
            .collect(Collectors.toSet());
    return column -> !names.isEmpty() && names.contains(plain(column));
  }

  /** A column that is not to be used stays so if its name changes its style. */
  private static String plain(String name) {
    return name.replaceAll("[-_. ]", "").toUpperCase(Locale.ROOT);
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
