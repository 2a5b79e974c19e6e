package org.mapwright.matching;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.matching.evidence.Evidence;
import org.mapwright.runtime.drift.Threshold;

/** Proposes what the codes of an old system become in a new one. */
public final class CodeMatcher {
  /** For each code and name of a country, all of them. */
  private static final Map<String, Set<String>> COUNTRIES = countries();

  private static final int LEAST_COUNTRIES = 2;
  private static final double TIE = 0.02;

  /**
   * A code with its proposed translation.
   *
   * @param target null if nothing fits, or several do
   */
  public record Proposal(
      String code, long count, @Nullable String target, double score, String reason) {
    public String figure() {
      return Pair.figure(score);
    }
  }

  private record Option(String target, double score, String reason) {}

  private final Map<String, String> known;
  private final List<String> targets;
  private final boolean areCountries;

  private CodeMatcher(Map<String, String> known, Collection<String> allowed) {
    this.known = known;
    this.targets =
        Stream.concat(allowed.stream(), known.values().stream())
            .filter(it -> !it.isBlank() && (allowed.isEmpty() || allowed.contains(it)))
            .distinct()
            .toList();
    long countries = targets.stream().filter(it -> COUNTRIES.containsKey(plain(it))).count();
    areCountries = countries >= LEAST_COUNTRIES && countries > 0.8 * targets.size();
  }

  /**
   * One proposal for each code that is not known yet, the most frequent first.
   *
   * @param counts how often each code occurs
   * @param known the translations that there are
   * @param allowed the values that the target takes; empty if nobody says
   */
  public static List<Proposal> propose(
      Map<String, Long> counts,
      Map<String, String> known,
      Collection<String> allowed,
      Threshold threshold) {
    CodeMatcher matcher = new CodeMatcher(known, allowed);
    List<String> codes =
        counts.keySet().stream()
            .filter(code -> !known.containsKey(code))
            .sorted(
                Comparator.<String>comparingLong(code -> -counts.getOrDefault(code, 0L))
                    .thenComparing(code -> code))
            .toList();
    Evidence words =
        new Evidence(Fields.named("", codes), Fields.named("", matcher.targets), List.of());
    List<Proposal> proposals = new ArrayList<>();
    for (int i = 0; i < codes.size(); i++) {
      List<Option> options = matcher.options(codes.get(i), words, i);
      options.removeIf(option -> option.score < threshold.score());
      options.sort(Comparator.comparingDouble(Option::score).reversed());
      proposals.add(choose(codes.get(i), counts.getOrDefault(codes.get(i), 0L), options));
    }
    return proposals;
  }

  private static Proposal choose(String code, long count, List<Option> options) {
    if (options.isEmpty()) {
      return new Proposal(code, count, null, 0, "nothing fits");
    }
    Option best = options.get(0);
    return options.stream()
        .filter(other -> !other.target.equals(best.target) && other.score > best.score - TIE)
        .findFirst()
        .map(
            other ->
                new Proposal(
                    code, count, null, 0, best.target + " and " + other.target + " fit alike"))
        .orElse(new Proposal(code, count, best.target, best.score, best.reason));
  }

  private List<Option> options(String code, Evidence words, int index) {
    String plain = plain(code);
    List<Option> options = new ArrayList<>();
    known.forEach(
        (other, target) -> {
          if (plain(other).equals(plain) && !target.isBlank()) {
            options.add(
                new Option(target, 0.98, "spelt like " + other + ", which is translated so"));
          }
        });
    for (int t = 0; t < targets.size(); t++) {
      String target = targets.get(t);
      if (plain(target).equals(plain)) {
        options.add(new Option(target, 0.95, "the same code"));
      } else if (areCountries) {
        if (COUNTRIES.getOrDefault(plain(target), Set.of()).contains(plain)) {
          options.add(new Option(target, 0.9, "the same country"));
        }
      } else if (isStartOf(plain, plain(target)) || isStartOf(plain(target), plain)) {
        options.add(new Option(target, 0.6, "one is the start of the other"));
      } else if (words.score(index, t) > 0) {
        options.add(
            new Option(target, Math.min(0.9, words.score(index, t)), words.reason(index, t)));
      }
    }
    return options;
  }

  private static boolean isStartOf(String start, String whole) {
    return !start.isEmpty()
        && whole.startsWith(start)
        && whole.chars().noneMatch(Character::isDigit);
  }

  /** Without blanks, letter case and leading zeros. */
  private static String plain(String code) {
    return code.strip().toUpperCase(Locale.ROOT).replaceFirst("^0+(?=\\d+$)", "");
  }

  private static Map<String, Set<String>> countries() {
    Map<String, Set<String>> all = new HashMap<>();
    for (String code : Locale.getISOCountries()) {
      Locale country = new Locale("", code);
      Set<String> spellings =
          Stream.of(
                  code,
                  country.getISO3Country(),
                  country.getDisplayCountry(Locale.ENGLISH),
                  country.getDisplayCountry(Locale.GERMAN))
              .map(CodeMatcher::plain)
              .collect(Collectors.toSet());
      spellings.forEach(spelling -> all.put(spelling, spellings));
    }
    return all;
  }
}
