package org.mapwright.runtime.value;

import java.text.Normalizer;
import java.util.List;

/** What a text has that nobody sees in a message, and that may be why it was refused. */
public enum Unseen {
  BLANKS("has blanks around it", "hat Leerzeichen am Rand"),
  ACCENTS(
      "has accents that are stored as characters of their own",
      "hat Akzente, die als eigene Zeichen gespeichert sind");

  private final String english;
  private final String german;

  Unseen(String english, String german) {
    this.english = english;
    this.german = german;
  }

  /** A remark in parentheses, to follow a message about these values; mostly empty. */
  public static String in(List<?> values, String language) {
    StringBuilder remarks = new StringBuilder();
    for (Object value : values) {
      if (value instanceof String text) {
        remarks.append(remark(text, language.equals("de")));
      }
    }
    return remarks.toString();
  }

  private static String remark(String text, boolean inGerman) {
    boolean padded = unpadded(text).length() < text.length();
    if (!padded && Normalizer.isNormalized(text, Normalizer.Form.NFC)) {
      return "";
    }
    Unseen unseen = padded ? BLANKS : ACCENTS;
    return " (" + Values.literal(text) + " " + (inGerman ? unseen.german : unseen.english) + ")";
  }

  /** Without the blanks around it, no-break spaces included. */
  public static String unpadded(String text) {
    int from = 0;
    int to = text.length();
    while (from < to && isBlank(text.charAt(from))) {
      from++;
    }
    while (from < to && isBlank(text.charAt(to - 1))) {
      to--;
    }
    return text.substring(from, to);
  }

  private static boolean isBlank(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }
}
