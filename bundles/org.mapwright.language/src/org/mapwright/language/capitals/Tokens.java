package org.mapwright.language.capitals;

import java.util.List;
import java.util.Locale;

/** The texts of a file's tokens. Past the end, they are empty. */
record Tokens(List<String> texts) {
  static String small(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  String text(int at) {
    return at < texts.size() ? texts.get(at) : "";
  }

  String small(int at) {
    return small(text(at));
  }

  /** In any letter case. */
  boolean is(int at, String word) {
    return small(at).equals(word);
  }

  boolean hasCapitals(int at) {
    return !text(at).equals(small(at));
  }

  boolean isWord(int at) {
    return startsWith(at, "`_") || (at < texts.size() && Character.isLetter(text(at).charAt(0)));
  }

  boolean isNumber(int at) {
    return startsWith(at, "0123456789");
  }

  boolean isLiteral(int at) {
    return isNumber(at) || startsWith(at, "\"'#");
  }

  boolean startsWith(int at, String characters) {
    return at < texts.size() && characters.indexOf(text(at).charAt(0)) >= 0;
  }
}
