package org.mapwright.matching.words;

import org.jspecify.annotations.Nullable;

/** How two words are related. */
public enum Kinship {
  SAME(1, ""),
  INFLECTED(0.95, "a form of"),
  LEARNED(0.9, "was accepted before for"),
  SYNONYM(0.8, "means"),
  SHORTENED(0.8, "abbreviates"),
  MISSPELT(0.7, "is spelt like"),
  WIDER(0.65, "takes in"),
  CONTAINED(0.6, "is part of"),
  SOUND(0.55, "sounds like"),
  NONE(0, ""),
  /** Such as start and end, or 1 and 2. */
  OPPOSITE(0, "is not");

  private static final int SHORTEST_PART = 4;
  private static final int SHORTEST_MISSPELT = 5;

  private final double likeness;
  private final String verb;

  Kinship(double likeness, String verb) {
    this.likeness = likeness;
    this.verb = verb;
  }

  /** From 0 to 1. */
  public double likeness() {
    return likeness;
  }

  /** Such as "town means city". */
  public String describe(Word a, Word b) {
    boolean swap =
        this == WIDER
            ? !a.narrower.contains(b.stem)
            : (this == SHORTENED || this == CONTAINED) && a.text.length() > b.text.length();
    return (swap ? b : a).text
        + (this == INFLECTED ? " is " : " ")
        + verb
        + " "
        + (swap ? a : b).text;
  }

  static Kinship of(Word a, Word b) {
    if (a.index == b.index) {
      return SAME;
    }
    if (a.isNumber || b.isNumber) {
      return a.isNumber && b.isNumber ? OPPOSITE : NONE;
    }
    if (areOpposite(a.side, b.side)) {
      return OPPOSITE;
    }
    return byMeaning(a, b);
  }

  private static Kinship byMeaning(Word a, Word b) {
    if (a.stem.equals(b.stem)) {
      return INFLECTED;
    }
    if (a.synonymGroups.intersects(b.synonymGroups)) {
      return SYNONYM;
    }
    if (a.narrower.contains(b.stem) || b.narrower.contains(a.stem)) {
      return WIDER;
    }
    return a.text.length() <= b.text.length() ? bySpelling(a, b) : bySpelling(b, a);
  }

  private static boolean areOpposite(Vocabulary.@Nullable Side a, Vocabulary.@Nullable Side b) {
    return a != null && b != null && a.line() == b.line() && a.side() != b.side();
  }

  private static Kinship bySpelling(Word shorter, Word longer) {
    // Two words that are known to be whole, as count and country, are no spellings of each other.
    if (shorter.isKnown && longer.isKnown) {
      return NONE;
    }
    if (shorter.text.charAt(0) == longer.text.charAt(0)) {
      if (!shorter.isKnown && abbreviates(shorter, longer)) {
        return SHORTENED;
      }
      if (isOneSlipFrom(shorter.text, longer.text)) {
        return MISSPELT;
      }
    }
    if (shorter.text.length() >= SHORTEST_PART && isAnEndOf(shorter, longer.text)) {
      return CONTAINED;
    }
    return shorter.sound.length() > 2 && shorter.sound.equals(longer.sound) ? SOUND : NONE;
  }

  private static boolean isAnEndOf(Word part, String whole) {
    return whole.startsWith(part.stem) || whole.endsWith(part.text);
  }

  /** By its start, or by some of its consonants and perhaps its ending. */
  private static boolean abbreviates(Word shorter, Word longer) {
    String letters = shorter.text;
    if (letters.length() < 3) {
      return false;
    }
    if (longer.text.startsWith(letters)) {
      return true;
    }
    int at = 0;
    for (int i = 1; i < letters.length() && at >= 0; i++) {
      char letter = letters.charAt(i);
      boolean ending =
          i > 2 && i == letters.length() - 1 && longer.text.endsWith(letters.substring(i - 1));
      at = "aeiou".indexOf(letter) >= 0 && !ending ? -1 : longer.text.indexOf(letter, at + 1);
    }
    return at >= 0 && 2 * letters.length() > longer.sound.length();
  }

  /** One letter more, another letter, or two letters swapped. */
  private static boolean isOneSlipFrom(String shorter, String longer) {
    int more = longer.length() - shorter.length();
    if (longer.length() < SHORTEST_MISSPELT || more > 1) {
      return false;
    }
    int at = 0;
    while (at < shorter.length() && shorter.charAt(at) == longer.charAt(at)) {
      at++;
    }
    int rest = longer.length() - at - 1;
    return longer.regionMatches(at + 1, shorter, at + 1 - more, rest)
        || (more == 0
            && longer.charAt(at) == shorter.charAt(at + 1)
            && longer.charAt(at + 1) == shorter.charAt(at)
            && longer.regionMatches(at + 2, shorter, at + 2, rest - 1));
  }
}
