package org.mapwright.runtime.library;

import org.jspecify.annotations.Nullable;

/** Parts of a text by their place, counted in code points. */
public final class Slices {
  private Slices() {}

  public static Long length(String value) {
    return (long) value.codePointCount(0, value.length());
  }

  public static Long byteLength(String value) {
    return value.codePoints().mapToLong(Slices::bytes).sum();
  }

  private static int bytes(int c) {
    if (c < 0x800) {
      return c < 0x80 ? 1 : 2;
    }
    return c < 0x10000 ? 3 : 4;
  }

  /** The offset so many characters on, or the end. */
  private static int skip(String value, int from, int characters) {
    if (characters >= value.length() - from) {
      return value.length();
    }
    int at = from;
    for (int done = 0; done < characters && at < value.length(); done++) {
      at += Character.charCount(value.codePointAt(at));
    }
    return at;
  }

  public static String left(String value, Long length) {
    return value.substring(0, skip(value, 0, Limits.atLeast("left", length, 0)));
  }

  public static String right(String value, Long length) {
    int dropped = value.codePointCount(0, value.length()) - Limits.atLeast("right", length, 0);
    return value.substring(skip(value, 0, dropped));
  }

  public static String leftBytes(String value, Long length) {
    int room = Limits.atLeast("leftBytes", length, 0);
    int at = 0;
    while (at < value.length() && bytes(value.codePointAt(at)) <= room) {
      room -= bytes(value.codePointAt(at));
      at += Character.charCount(value.codePointAt(at));
    }
    return value.substring(0, at);
  }

  public static String substring(String value, Long start, Long length) {
    int from = skip(value, 0, Limits.atLeast("substring", start, 1) - 1);
    return value.substring(from, skip(value, from, Limits.atLeast("substring", length, 0)));
  }

  public static String substringFrom(String value, Long start) {
    return value.substring(skip(value, 0, Limits.atLeast("substringFrom", start, 1) - 1));
  }

  public static @Nullable String line(String value, Long length, Long index) {
    int width = Limits.atLeast("line", length, 1);
    int wanted = Limits.atLeast("line", index, 1);
    String words = Texts.squeeze(value);
    int start = 0;
    for (int number = 1; start < words.length(); number++) {
      int end = endOfLine(words, start, width);
      if (number == wanted) {
        return words.substring(start, end);
      }
      start = words.startsWith(" ", end) ? end + 1 : end;
    }
    return null;
  }

  private static int endOfLine(String words, int start, int width) {
    int full = skip(words, start, width);
    for (int end = full; end > start; end--) {
      if (end == words.length() || words.charAt(end) == ' ') {
        return end;
      }
    }
    return full;
  }
}
