package org.mapwright.matching;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mapwright.matching.evidence.Evidence;
import org.mapwright.runtime.drift.MatchRules;
import org.mapwright.runtime.drift.Threshold;
import org.mapwright.runtime.drift.Tolerance;
import org.mapwright.runtime.value.Refusal;

/** Pairs the columns of two tables: pins first, and then the best assignment of the rest. */
public final class ColumnMatcher {
  private static final long MOST_PAIRS = 9_000_000;

  /** Scores that are nearer than this cannot tell two partners apart. */
  private static final double TIE = 0.04;

  private static final double NEARLY = 0.11;
  private static final int MOST_CANDIDATES = 3;
  private static final int WIDE = 100;

  private final List<Field> sources;
  private final List<Field> targets;
  private final MatchRules rules;
  private final Evidence evidence;
  private final double[][] scores;
  private final int[] sourceOf;
  private final boolean[] pinned;
  private final BitSet used = new BitSet();
  private final List<String> setAside = new ArrayList<>();

  private ColumnMatcher(Fields source, Fields target, MatchRules rules, Evidence evidence) {
    sources = source.all();
    targets = target.all();
    this.rules = rules;
    this.evidence = evidence;
    scores = Scores.of(sources, targets, evidence);
    sourceOf = new int[targets.size()];
    pinned = new boolean[targets.size()];
    Arrays.fill(sourceOf, -1);
  }

  public static Matches match(Fields source, Fields target, MatchRules rules) {
    return match(source, target, rules, List.of());
  }

