package org.mapwright.runtime.value;

import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.format.SignStyle;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a pattern such as {@code dd.MM.yyyy} or {@code yyMMdd since 1920} into a formatter. */
public final class DatePattern {
  private static final Pattern CENTURY = Pattern.compile("(.*) since (\\d{4})");
  private static final Pattern TOKEN = Pattern.compile("([A-Za-z])\\1*+|'[^']*'|.", Pattern.DOTALL);
  private static final Map<Character, ChronoField> TWO_DIGITS =
      Map.of(
          'M', ChronoField.MONTH_OF_YEAR,
          'd', ChronoField.DAY_OF_MONTH,
          'H', ChronoField.HOUR_OF_DAY,
          'h', ChronoField.CLOCK_HOUR_OF_AMPM,
          'm', ChronoField.MINUTE_OF_HOUR,
          's', ChronoField.SECOND_OF_MINUTE);

  private final DateTimeFormatterBuilder builder =
      new DateTimeFormatterBuilder().parseCaseInsensitive();
  private final List<String> tokens;
  private final int firstYear;
  private final boolean reading;

  private DatePattern(String pattern, boolean reading) {
    Matcher century = CENTURY.matcher(pattern);
    boolean since = century.matches();
    this.firstYear = since ? Integer.parseInt(century.group(2)) : -1;
    this.tokens =
        TOKEN
            .matcher(since ? century.group(1) : pattern)
            .results()
            .map(token -> token.group())
            .toList();
    this.reading = reading;
  }

  /** For reading: day and month may lack their leading zero where separators set them apart. */
  static DateTimeFormatter compile(String pattern) {
    DatePattern compiled = new DatePattern(pattern, true);
    if (!compiled.has('y') || !(compiled.has('D') || (compiled.has('M') && compiled.has('d')))) {
      throw new IllegalArgumentException(
          "a date pattern needs year, month and day, as in \"dd.MM.yyyy\"; mm is the minute");
    }
    if (compiled.has('h') != compiled.has('a')) {
      throw new IllegalArgumentException("write HH for hours 0 to 23, or hh with a for AM and PM");
    }
    if (compiled.has('m') && !compiled.has('H') && !compiled.has('h')) {
      throw new IllegalArgumentException("a pattern with minutes needs hours, as in HH:mm");
    }
    compiled.requireLargerUnits();
    return compiled.build();
  }

  /** The JDK would read such a time, and then drop it. */
  private void requireLargerUnits() {
    if ((has('s') && !has('m')) || (has('S') && !has('s'))) {
      throw new IllegalArgumentException("write the time without gaps, as in HH:mm:ss.SSS");
    }
  }

  /** For writing. */
  public static DateTimeFormatter printer(String pattern) {
    return new DatePattern(pattern, false).build();
  }

  private boolean has(char letter) {
    return tokens.stream().anyMatch(token -> token.charAt(0) == letter);
  }

  private DateTimeFormatter build() {
    for (int i = 0; i < tokens.size(); i++) {
      String token = tokens.get(i);
      ChronoField field = TWO_DIGITS.get(token.charAt(0));
      if (field != null && token.length() <= 2) {
        boolean loose = reading ? standsApart(i) : token.length() == 1;
        builder.appendValue(field, loose ? 1 : 2, 2, SignStyle.NOT_NEGATIVE);
      } else if (isField(token)) {
        appendField(token);
      } else {
        boolean quoted = token.length() > 1 && token.charAt(0) == '\'';
        builder.appendLiteral(quoted ? token.substring(1, token.length() - 1) : token);
      }
    }
    return builder.toFormatter(Locale.ENGLISH).withResolverStyle(ResolverStyle.STRICT);
  }

  private boolean standsApart(int i) {
    return (i == 0 || !isField(tokens.get(i - 1)))
        && (i == tokens.size() - 1 || !isField(tokens.get(i + 1)));
  }

  private static boolean isField(String token) {
    char first = token.charAt(0);
    return first < 128 && Character.isLetter(first) && !token.equals("T") && !token.equals("Z");
  }

  private void appendField(String token) {
    switch (token.charAt(0) == 'S' && token.length() <= 9 ? "S" : token) {
      case "yyyy" -> builder.appendValue(ChronoField.YEAR, 4);
      case "yy" -> builder.appendValueReduced(ChronoField.YEAR, 2, 2, century());
      case "MMM" -> builder.appendText(ChronoField.MONTH_OF_YEAR, TextStyle.SHORT);
      case "MMMM" -> builder.appendText(ChronoField.MONTH_OF_YEAR, TextStyle.FULL);
      case "DDD" -> builder.appendValue(ChronoField.DAY_OF_YEAR, 3);
      case "a" -> builder.appendText(ChronoField.AMPM_OF_DAY);
      case "S" ->
          builder.appendFraction(ChronoField.NANO_OF_SECOND, token.length(), token.length(), false);
      default ->
          throw new IllegalArgumentException(
              token
                  + " is not part of a date pattern; use sapGerDate, or yyyy, MM, dd, HH, mm and ss");
    }
  }

  private int century() {
    if (firstYear < 0 && reading) {
      throw new IllegalArgumentException(
          "a two-digit year is ambiguous: name its first year, as in \"yyMMdd since 1930\"");
    }
    return Math.max(firstYear, 0);
  }
}
