package org.mapwright.portal.translations;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mapwright.matching.CodeMatcher;
import org.mapwright.portal.maps.Translation;
import org.mapwright.runtime.drift.Threshold;

/** Suggestions for missed values. Each says why, and none is taken without a person's click. */
final class Proposals {
  /** The matcher compares each code with each translation, and a page must not wait for it. */
  private static final int MOST_COMPARISONS = 40_000;

  private static final int MOST_COMPLETIONS = 300;

  private Proposals() {}

  /** The matcher sees the keys as one code, and the first result as its translation. */
  static Function<Progress.Missed, List<GridRow.Proposal>> of(
      Translation set, Sheet sheet, List<Progress.Missed> missed) {
    Columns columns = new Columns(set.columns());
    int result =
        IntStream.range(0, columns.size()).filter(i -> !columns.isKey(i)).findFirst().orElse(-1);
    if (result < 0 || columns.hasRanges() || missed.isEmpty()) {
      return any -> List.of();
    }
    Map<String, String> known = new LinkedHashMap<>();
    Map<String, List<String>> byResult = new HashMap<>();
    for (List<String> row : sheet.rows()) {
      if (!row.get(result).isEmpty()) {
        known.put(code(columns, row), row.get(result));
        byResult.putIfAbsent(row.get(result), row);
      }
    }
    Map<String, Long> counts = new LinkedHashMap<>();
    missed.stream()
        .limit(Math.max(3, MOST_COMPARISONS / (known.size() + 1)))
        .forEach(it -> counts.put(code(columns, it.row()), it.events()));
    Map<String, CodeMatcher.Proposal> found = new HashMap<>();
    CodeMatcher.propose(counts, known, candidates(set, result, known.values()), Threshold.MEDIUM)
        .forEach(it -> found.put(it.code(), it));
    return it -> {
      CodeMatcher.Proposal proposal = found.get(code(columns, it.row()));
      String target = proposal == null ? null : proposal.target();
      if (proposal == null || target == null) {
        return List.of();
      }
      List<String> like = byResult.getOrDefault(target, it.row());
      List<String> row =
          IntStream.range(0, columns.size())
              .mapToObj(i -> i == result ? target : (columns.isKey(i) ? it.row() : like).get(i))
              .toList();
      return columns.isSound(row)
          ? List.of(GridRow.Proposal.of(columns, row, proposal.reason()))
          : List.of();
    };
  }

  /**
   * The values that the target allows, or all countries if those so far are such. Empty if unknown.
   */
  private static List<String> candidates(Translation set, int column, Collection<String> used) {
    List<String> countries = List.of(Locale.getISOCountries());
    boolean areCountries = Set.copyOf(used).size() > 2 && Set.copyOf(countries).containsAll(used);
    return set.allowed()
        .getOrDefault(set.names().get(column), areCountries ? countries : List.of());
  }

  /** What a result's cell offers while someone types. */
  static List<String> completions(Translation set, Sheet sheet, int column) {
    return Stream.concat(
            set.allowed().getOrDefault(set.names().get(column), List.of()).stream(),
            sheet.rows().stream().map(row -> row.get(column)))
        .filter(value -> !value.isEmpty())
        .distinct()
        .limit(MOST_COMPLETIONS)
        .sorted()
        .toList();
  }

  private static String code(Columns columns, List<String> row) {
    return IntStream.range(0, row.size())
        .filter(columns::isKey)
        .mapToObj(row::get)
        .collect(Collectors.joining(" "));
  }
}
