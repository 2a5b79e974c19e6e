package org.mapwright.language;

import org.mapwright.language.checks.Code;

/**
 * A model error or a warning, at a place in a file.
 *
 * @param file relative to the project
 * @param column from 1
 * @param length of the marked text, within its first line
 * @param source the line's text
 */
public record Finding(
    Code code,
    boolean error,
    String message,
    String help,
    String file,
    int line,
    int column,
    int length,
    String source) {
  public String level() {
    return error ? "error" : "warning";
  }

  /** Marks {@code length} characters from {@code offset} of a file's text. */
  public static Finding at(
      Code code,
      boolean error,
      String message,
      String help,
      String file,
      String text,
      int offset,
      int length) {
    int at = Math.max(0, Math.min(offset, text.stripTrailing().length() - 1));
    int start = text.lastIndexOf('\n', at - 1) + 1;
    int end = text.indexOf('\n', at) < 0 ? text.length() : text.indexOf('\n', at);
    String source = text.substring(start, end).stripTrailing();
    int line = 1;
    for (int next = text.indexOf('\n');
        next >= 0 && next < start;
        next = text.indexOf('\n', next + 1)) {
      line++;
    }
    return new Finding(
        code,
        error,
        message,
        help,
        file,
        line,
        at - start + 1,
        Math.max(1, Math.min(length, start + source.length() - at)),
        source);
  }
}
