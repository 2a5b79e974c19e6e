package org.mapwright.matching.words;

import java.util.List;

/** Recognises a name that is another with letters left out of its parts, as NtWrth or LaNa. */
public final class Shortening {
  private Shortening() {}

  /** The share of the letters that the shorter name has kept; 0 if it is no shortening. */
  public static double kept(List<String> shorter, List<String> longer) {
    if (shorter.size() != longer.size()) {
      return 0;
    }
    int kept = 0;
    int all = 0;
    for (int i = 0; i < shorter.size(); i++) {
      if (!shortens(shorter.get(i), longer.get(i))) {
        return 0;
      }
      kept += shorter.get(i).length();
      all += longer.get(i).length();
    }
    return kept < 3 ? 0 : (double) kept / all;
  }

  private static boolean shortens(String part, String whole) {
    if (part.charAt(0) != whole.charAt(0) || part.length() >= whole.length()) {
      return part.equals(whole);
    }
    int at = 0;
    for (int i = 1; i < part.length() && at >= 0; i++) {
      at = whole.indexOf(part.charAt(i), at + 1);
    }
    // A whole word, as count is, shortens no other.
    return at >= 0 && !Character.isDigit(part.charAt(0)) && !Vocabulary.isWhole(part);
  }
}
