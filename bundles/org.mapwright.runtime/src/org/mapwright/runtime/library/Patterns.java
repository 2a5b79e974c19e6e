package org.mapwright.runtime.library;

import com.google.re2j.Matcher;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Regular expressions, and the check of literal patterns before a run. */
public final class Patterns {
  private static final Cache<Regex> COMPILED = new Cache<>(Regex::new);

  private Patterns() {}

  /**
   * Checks the literal argument of a parameter named {@code regex} or {@code pattern}.
   *
   * @throws IllegalArgumentException with the remedy, if the function would refuse it
   */
  public static void check(String function, String parameter, String literal) {
    if (parameter.equals("regex")) {
      COMPILED.get(literal);
    } else if (parameter.equals("pattern")) {
      Conversions.checkPattern(function, literal);
    }
  }

  private static <T> T search(
      String function, String value, String regex, Function<Matcher, T> search) {
    try {
      return search.apply(COMPILED.get(regex).matcher(function, value));
    } catch (IllegalArgumentException | StackOverflowError e) {
      // RE2/J recurses once for each optional element in a row.
      throw Limits.badArgument(function, regex);
    }
  }

  public static Boolean matches(String value, String regex) {
    return search("matches", value, regex, Matcher::matches);
  }

  public static Boolean containsMatch(String value, String regex) {
    return search("containsMatch", value, regex, match -> match.find());
  }

  public static @Nullable String extract(String value, String regex) {
    return group("extract", value, regex, 0);
  }

  public static @Nullable String extractGroup(String value, String regex, Long index) {
    return group("extractGroup", value, regex, index);
  }

  private static @Nullable String group(String function, String value, String regex, long index) {
    Optional<String> found =
        search(
            function,
            value,
            regex,
            match -> {
              int group = Limits.between(function, index, 0, match.groupCount());
              return match.find() ? Optional.ofNullable(match.group(group)) : Optional.empty();
            });
    return found.orElse(null);
  }

  public static Long countMatches(String value, String regex) {
    return search(
        "countMatches",
        value,
        regex,
        match -> {
          long count = 0;
          for (boolean found = match.find(); found; found = findNext(match, value)) {
            count++;
          }
          return count;
        });
  }

  /** After an empty match, RE2/J would step into the middle of a surrogate pair. */
  private static boolean findNext(Matcher match, String value) {
    int end = match.end();
    if (end > match.start()) {
      return match.find(end);
    }
    return end < value.length() && match.find(value.offsetByCodePoints(end, 1));
  }

  public static String replaceMatches(String value, String regex, String replacement) {
    return search(
        "replaceMatches",
        value,
        regex,
        match -> replaceAll(value, match, result -> result.append(replacement)));
  }

  public static String rewriteMatches(String value, String regex, String template) {
    Limits.search("rewriteMatches", value, template);
    return search(
        "rewriteMatches",
        value,
        regex,
        match -> replaceAll(value, match, result -> expand(template, value, match, result)));
  }

  private static String replaceAll(String value, Matcher match, Consumer<StringBuilder> replace) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (boolean found = match.find(); found; found = findNext(match, value)) {
      replace.accept(result.append(value, copied, match.start()));
      Limits.growth(value, result.length());
      copied = match.end();
    }
    return Limits.grown(value, result.append(value, copied, value.length()));
  }

  private static void expand(String template, String value, Matcher match, StringBuilder result) {
    int at = 0;
    while (at < template.length()) {
      char c = template.charAt(at++);
      char next = at < template.length() ? template.charAt(at) : ' ';
      if (c != '$') {
        result.append(c);
      } else if (next == '$') {
        result.append(template.charAt(at++));
      } else if (next >= '0' && next - '0' <= Math.min(9, match.groupCount())) {
        result.append(Objects.toString(match.group(template.charAt(at++) - '0'), ""));
        Limits.growth(value, result.length());
      } else {
        throw Limits.badArgument("rewriteMatches", template);
      }
    }
  }
}
