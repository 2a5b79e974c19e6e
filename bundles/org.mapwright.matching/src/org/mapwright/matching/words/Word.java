package org.mapwright.matching.words;

import java.util.BitSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One word of a name, in small letters. */
public final class Word {
  private static final Pattern ENDING =
      Pattern.compile("(?<=\\w{3})(ies|ing|ed|(?<!s)s|es|e|y)$|(?<=\\w{5})(ical|al|ic|ion)$");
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

  final String text;
  final String stem;
  final String sound;
  final BitSet synonymGroups;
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
    isKnown = Vocabulary.knows(text);
    isNumber = Character.isDigit(text.charAt(0));
    side = Vocabulary.side(text);
    isGeneral = GENERAL.contains(text);
  }

  static String stem(String word) {
    return ENDING.matcher(word).replaceFirst("");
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

  public boolean isAFormOf(Word other) {
    return stem.equals(other.stem);
  }

  public String text() {
    return text;
  }
}
