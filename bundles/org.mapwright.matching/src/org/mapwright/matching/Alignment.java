package org.mapwright.matching;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.mapwright.runtime.drift.MatchRules;

/**
 * How the columns that a table really has stand to those that a map declares.
 *
 * @param partners for each declared column, the place of its real one; -1 if there is none
 * @param renamed the pairs whose names differ by more than their case
 * @param gone the declared columns that have no real one, each with its candidates
 * @param added the places of the real columns that nothing declares
 */
public record Alignment(
    List<Integer> partners,
    List<Pair> renamed,
    List<Matches.Gap> gone,
    List<Integer> added,
    List<String> setAside) {

  /**
   * Columns of the same name stay together, unless a pin says otherwise. Only the others are
   * matched, so a table that has not changed costs next to nothing.
   *
   * @param rules with real columns as the sources, and declared ones as the targets
   */
  public static Alignment of(Fields real, Fields declared, MatchRules rules) {
    List<Field> all = real.all();
    Map<String, Integer> places = new HashMap<>();
    for (int i = all.size() - 1; i >= 0; i--) {
      places.put(key(all.get(i).name()), i);
    }
    Set<String> pinned = new HashSet<>();
    rules.verdicts(MatchRules.Sort.PIN).stream()
        .filter(pin -> places.containsKey(key(pin.source())))
        .forEach(pin -> pinned.addAll(List.of(key(pin.source()), key(pin.target()))));
    Set<String> kept = new HashSet<>();
    declared.all().forEach(field -> kept.add(key(field.name())));
    kept.retainAll(places.keySet());
    kept.removeAll(pinned);
    Fields open = declared.without(name -> kept.contains(key(name)));
    Fields spare =
        real.without(name -> name.isEmpty() || kept.contains(key(name)))
            .without(rules.unusedSources());
    Matches matches =
        open.all().isEmpty() && rules.verdicts(MatchRules.Sort.PIN).isEmpty()
            ? new Matches(List.of(), List.of(), spare.all(), List.of())
            : ColumnMatcher.match(spare, open, rules);
    IdentityHashMap<Field, Integer> positions = new IdentityHashMap<>();
    IntStream.range(0, all.size()).forEach(i -> positions.put(all.get(i), i));
    Function<Field, Integer> partner =
        field ->
            kept.contains(key(field.name()))
                ? places.getOrDefault(key(field.name()), -1)
                : matches
                    .into(field.name())
                    .map(it -> positions.getOrDefault(it.source(), -1))
                    .orElse(-1);
    return new Alignment(
        declared.all().stream().map(partner).toList(),
        matches.pairs().stream()
            .filter(it -> !key(it.source().name()).equals(key(it.target().name())))
            .toList(),
        matches.unfilled(),
        matches.unused().stream().map(it -> positions.getOrDefault(it, -1)).toList(),
        matches.setAside());
  }

  /** What is left of a name without its case: by way of upper case, in which ß is SS. */
  public static String key(String name) {
    return Normalizer.normalize(name.strip(), Normalizer.Form.NFC).toUpperCase(Locale.ROOT);
  }

  public boolean isReordered() {
    List<Integer> found = partners.stream().filter(place -> place >= 0).toList();
    return !found.equals(found.stream().sorted().toList());
  }
}
