package org.mapwright.matching;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mapwright.matching.evidence.Evidence;
import org.mapwright.matching.words.Glossary;
import org.mapwright.matching.words.Word;
import org.mapwright.runtime.drift.MatchRules;
import org.mapwright.runtime.drift.Threshold;

/** Pairs the tables of two stores, by their names and by how many of their columns match. */
public final class TableMatcher {
  /** Of each source, only so many destinations have their columns matched in full. */
  private static final int SHORTLIST = 5;

  /**
   * Two tables.
   *
   * @param score from 0 to 1
   */
  public record TablePair(
      Fields source, Fields target, double score, String reason, Matches columns) {
    public String figure() {
      return Pair.figure(score);
    }
  }

  private TableMatcher() {}

  /** Best first, with each table in one pair at most. */
  public static List<TablePair> match(
      List<Fields> sources,
      List<Fields> targets,
      MatchRules rules,
      Collection<Map.Entry<String, String>> accepted) {
    Evidence names = new Evidence(tables(sources), tables(targets), accepted);
    Glossary glossary = new Glossary(List.of());
    List<Set<Word>> targetWords = targets.stream().map(it -> words(it, glossary)).toList();
    double[][] gains = new double[sources.size()][targets.size()];
    Map<List<Integer>, TablePair> weighed = new HashMap<>();
    for (int source = 0; source < sources.size(); source++) {
      int s = source;
      Set<Word> own = words(sources.get(s), glossary);
      double[] promise = new double[targets.size()];
      Arrays.setAll(promise, t -> names.score(s, t) + shared(own, targetWords.get(t)));
      for (int t : best(promise)) {
        Matches columns =
            ColumnMatcher.match(
                sources.get(s), targets.get(t), rules.on(sources.get(s).table()), accepted);
        double byName = names.score(s, t);
        TablePair pair =
            weigh(
                sources.get(s),
                targets.get(t),
                byName,
                byName > 0 ? names.reason(s, t) + "; " : "",
                columns);
        gains[s][t] = pair.score >= rules.level().score() ? Math.pow(pair.score, 6) : 0;
        weighed.put(List.of(s, t), pair);
      }
    }
    int[] best = Assignment.best(gains, targets.size());
    return IntStream.range(0, best.length)
        .filter(t -> best[t] >= 0)
        .mapToObj(t -> requireNonNull(weighed.get(List.of(best[t], t))))
        .sorted(Comparator.comparingDouble(TablePair::score).reversed())
        .toList();
  }

  private static List<Integer> best(double[] promise) {
    return IntStream.range(0, promise.length)
        .boxed()
        .sorted(Comparator.comparingDouble(t -> -promise[t]))
        .limit(SHORTLIST)
        .toList();
  }

  private static TablePair weigh(
      Fields source, Fields target, double byName, String reason, Matches columns) {
    double sum = columns.pairs().stream().mapToDouble(Pair::score).sum();
    double size = Math.sqrt(Math.max(1.0, (double) source.all().size() * target.all().size()));
    double either = 1 - (1 - byName) * (1 - Math.min(1, sum / size));
    // Only its name makes a table the same table: last year's has the same columns.
    double score = byName >= Threshold.MAXIMUM.score() ? either : Math.min(either, 0.93);
    String count = columns.pairs().size() + " of " + target.all().size() + " columns match";
    return new TablePair(source, target, score, reason + count, columns);
  }

  private static Fields tables(List<Fields> all) {
    return Fields.named("", all.stream().map(Fields::table).toList());
  }

  private static Set<Word> words(Fields table, Glossary glossary) {
    return table.all().stream()
        .flatMap(field -> glossary.phrase(field.name()).words().stream())
        .collect(Collectors.toSet());
  }

  private static double shared(Set<Word> a, Set<Word> b) {
    return a.stream().filter(b::contains).count()
        / Math.sqrt(Math.max(1.0, (double) a.size() * b.size()));
  }
}
