package org.mapwright.matching;

import java.math.BigDecimal;

/**
 * A source column, and the destination that it fills.
 *
 * @param score from 0 to 1
 */
public record Pair(Field source, Field target, double score, String reason) {
  /** The score with two digits. It is cut, so that it never shows a threshold that it misses. */
  public String figure() {
    return figure(score);
  }

  static String figure(double score) {
    return BigDecimal.valueOf((long) (score * 100 + 1e-6), 2).toPlainString();
  }
}