  /**
   * Matches with the help of the names of pairs that were accepted before.
   *
   * @throws Refusal if the tables are too wide
   */
  public static Matches match(
      Fields source,
      Fields target,
      MatchRules rules,
      Collection<Map.Entry<String, String>> accepted) {
    if ((long) source.all().size() * target.all().size() > MOST_PAIRS) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "%,d by %,d columns are more than the %,d pairs that can be matched at once",
              source.all().size(),
              target.all().size(),
              MOST_PAIRS));
    }
    Fields from = source.without(rules.unusedSources());
    Fields to = target.without(rules.unusedTargets());
    ColumnMatcher matcher = new ColumnMatcher(from, to, rules, new Evidence(from, to, accepted));
    rules.verdicts(MatchRules.Sort.NEVER).forEach(matcher::ruleOut);
    rules.verdicts(MatchRules.Sort.PIN).forEach(matcher::pin);
    matcher.assign();
    if (rules.allows(Tolerance.AMBIGUOUS_NAMES)) {
      matcher.spread();
    } else {
      matcher.dropAmbiguous();
    }
    return matcher.result();
  }

  private Conversion conversion(int s, int t) {
    return Conversion.between(sources.get(s).type(), targets.get(t).type());
  }

  private boolean isAllowed(int s, int t) {
    return scores[s][t] >= rules.level().score() && conversion(s, t).isAllowedBy(rules);
  }

  private void ruleOut(MatchRules.Verdict verdict) {
    int s = find(sources, verdict.source());
    int t = find(targets, verdict.target());
    if (s >= 0 && t >= 0) {
      scores[s][t] = -1;
    }
  }

  private void pin(MatchRules.Verdict pin) {
    int s = find(sources, pin.source());
    int t = find(targets, pin.target());
    String obstacle;
    if (s < 0 || t < 0) {
      obstacle = "there is no column " + (s < 0 ? pin.source() : pin.target()) + " to use";
    } else if (pinned[t]) {
      obstacle = pin.target() + " is pinned already";
    } else if (!conversion(s, t).isAllowedBy(rules)) {
      obstacle = Conversion.objection(sources.get(s), targets.get(t));
    } else {
      pinned[t] = true;
      take(s, t);
      return;
    }
    setAside.add("the pin " + pin.source() + " -> " + pin.target() + " is set aside: " + obstacle);
  }

  private static int find(List<Field> fields, String name) {
    return IntStream.range(0, fields.size())
        .filter(i -> fields.get(i).name().equalsIgnoreCase(name))
        .boxed()
        .min(Comparator.comparing(i -> !fields.get(i).name().equals(name)))
        .orElse(-1);
  }

  private void take(int s, int t) {
    sourceOf[t] = s;
    used.set(s);
  }

  private void assign() {
    // A column whose namesake cannot take it must not go to a stranger instead.
    BitSet boundSources = new BitSet();
    BitSet boundTargets = new BitSet();
    double sure = Threshold.MAXIMUM.score();
    eachOpenPair(
        (s, t) -> {
          if (scores[s][t] >= sure) {
            boundSources.set(s);
            boundTargets.set(t);
          }
        });
    double[][] gains = new double[sources.size()][targets.size()];
    eachOpenPair(
        (s, t) -> {
          boolean free = scores[s][t] >= sure || !(boundSources.get(s) || boundTargets.get(t));
          // The power keeps one good pair from being traded for two poor ones.
          gains[s][t] = free && isAllowed(s, t) ? Math.pow(scores[s][t], 6) : 0;
        });
    int[] best = Assignment.best(gains, targets.size());
    IntStream.range(0, best.length).filter(t -> best[t] >= 0).forEach(t -> take(best[t], t));
  }

  private interface PairAction {
    void accept(int source, int target);
  }

  private void eachOpenPair(PairAction action) {
    for (int s = used.nextClearBit(0); s < sources.size(); s = used.nextClearBit(s + 1)) {
      for (int t = 0; t < targets.size(); t++) {
        if (sourceOf[t] < 0 && scores[s][t] > 0) {
          action.accept(s, t);
        }
      }
    }
  }

  /** Lets a source fill a few more destinations that it fits as well as its partner. */
  private void spread() {
    int[] first = sourceOf.clone();
    for (int t = 0; t < first.length; t++) {
      int s = first[t];
      if (s >= 0
          && !pinned[t]
          && evidence.hasSubject(s)
          && scores[s][t] < Threshold.MAXIMUM.score()) {
        double least = Math.max(Threshold.LOW.score(), scores[s][t] - NEARLY);
        int partner = t;
        int[] more =
            IntStream.range(0, first.length)
                .filter(it -> sourceOf[it] < 0 && scores[s][it] >= least && isAllowed(s, it))
                .filter(it -> !evidence.areOpposed(partner, it))
                .filter(it -> Stream.of(scores).allMatch(row -> row[it] <= scores[s][it]))
                .toArray();
        if (more.length <= (targets.size() > WIDE ? 1 : MOST_CANDIDATES)) {
          IntStream.of(more).forEach(it -> take(s, it));
        }
      }
    }
  }

  private void dropAmbiguous() {
    int[] doubtful =
        IntStream.range(0, targets.size())
            .filter(t -> sourceOf[t] >= 0 && rival(sourceOf[t], t).isPresent())
            .toArray();
    IntStream.of(doubtful).forEach(t -> sourceOf[t] = -1);
    used.clear();
    IntStream.of(sourceOf).filter(s -> s >= 0).forEach(used::set);
  }

  /** A column that has no better partner, and would do as well as one of these two. */
  private Optional<String> rival(int s, int t) {
    if (pinned[t]) {
      return Optional.empty();
    }
    // Only the very same name beats another spelling of it.
    double least = scores[s][t] == 1 ? 1 : scores[s][t] - TIE;
    Stream<Field> otherSources =
        IntStream.range(0, sources.size())
            .filter(it -> it != s && scores[it][t] >= least && !isSettled(it, scores[it][t]))
            .mapToObj(sources::get);
    Stream<Field> otherTargets =
        IntStream.range(0, targets.size())
            .filter(it -> it != t && scores[s][it] >= least && !isFilled(it, scores[s][it]))
            .mapToObj(targets::get);
    return Stream.concat(otherSources, otherTargets).map(Field::name).findFirst();
  }

  private boolean isSettled(int s, double thanBy) {
    return IntStream.range(0, targets.size())
        .anyMatch(t -> sourceOf[t] == s && isFilled(t, thanBy));
  }

  private boolean isFilled(int t, double thanBy) {
    return sourceOf[t] >= 0 && (pinned[t] || scores[sourceOf[t]][t] > thanBy + TIE / 8);
  }

  private Matches result() {
    List<Pair> pairs = new ArrayList<>();
    List<Matches.Gap> gaps = new ArrayList<>();
    for (int t = 0; t < targets.size(); t++) {
      if (sourceOf[t] >= 0) {
        pairs.add(pair(sourceOf[t], t));
      } else {
        gaps.add(gap(t));
      }
    }
    pairs.sort(Comparator.comparingDouble(Pair::score).reversed());
    return new Matches(pairs, gaps, free().mapToObj(sources::get).toList(), setAside);
  }

  private IntStream free() {
    return IntStream.range(0, sources.size()).filter(s -> !used.get(s));
  }

  private Pair pair(int s, int t) {
    Field source = sources.get(s);
    Field target = targets.get(t);
    if (pinned[t]) {
      String types = Conversion.describe(source.type(), target.type());
      return new Pair(source, target, 1, types.isEmpty() ? "pinned" : "pinned; " + types);
    }
    String doubt = rival(s, t).map(name -> "; ambiguous, as " + name + " fits too").orElse("");
    return new Pair(source, target, scores[s][t], evidence.reason(s, t) + doubt);
  }

  private Matches.Gap gap(int t) {
    return new Matches.Gap(
        targets.get(t),
        free()
            .filter(s -> scores[s][t] > Scores.LAST_RESORT)
            .boxed()
            .sorted(Comparator.comparingDouble(s -> -scores[s][t]))
            .limit(MOST_CANDIDATES)
            .map(s -> new Pair(sources.get(s), targets.get(t), scores[s][t], objection(s, t)))
            .toList());
  }

  private String objection(int s, int t) {
    if (!conversion(s, t).isAllowedBy(rules)) {
      return Conversion.objection(sources.get(s), targets.get(t));
    }
    return scores[s][t] >= rules.level().score()
        ? "another column fits as well or better"
        : "scores " + Pair.figure(scores[s][t]) + ", below the threshold " + rules.level().word();
  }
}
