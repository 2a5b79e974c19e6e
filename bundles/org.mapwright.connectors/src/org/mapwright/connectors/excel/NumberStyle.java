package org.mapwright.connectors.excel;

import java.util.Locale;
import java.util.regex.Pattern;

/**
 * What a cell's number format tells about its number. Nothing else marks a date in a workbook.
 *
 * @param digits the fewest digits shown before the point
 */
record NumberStyle(Meaning meaning, int digits) {
  static final NumberStyle GENERAL = new NumberStyle(Meaning.NUMBER, 0);

  /** Quoted and escaped text, padding, and colours, locales and conditions in brackets. */
  private static final Pattern LITERAL =
      Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[(?![hms]+\\])[^\\]]*\\]|general|am/pm");

  private static final Pattern DATE_ID =
      Pattern.compile("1[4-7]|2[27-9]|3[014-6]|5[0-8]|7[1-47]|81");
  private static final Pattern TIME_ID = Pattern.compile("1[89]|2[01]|3[23]|4[5-7]|7[5689]|80");

  enum Meaning {
    NUMBER,
    DATE,
    TIME
  }

  /** The standard gives some formats a number and no code. */
  static NumberStyle builtIn(String id) {
    if (DATE_ID.matcher(id).matches()) {
      return new NumberStyle(Meaning.DATE, 0);
    }
    return TIME_ID.matcher(id).matches() ? new NumberStyle(Meaning.TIME, 0) : GENERAL;
  }

  static NumberStyle of(String code) {
    String marks = LITERAL.matcher(code.toLowerCase(Locale.ROOT)).replaceAll("").split(";", -1)[0];
    boolean time = marks.contains("h") || marks.contains("s");
    if (marks.contains("y") || marks.contains("d") || (marks.contains("m") && !time)) {
      return new NumberStyle(Meaning.DATE, 0);
    }
    if (time) {
      return new NumberStyle(Meaning.TIME, 0);
    }
    return marks.matches("0+") ? new NumberStyle(Meaning.NUMBER, marks.length()) : GENERAL;
  }
}
