package org.mapwright.runtime.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.store.Bytes;

/**
 * Rows as a reader found them: each cell is UTF-8 text or absent, not yet converted. A record is
 * its size, its row number, and its cells. A cell is its size in one byte, and then its text; with
 * no text it is absent. One that is long, or holds an empty text, has a mark and its size in four
 * bytes.
 */
public final class RowBlock {
  static final int HEADER = 8;
  static final int LONG_CELL = 255;
  private static final int LONG_HEAD = 1 + Integer.BYTES;
  static final int ABSENT = 1;

  private static final int SHORT_CELL = 3 * Long.BYTES;

  private final Bytes bytes;
  private int start;
  private int rows;
  private int lastRow;

  public RowBlock(int capacity) {
    this(new Bytes(capacity));
  }

  RowBlock(Bytes empty) {
    bytes = empty;
  }

  /** The number of a record's row; negative if that is unreadable. */
  static int number(byte[] records, int record) {
    return Bytes.intAt(records, record + Integer.BYTES);
  }

  /** Where the text of the cell at this place starts. */
  static int textStart(byte[] records, int cell) {
    return cell + ((records[cell] & 0xFF) == LONG_CELL ? LONG_HEAD : 1);
  }

  static int cellEnd(byte[] records, int cell) {
    int size = records[cell] & 0xFF;
    return cell + (size == LONG_CELL ? Bytes.intAt(records, cell + 1) : size);
  }

  /** Starts a row. Its number is its line in the file, from 1, and grows from row to row. */
  public void beginRow(int row) {
    start = bytes.size();
    bytes.putInt(0).putInt(row);
  }

  public void absent() {
    bytes.putByte(ABSENT);
  }

  public void cell(@Nullable String text) {
    if (text == null) {
      absent();
    } else if (text.isEmpty() || text.length() > SHORT_CELL || !ascii(text)) {
      byte[] utf8 = text.getBytes(UTF_8);
      cell(utf8, 0, utf8.length);
    }
  }

  /** Adds a short text without a copy in between, unless it has other characters. */
  private boolean ascii(String text) {
    int length = text.length();
    byte[] out = bytes.room(1 + length);
    int at = bytes.size();
    int all = 0;
    out[at] = (byte) (length + 1);
    for (int i = 0; i < length; i++) {
      char c = text.charAt(i);
      out[at + 1 + i] = (byte) c;
      all |= c;
    }
    bytes.resize(all < 0x80 ? at + 1 + length : at);
    return all < 0x80;
  }

  public void cell(byte[] utf8, int from, int length) {
    if (length > 0 && length <= SHORT_CELL && from + SHORT_CELL <= utf8.length) {
      // Copying too much at a fixed length is much faster than copying a few bytes exactly.
      byte[] out = bytes.room(1 + SHORT_CELL);
      int at = bytes.size();
      out[at] = (byte) (length + 1);
      Bytes.setLong(out, at + 1, Bytes.longAt(utf8, from));
      Bytes.setLong(out, at + 9, Bytes.longAt(utf8, from + 8));
      Bytes.setLong(out, at + 17, Bytes.longAt(utf8, from + 16));
      bytes.resize(at + 1 + length);
      return;
    }
    if (length > 0 && length + 1 < LONG_CELL) {
      bytes.putByte(length + 1);
    } else {
      bytes.putByte(LONG_CELL).putInt(LONG_HEAD + length);
    }
    bytes.put(utf8, from, length);
  }

  /**
   * Adds cells that lie one byte apart, whose lengths then take the place of those bytes. An empty
   * one is absent. False if they are too long for that, or none.
   *
   * @param bounds the start and the end of each
   */
  public boolean adjacentCells(byte[] utf8, int[] bounds, int count) {
    int length = count == 0 ? LONG_CELL : bounds[2 * count - 1] - bounds[0];
    if (length + 1 >= LONG_CELL) {
      return false;
    }
    byte[] out = bytes.room(1 + length);
    int shift = bytes.size() - bounds[0];
    System.arraycopy(utf8, bounds[0], out, bytes.size() + 1, length);
    for (int cell = 0; cell < count; cell++) {
      out[bounds[2 * cell] + shift] = (byte) (1 + bounds[2 * cell + 1] - bounds[2 * cell]);
    }
    bytes.resize(bytes.size() + 1 + length);
    return true;
  }

  public void endRow() {
    bytes.setInt(start, bytes.size() - start);
    lastRow = Math.abs(number(bytes.array(), start));
    rows++;
  }

  /** Takes back the row that was begun and not ended. */
  public void dropRow() {
    bytes.resize(start);
  }

  /** Keeps a row that cannot be split into its cells, with the cause and its original text. */
  public void unreadable(int row, String cause, String original) {
    unreadable(row, cause, original, List.of());
  }

  /** The same, with what can still be read for each column, which may tell whose row it is. */
  public void unreadable(int row, String cause, String original, List<String> remains) {

    beginRow(-row);
    cell(cause);
    cell(original);
    remains.forEach(text -> cell(text.isEmpty() ? null : text));
    endRow();
  }

  /** Adds the rows of another block, whose numbers are higher. */
  public void addAll(RowBlock other) {
    bytes.put(other.bytes.array(), 0, other.bytes.size());
    rows += other.rows;

    lastRow = Math.max(lastRow, other.lastRow);
  }

  /** Adds to the numbers of the rows from this place on. */
  void renumber(int from, int by) {
    for (int at = from; at < bytes.size(); at += Bytes.intAt(bytes.array(), at)) {
      int row = number(bytes.array(), at);
      lastRow = Math.abs(row) + by;
      bytes.setInt(at + Integer.BYTES, row < 0 ? -lastRow : lastRow);
    }
  }

  public void clear() {
    bytes.resize(0);
    rows = 0;
    lastRow = 0;
  }

  public Bytes bytes() {
    return bytes;
  }

  /** Rows in this block, unreadable ones included. */
  public int rows() {
    return rows;
  }

  public int lastRow() {
    return lastRow;
  }
}
