package org.mapwright.runtime.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.engine.SourceScope;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.KeyHash;
import org.mapwright.runtime.value.Format;

/** A cursor over the records of a {@link RowBlock}. It finds cells only when they are asked for. */
public final class SourceRow implements SourceScope.Cells {
  /** More columns' values would crowd each other out of the processor's cache. */
  private static final int MOST_REMEMBERED = 48;

  private byte[] array = new byte[0];
  private int start;
  private int end;
  private int limit;

  /** Where each cell that has been found starts, and where the next one does. */
  private int[] starts = new int[16];

  private int found;

  /** By column; empty unless the cursor is there to convert many rows of one table. */
  private final ColumnReader[] recent;

  public SourceRow() {
    this(List.of());
  }

  /** A cursor that remembers what the cells of these columns convert to. */
  SourceRow(List<Column> columns) {
    recent =
        columns.stream().limit(MOST_REMEMBERED).map(ColumnReader::new).toArray(ColumnReader[]::new);
  }

  /** Places the cursor before the block's first record. */
  public SourceRow over(Bytes block) {
    array = block.array();
    end = 0;
    limit = block.size();
    return this;
  }

  /** Goes to the next row. Where the records have been dealt, it passes over repeated ones. */
  public boolean advance() {
    while (end < limit) {
      int tag = Bytes.intAt(array, end);
      moveTo(array, tag < 0 ? end + Entry.RECORD : end);
      if (tag >= 0 || !Entry.isRepeat(tag)) {
        return true;
      }
    }
    return false;
  }

  public void moveTo(byte[] records, int at) {
    array = records;
    start = at;
    end = at + Bytes.intAt(records, at);
    starts[0] = at + RowBlock.HEADER;
    found = 0;
  }

  /** The row's line in its file. */
  public int number() {
    return Math.abs(RowBlock.number(array, start));
  }

  /** If not, cell 0 is the cause and cell 1 the original text. */
  public boolean isReadable() {
    return RowBlock.number(array, start) > 0;
  }

  /** Whether an unreadable row has, after those two, what could be read for each column. */
  public boolean hasRemains() {
    locate(1);
    return starts[2] < end;
  }

  /** Makes those remains the row's cells, if it is unreadable and has any. Once for each row. */
  public boolean turnToRemains() {
    if (isReadable() || !hasRemains()) {
      return false;
    }
    starts[0] = starts[2];
    found = 0;
    return true;
  }

  /** Where the record is in its block. */
  int start() {
    return start;
  }

  public @Nullable String text(int cell) {
    int from = locate(cell);
    return from < 0 ? null : new String(array, from, to(cell) - from, UTF_8);
  }

  /** Where the cell's text starts in the block's array; -1 if it is absent. */
  public int from(int cell) {
    return locate(cell);
  }

  /** Where the text of a cell ends, once {@link #from} has found it. */
  public int to(int cell) {
    return starts[cell + 1];
  }

  boolean isAbsent(int cell) {
    return locate(cell) < 0;
  }

  public byte @Nullable [] utf8(int cell) {
    int from = locate(cell);
    return from < 0 ? null : Arrays.copyOfRange(array, from, to(cell));
  }

  /**
   * Converts a cell by its column's format.
   *
   * @throws Failure if it is not in this format
   */
  @Override
  public @Nullable Object read(int cell, Format format) {
    int from = locate(cell);
    return from < 0 ? format.absent() : format.read(array, from, to(cell));
  }

  @Override
  public @Nullable Object usual(int cell) {
    if (cell >= recent.length) {
      return null;
    }
    if (found <= cell) {
      findUpTo(recent.length - 1);
    }
    int from = locate(cell);
    return from < 0 ? null : recent[cell].read(array, from, to(cell));
  }

  /** The cell as {@link Format#cents} reads it. */
  public long cents(int cell, Format format) {
    int from = locate(cell);
    return from < 0 ? Format.UNUSUAL : format.cents(array, from, to(cell));
  }

  int firstCell() {
    return starts[0];
  }

  /** Appends the whole record. */
  void copyTo(Bytes out) {
    out.put(array, start, end - start);
  }

  /** Adds the cell's text to a hash, unless it is absent. */
  boolean addTo(KeyHash key, int cell) {
    int from = locate(cell);
    if (from >= 0) {
      key.add(array, from, to(cell));
    }
    return from >= 0;
  }

  private int locate(int cell) {
    if (found <= cell) {
      findUpTo(cell);
    }
    int at = starts[cell];
    return array[at] == RowBlock.ABSENT ? -1 : RowBlock.textStart(array, at);
  }

  private void findUpTo(int last) {
    if (last + 1 >= starts.length) {
      starts = Arrays.copyOf(starts, 2 * last + 2);
    }
    byte[] bytes = array;
    int[] all = starts;
    int at = all[found];
    for (int cell = found; cell <= last; cell++) {
      at = RowBlock.cellEnd(bytes, at);
      all[cell + 1] = at;
    }
    found = last + 1;
  }
}
