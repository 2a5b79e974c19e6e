package org.mapwright.runtime.library;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.ArrayDeque;
import java.util.Deque;

/** A regular expression whose size and running time are bounded. RE2/J itself bounds neither. */
final class Regex {
  private static final int LARGEST = 2500;
  private static final int MOST_STEPS = 200_000_000;

  /** An escape, a class, a counted repetition, or any one character. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)\\\\Q.*?(?:\\\\E|$)|\\\\[pPx]\\{[^}]*\\}|\\\\."
              + "|\\[\\^?\\]?(?:\\[:\\^?[a-z]+:\\]|\\\\.|[^\\]\\\\])*\\]"
              + "|\\{(?:[0-9]+,)?([0-9]{1,4}),?\\}|.");

  private final Pattern pattern;
  private final long size;

  /** Throws {@link IllegalArgumentException} with the remedy, if this is no usable expression. */
  Regex(String source) {
    size = source.length() > LARGEST ? source.length() : size(source);
    if (size > LARGEST) {
      throw new IllegalArgumentException(
          "the regular expression is too large: shorten it, or write + in place of a large count");
    }
    try {
      pattern = Pattern.compile(source);
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException(
          e.getDescription()
              + ": write RE2 syntax, which has no back references and no look-around",
          e);
    }
  }

  /** The number of elements once counted repetitions are written out, as the compiler does. */
  private static long size(String source) {
    Deque<Long> groupStarts = new ArrayDeque<>();
    long total = 0;
    long element = 0;
    Matcher token = TOKEN.matcher(source);
    while (total <= LARGEST && token.find()) {
      String count = token.group(1);
      if (count != null) {
        long added = element * Math.max(0, Integer.parseInt(count) - 1);
        total += added;
        element += added;
      } else if (token.group().equals("(")) {
        groupStarts.push(total++);
      } else if (token.group().equals(")") && !groupStarts.isEmpty()) {
        element = total - groupStarts.pop();
      } else {
        element = token.group().startsWith("\\Q") ? token.group().length() : 1;
        total += element;
      }
    }
    return total;
  }

  Matcher matcher(String function, String value) {
    return pattern.matcher(new MeteredText(function, value, MOST_STEPS / (size + 10)));
  }

  /** Ends a search that reads too much: each match is linear, but finding all need not be. */
  private static final class MeteredText implements CharSequence {
    private final String function;
    private final String text;
    private long readsLeft;

    MeteredText(String function, String text, long reads) {
      this.function = function;
      this.text = text;
      this.readsLeft = reads;
    }

    @Override
    public char charAt(int index) {
      if (--readsLeft < 0) {
        throw Limits.badArgument(function, text);
      }
      return text.charAt(index);
    }

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.substring(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
