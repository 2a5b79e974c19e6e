package org.mapwright.runtime.drift;

import java.util.Optional;
import java.util.stream.Stream;

/** Something that pairs of columns may or may not involve. */
public enum Tolerance {
  /** The destination is shorter or less precise than the source. */
  TRUNCATION("truncation"),
  /** Another column is about as good a partner. */
  AMBIGUOUS_NAMES("ambiguousNames"),
  /** Some values may not convert, as from a text to a date. */
  UNCERTAIN_CONVERSION("uncertainConversion"),
  /** The types are seldom meant to meet, as a boolean and a number. */
  UNUSUAL_CONVERSION("unusualConversion"),
  /** A destination column has no source. */
  MISSING_SOURCE_COLUMNS("missingSourceColumns"),
  /** A source column has no destination. */
  MISSING_DESTINATION_COLUMNS("missingDestinationColumns");

  private final String word;

  Tolerance(String word) {
    this.word = word;
  }

  /** As a map spells it. */
  public String word() {
    return word;
  }

  /** Takes the command line's spelling too, which has hyphens. */
  public static Optional<Tolerance> of(String word) {
    String plain = word.replace("-", "");
    return Stream.of(values()).filter(each -> each.word.equalsIgnoreCase(plain)).findFirst();
  }
}
