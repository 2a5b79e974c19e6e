package org.mapwright.matching.words;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A name or a description, taken apart.
 *
 * @param letters its letters and digits, in small letters
 * @param spelledOut its words in their natural order, if each abbreviation has only one meaning;
 *     else its letters
 * @param words without abbreviations and fillers
 * @param parts as they are written, in small letters
 */
public record Phrase(String letters, String spelledOut, List<Word> words, List<String> parts) {
  /** Whether this is the other's initials, of which there are three or more. */
  public boolean isInitialsOf(Phrase other) {
    return other.parts.size() > 2
        && other.parts.size() == letters.length()
        && IntStream.range(0, letters.length())
            .allMatch(i -> other.parts.get(i).charAt(0) == letters.charAt(i));
  }

  /** The word that says what it is about: the last that is not general. */
  public @Nullable Word head() {
    for (int i = words.size() - 1; i >= 0; i--) {
      if (!words.get(i).isGeneral() && !words.get(i).isNumber && !words.get(i).isUnit()) {
        return words.get(i);
      }
    }
    return null;
  }

  /** The last word; empty if there is none. */
  public String last() {
    return words.isEmpty() ? "" : words.get(words.size() - 1).text;
  }

  public boolean has(String word) {
    return words.stream().anyMatch(each -> each.text.equals(word));
  }
}
