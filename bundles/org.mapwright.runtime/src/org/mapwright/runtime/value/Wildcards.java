package org.mapwright.runtime.value;

/** The patterns of {@code like}: {@code %} stands for any characters, and {@code _} for one. */
public final class Wildcards {
  private Wildcards() {}

  /** Only the last {@code %} is ever tried again, so this takes no longer than a plain search. */
  public static boolean fit(String text, String pattern) {
    int at = 0;
    int next = 0;
    int afterAny = -1;
    int tried = 0;
    while (at < text.length() && afterAny < pattern.length()) {
      int wanted = next < pattern.length() ? pattern.codePointAt(next) : -1;
      int found = text.codePointAt(at);
      if (wanted == '%') {
        afterAny = ++next;
        tried = at;
      } else if (wanted == '_' || wanted == found) {
        next += Character.charCount(wanted);
        at += Character.charCount(found);
      } else if (afterAny >= 0) {
        next = afterAny;
        tried += Character.charCount(text.codePointAt(tried));
        at = tried;
      } else {
        return false;
      }
    }
    return takesNothing(pattern, next);
  }

  private static boolean takesNothing(String pattern, int from) {
    int at = from;
    while (at < pattern.length() && pattern.charAt(at) == '%') {
      at++;
    }
    return at == pattern.length();
  }
}
