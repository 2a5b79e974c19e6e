package org.mapwright.language.ide.text;

/**
 * Part of a file's text. Offsets count Java chars from 0.
 *
 * @param file its path within the project, with forward slashes
 */
public record Span(String file, int offset, int length) {
  public static Span between(String file, int offset, int end) {
    return new Span(file, offset, end - offset);
  }

  public int end() {
    return offset + length;
  }

  /** Whether a caret at this offset is in the span or at one of its ends. */
  public boolean touches(int caret) {
    return offset <= caret && caret <= end();
  }

  public boolean touches(Span other) {
    return file.equals(other.file) && offset <= other.end() && other.offset <= end();
  }

  public String in(String text) {
    return text.substring(offset, end());
  }
}
