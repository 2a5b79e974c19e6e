package org.mapwright.language.ide.text;

import com.google.common.base.CharMatcher;
import java.util.Locale;

/** How well a name matches what has been typed, the best first. Letter case does not count. */
public enum Likeness {
  START,
  PART,
  /** The typed letters occur in order, as in {@code bdt} for {@code birth_date}. */
  LETTERS,
  NONE;

  public static Likeness of(String name, String typed) {
    String whole = name.toLowerCase(Locale.ROOT);
    String part = typed.toLowerCase(Locale.ROOT);
    if (whole.contains(part)) {
      return whole.startsWith(part) ? START : PART;
    }
    int found = -1;
    for (int i = 0; i < part.length(); i++) {
      found = whole.indexOf(part.charAt(i), found + 1);
      if (found < 0) {
        return NONE;
      }
    }
    return LETTERS;
  }

  /** Whether two names differ at most by letter case and by what parts their words. */
  public static boolean same(String a, String b) {
    CharMatcher parting = CharMatcher.anyOf("_- ");
    return parting.removeFrom(a).equalsIgnoreCase(parting.removeFrom(b));
  }
}
