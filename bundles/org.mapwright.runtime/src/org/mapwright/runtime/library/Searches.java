package org.mapwright.runtime.library;

import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Wildcards;

/** Finds one text in another. */
public final class Searches {
  private Searches() {}

  private static int first(String function, String value, String part) {
    Limits.search(function, value, part);
    return value.indexOf(part);
  }

  private static int last(String function, String value, String part) {
    Limits.search(function, value, part);
    return value.lastIndexOf(part);
  }

  public static Boolean contains(String value, String part) {
    return first("contains", value, part) >= 0;
  }

  public static Boolean startsWith(String value, String part) {
    return value.startsWith(part);
  }

  public static Boolean endsWith(String value, String part) {
    return value.endsWith(part);
  }

  public static Boolean like(String value, String pattern) {
    Limits.search("like", value, pattern);
    return Wildcards.fit(value, pattern);
  }

  public static Boolean notLike(String value, String pattern) {
    return !like(value, pattern);
  }

  public static Long indexOf(String value, String part) {
    int at = first("indexOf", value, part);
    return at < 0 ? 0L : value.codePointCount(0, at) + 1L;
  }

  public static @Nullable String textBefore(String value, String separator) {
    int at = first("textBefore", value, separator);
    return at < 0 ? null : value.substring(0, at);
  }

  public static @Nullable String textAfter(String value, String separator) {
    int at = first("textAfter", value, separator);
    return at < 0 ? null : value.substring(at + separator.length());
  }

  public static @Nullable String textBeforeLast(String value, String separator) {
    int at = last("textBeforeLast", value, separator);
    return at < 0 ? null : value.substring(0, at);
  }

  public static @Nullable String textAfterLast(String value, String separator) {
    int at = last("textAfterLast", value, separator);
    return at < 0 ? null : value.substring(at + separator.length());
  }

  public static @Nullable String splitPart(String value, String separator, Long index) {
    if (separator.isEmpty()) {
      throw Limits.badArgument("splitPart", separator);
    }
    int start = 0;
    int end = first("splitPart", value, separator);
    for (int left = Limits.atLeast("splitPart", index, 1); left > 1; left--) {
      if (end < 0) {
        return null;
      }
      start = end + separator.length();
      end = value.indexOf(separator, start);
    }
    return value.substring(start, end < 0 ? value.length() : end);
  }
}
