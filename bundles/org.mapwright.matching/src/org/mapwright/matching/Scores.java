package org.mapwright.matching;

import java.util.List;
import java.util.stream.IntStream;
import org.mapwright.matching.evidence.Evidence;
import org.mapwright.runtime.drift.Threshold;

/** Scores every pair of columns, by the evidence, the types and the competition. */
final class Scores {
  /** The share of its lead over the next best that a weak pair gains, in a narrow table. */
  private static final double LEAD = 0.5;

  private static final double NARROW = 30;

  /** A pair that scores less than this is no competition. */
  private static final double NOISE = 0.15;

  /** The competition alone makes no pair a high one. */
  private static final double CEILING = 0.66;

  /** For columns that have nothing in common, so that the minimum threshold can still pair them. */
  static final double LAST_RESORT = 0.03;

  private Scores() {}

  /** By source, and then by target. */
  static double[][] of(List<Field> sources, List<Field> targets, Evidence evidence) {
    double[][] scores = new double[sources.size()][targets.size()];
    for (int s = 0; s < sources.size(); s++) {
      for (int t = 0; t < targets.size(); t++) {
        double score = Math.max(LAST_RESORT, evidence.score(s, t));
        scores[s][t] = withTypes(score, sources.get(s), targets.get(t));
      }
    }
    double gain = LEAD / Math.max(1, Math.max(sources.size(), targets.size()) / NARROW);
    for (int s = 0; s < sources.size() && !targets.isEmpty(); s++) {
      double[] row = scores[s];
      int t = IntStream.range(0, row.length).reduce(0, (a, b) -> row[b] > row[a] ? b : a);
      if (row[t] >= Threshold.LOW.score()
          && row[t] < CEILING
          && Conversion.between(sources.get(s).type(), targets.get(t).type()).isLossless()) {
        row[t] = Math.min(CEILING, row[t] + gain * lead(scores, s, t));
      }
    }
    return scores;
  }

  /** Columns of the same name are the same column, whatever has become of the type. */
  private static double withTypes(double score, Field source, Field target) {
    double sure = Threshold.MAXIMUM.score();
    double converted = score * Conversion.between(source.type(), target.type()).factor();
    return Math.max(score >= sure ? sure : 0, converted);
  }

  private static double lead(double[][] scores, int s, int t) {
    double next = 0;
    for (int other = 0; other < scores.length; other++) {
      next = Math.max(next, other == s ? 0 : scores[other][t]);
    }
    for (int other = 0; other < scores[s].length; other++) {
      next = Math.max(next, other == t ? 0 : scores[s][other]);
    }
    return Math.max(0, scores[s][t] - (next < NOISE ? 0 : next));
  }
}
