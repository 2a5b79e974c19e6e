package org.mapwright.runtime.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/**
 * One line of the CSV that a run writes, and that PostgreSQL's COPY reads and writes. Cells stay in
 * their array: a general parser would make a string of each, for every row of a load.
 */
public final class CsvRow {
  private final int[] bounds;
  private byte[] array = new byte[0];
  private int start;
  private int end;

  public CsvRow(int width) {
    bounds = new int[2 * width];
  }

  /** Moves to the whole line that starts here, and returns where the next one starts. */
  public int moveTo(byte[] lines, int from) {
    int at = from;
    for (int cell = 0; cell < bounds.length; cell += 2) {
      boolean quoted = lines[at] == '"';
      int first = quoted ? at + 1 : at;
      at = quoted ? closingQuote(lines, first) : separator(lines, first);
      bounds[cell] = quoted || at > first ? first : -1;
      bounds[cell + 1] = at;
      at += quoted ? 2 : 1;
    }
    array = lines;
    start = from;
    end = at;
    return at;
  }

  private static int separator(byte[] lines, int from) {
    int at = from;
    while (lines[at] != ',' && lines[at] != '\n') {
      at++;
    }
    return at;
  }

  private static int closingQuote(byte[] lines, int from) {
    int at = from;
    while (lines[at] != '"' || lines[at + 1] == '"') {
      at += lines[at] == '"' ? 2 : 1;
    }
    return at;
  }

  public byte[] array() {
    return array;
  }

  public int start() {
    return start;
  }

  /** After the line break. */
  public int end() {
    return end;
  }

  public boolean isNull(int cell) {
    return bounds[2 * cell] < 0;
  }

  /** Where a cell that is not null starts, inside its quotes. Quotes in it are still doubled. */
  public int from(int cell) {
    return bounds[2 * cell];
  }

  public int to(int cell) {
    return bounds[2 * cell + 1];
  }

  public boolean isQuoted(int cell) {
    return array[to(cell)] == '"';
  }

  public @Nullable String text(int cell) {
    if (isNull(cell)) {
      return null;
    }
    String text = new String(array, from(cell), to(cell) - from(cell), UTF_8);
    return isQuoted(cell) ? text.replace("\"\"", "\"") : text;
  }
}
