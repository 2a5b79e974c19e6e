package org.mapwright.runtime.drift;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** How good a pair of columns must be. */
public enum Threshold {
  /** Anything that can be converted. */
  MINIMUM(0.01),
  /** Names that only sound or look alike. */
  LOW(0.40),
  /** Related words, or the same values. */
  MEDIUM(0.58),
  /** One name is part of the other, or says the same in other words. */
  HIGH(0.70),
  /** The same words, in another case or style, or abbreviated. */
  MAXIMUM(0.95);

  private final double score;

  Threshold(double score) {
    this.score = score;
  }

  /** The least score, from 0 to 1. */
  public double score() {
    return score;
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  public static Optional<Threshold> of(String word) {
    return Stream.of(values()).filter(level -> level.word().equalsIgnoreCase(word)).findFirst();
  }
}
