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
    return new SourceText(file, text).finding(code, error, message, help, offset, length);
  }
}
