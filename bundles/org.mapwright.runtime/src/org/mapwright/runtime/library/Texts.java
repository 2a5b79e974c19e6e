package org.mapwright.runtime.library;

import org.jspecify.annotations.Nullable;

/** Cleans, pads and combines text. */
public final class Texts {
  private static final char NO_BREAK_SPACE = 0xA0;

  private Texts() {}

  static boolean isSpace(char c) {
    return c <= ' ' ? c == ' ' || c == '\t' || c == '\n' || c == '\r' : c == NO_BREAK_SPACE;
  }

  private static int start(String value, int end) {
    int start = 0;
    while (start < end && isSpace(value.charAt(start))) {
      start++;
    }
    return start;
  }

  private static int end(String value) {
    int end = value.length();
    while (end > 0 && isSpace(value.charAt(end - 1))) {
      end--;
    }
    return end;
  }

  public static String trim(String value) {
    int end = end(value);
    return value.substring(start(value, end), end);
  }

  public static String trimLeft(String value) {
    return value.substring(start(value, value.length()));
  }

  public static String trimRight(String value) {
    return value.substring(0, end(value));
  }

  public static String stripLeft(String value, String characters) {
    Limits.search("stripLeft", value, characters);
    int start = 0;
    while (start < value.length() && characters.indexOf(value.codePointAt(start)) >= 0) {
      start += Character.charCount(value.codePointAt(start));
    }
    return value.substring(start);
  }

  public static String stripRight(String value, String characters) {
    Limits.search("stripRight", value, characters);
    int end = value.length();
    while (end > 0 && characters.indexOf(value.codePointBefore(end)) >= 0) {
      end -= Character.charCount(value.codePointBefore(end));
    }
    return value.substring(0, end);
  }

  public static String squeeze(String value) {
    String trimmed = trim(value);
    StringBuilder result = new StringBuilder(trimmed.length());
    for (int at = 0; at < trimmed.length(); at++) {
      if (!isSpace(trimmed.charAt(at))) {
        result.append(trimmed.charAt(at));
      } else if (!isSpace(trimmed.charAt(at - 1))) {
        result.append(' ');
      }
    }
    return result.toString();
  }

  public static String padLeft(String value, Long length, String fill) {
    return padding("padLeft", value, length, fill).concat(value);
  }

  public static String padRight(String value, Long length, String fill) {
    return value.concat(padding("padRight", value, length, fill));
  }

  private static String padding(String function, String value, long length, String fill) {
    if (Slices.length(fill) != 1) {
      throw Limits.badArgument(function, fill);
    }
    int wanted = Limits.atLeast(function, length, 0);
    Limits.growth(value, wanted);
    return fill.repeat(Math.max(0, wanted - value.codePointCount(0, value.length())));
  }

  public static String replace(String value, String part, String replacement) {
    if (part.isEmpty()) {
      return value;
    }
    Limits.search("replace", value, part);
    long length = value.length();
    if (replacement.length() > part.length()) {
      for (int at = value.indexOf(part); at >= 0; at = value.indexOf(part, at + part.length())) {
        length += replacement.length() - part.length();
      }
    }
    Limits.growth(value, length);
    return value.replace(part, replacement);
  }

  public static String translate(String value, String characters, String replacements) {
    Limits.search("translate", value, characters);
    int[] substitutes = replacements.codePoints().toArray();
    StringBuilder result = new StringBuilder(value.length());
    value
        .codePoints()
        .forEach(
            c -> {
              int at = characters.indexOf(c);
              int index = at < 0 ? -1 : characters.codePointCount(0, at);
              if (index < substitutes.length) {
                result.appendCodePoint(index < 0 ? c : substitutes[index]);
              }
            });
    return result.toString();
  }

  public static String digitsOf(String value) {
    StringBuilder digits = new StringBuilder();
    value.chars().filter(c -> c >= '0' && c <= '9').forEach(digits::appendCodePoint);
    return digits.toString();
  }

  public static String repeat(String value, Long times) {
    int count = Limits.atLeast("repeat", times, 0);
    Limits.growth(value, Slices.length(value) * count);
    return value.repeat(count);
  }

  public static String reverse(String value) {
    return new StringBuilder(value).reverse().toString();
  }

  public static @Nullable String nullIfEmpty(@Nullable String value) {
    return value == null || value.isEmpty() ? null : value;
  }

  public static Boolean isBlank(@Nullable String value) {
    return value == null || end(value) == 0;
  }

  public static String combine(@Nullable String value, String separator, @Nullable String other) {
    if (value == null || value.isEmpty()) {
      return other == null ? "" : other;
    }
    if (other == null || other.isEmpty()) {
      return value;
    }
    Limits.growth(value, (long) value.length() + separator.length() + other.length());
    return value + separator + other;
  }
}
