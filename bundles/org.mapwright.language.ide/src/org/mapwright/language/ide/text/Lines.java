package org.mapwright.language.ide.text;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The lines of a text, counted from 0. */
public final class Lines {
  private final String text;
  private final int[] starts;

  public Lines(String text) {
    this.text = text;
    IntStream.Builder found = IntStream.builder().add(0);
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) == '\n' || (text.charAt(i) == '\r' && !text.startsWith("\n", i + 1))) {
        found.add(i + 1);
      }
    }
    starts = found.build().toArray();
  }

  public String text() {
    return text;
  }

  public int count() {
    return starts.length;
  }

  public int lineOf(int offset) {
    int found = Arrays.binarySearch(starts, offset);
    return found >= 0 ? found : -found - 2;
  }

  public int start(int line) {
    return line < starts.length ? starts[line] : text.length();
  }

  /** Where the line ends, before its line break. */
  public int end(int line) {
    int end = start(line + 1);
    while (end > start(line) && (text.charAt(end - 1) == '\n' || text.charAt(end - 1) == '\r')) {
      end--;
    }
    return end;
  }

  /** The part of an offset's line that lies before it. */
  public String before(int offset) {
    return text.substring(start(lineOf(offset)), offset);
  }

  /** The blanks that start the line of an offset. */
  public String indentation(int offset) {
    String line = text.substring(start(lineOf(offset)), end(lineOf(offset)));
    return line.substring(0, line.length() - line.stripLeading().length());
  }

  /** The line break that this text uses. */
  public String separator() {
    return starts.length > 1 ? text.substring(end(0), starts[1]) : "\n";
  }
}
