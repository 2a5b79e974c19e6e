package org.mapwright.matching.words;

import java.util.BitSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One word of a name, in small letters. */
public final class Word {
  private static final Pattern ENDING =
      Pattern.compile("(?<=\\w{3})(ies|ing|ed|(?<!s)s|es|e|y)$|(?<=\\w{5})(ical|al|ic|ion)$");
  private static final int SHORTEST_ROOT = 6;
  private static final Pattern SILENT = Pattern.compile("(?<=.)[aeiouyhw]");
  private static final Pattern DOUBLED = Pattern.compile("(.)\\1+");

  /** These say what kind of value a column holds, and not what it is about. */
  private static final Set<String> GENERAL =
      Set.of(
          "identifier",
          "number",
          "code",
          "key",
          "date",
          "time",
          "name",
          "value",
          "type",
          "text",
          "flag",
          "status",
          "uuid",
          "label",
          "description",
          "category",
          "class");

  private static final Set<String> UNITS =
      Set.of("mm", "cm", "km", "mg", "kg", "lb", "lbs", "ml", "usd", "eur", "gbp", "chf", "utc");

  final String text;
  final String stem;
  final String sound;
  final BitSet synonymGroups;
  final Set<String> narrower;
  final boolean isKnown;
  final boolean isNumber;
  final Vocabulary.@Nullable Side side;
  private final boolean isGeneral;

  /** Its place among the words of one {@link Glossary}. */
  final int index;

  Word(String text, int index) {
    this.text = text;
    this.index = index;
    stem = stem(text);
    sound = sound(text);
    synonymGroups = Vocabulary.synonymGroups(stem);
    narrower = Vocabulary.narrower(text);
    isKnown = Vocabulary.knows(text);
    isNumber = Character.isDigit(text.charAt(0));
    side = Vocabulary.side(text);
    isGeneral = GENERAL.contains(text);
  }

  static String stem(String word) {
    String stem = ENDING.matcher(word).replaceFirst("");
    // Otherwise a county would be a count, and a party a part.
    return stem.length() < SHORTEST_ROOT && word.matches(".+(y|ies)") && !stem.equals(word)
        ? stem + "y"
        : stem;
  }

  private static String sound(String word) {
    String plain = word.replace("ph", "f").replace('c', 'k').replace('q', 'k').replace('z', 's');
    return DOUBLED.matcher(SILENT.matcher(plain).replaceAll("")).replaceAll("$1");
  }

  static boolean isGeneral(String word) {
    return GENERAL.contains(word);
  }

  public boolean isGeneral() {
    return isGeneral;
  }

  /** Whether it says only how a value is measured. */
  public boolean isUnit() {
    return UNITS.contains(text);
  }

  public boolean isAFormOf(Word other) {
    return stem.equals(other.stem);
  }

  public String text() {
    return text;
  }
}
