package org.mapwright.runtime.value;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Passwords, and their removal from text that people or files get to see. */
public final class Secrets {
  private static final String MASK = "***";
  private static final String KEY = "[\\w.]*(?:password|passwd|pwd|secret|token)\\d?\\s*=\\s*";

  /** The ways in which JDBC URLs hold a password. The first group of each is the password. */
  private static final List<Pattern> IN_URL =
      Stream.of(
              ";\\s*" + KEY + "(\\{(?:[^}]|\\}\\})*+\\}|[^;]+)",
              "[?&]" + KEY + "([^&]+)",
              "[:,(/]" + KEY + "([^;,)]+)",
              "//[^/:@;?]*:([^;?=]*)@",
              "^jdbc:oracle:\\w+:[^/@]+/(.+)@")
          .map(form -> Pattern.compile(form, Pattern.CASE_INSENSITIVE))
          .toList();

  /** A text in quotes, without the closing one; and before it, perhaps, the word password. */
  private static final Pattern TEXT_IN_MAP =
      Pattern.compile(
          "(\\bpassword[\\s:=]*)?(\"(?:[^\"\\\\]++|\\\\.)*+|'(?:[^'\\\\]++|\\\\.)*+)[\"']?");

  private final List<String> words;

  /** Those of the URL, and one that is given beside it. */
  public Secrets(String url, @Nullable String password) {
    words =
        Stream.concat(inUrl(url).flatMap(Secrets::spellings), Stream.ofNullable(password))
            .filter(word -> !word.isEmpty())
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList();
  }

  private static Stream<String> inUrl(String url) {
    return IN_URL.stream().flatMap(form -> form.matcher(url).results()).map(hit -> hit.group(1));
  }

  private static Stream<String> spellings(String word) {
    String bare = word.replaceAll("^\\{|\\}$", "").replace("}}", "}");
    try {
      return Stream.of(word, bare, URLDecoder.decode(word, StandardCharsets.UTF_8));
    } catch (IllegalArgumentException notEncoded) {
      return Stream.of(word, bare);
    }
  }

  public static boolean holdsPassword(String url) {
    return inUrl(url).findAny().isPresent();
  }

  /** The URL with a mask in the place of each password. */
  public static String withoutPasswords(String url) {
    String shown = url;
    for (Pattern form : IN_URL) {
      shown = form.matcher(shown).replaceAll(Secrets::masked);
    }
    return shown;
  }

  private static String masked(MatchResult hit) {
    return Matcher.quoteReplacement(
        hit.group().substring(0, hit.start(1) - hit.start())
            + MASK
            + hit.group().substring(hit.end(1) - hit.start()));
  }

  /** A line of a map that a message quotes. Each character stays in its column. */
  public static String maskedInMap(String line) {
    char[] shown = line.toCharArray();
    TEXT_IN_MAP
        .matcher(line)
        .results()
        .forEach(
            text -> {
              if (text.group(1) != null) {
                Arrays.fill(shown, text.start(2) + 1, text.end(2), '*');
              }
              IN_URL.stream()
                  .filter(form -> text.group(2).startsWith("jdbc:", 1))
                  .flatMap(
                      form -> form.matcher(line).region(text.start(2) + 1, text.end(2)).results())
                  .forEach(hit -> Arrays.fill(shown, hit.start(1), hit.end(1), '*'));
            });
    return new String(shown);
  }

  public String scrub(String text) {
    String shown = text;
    for (String word : words) {
      shown = shown.replace(word, MASK);
    }
    return shown;
  }
}
