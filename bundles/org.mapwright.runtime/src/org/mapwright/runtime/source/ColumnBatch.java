package org.mapwright.runtime.source;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.store.Bytes;

/**
 * Some rows of one table or view, to be read column by column: a loop over one column is short, and
 * so is compiled sooner and runs faster than one over whole rows. It serves batch after batch.
 */
public final class ColumnBatch {
  private final StagedRows table;
  private final DatabaseRow cursor;
  private final ColumnCells[] columns;
  private byte[] bytes = new byte[0];
  private int[] starts = new int[0];
  private int size;
  private boolean anyRemains;

  /** For each column, where its cells are. The first {@link #located} are of these rows. */
  private final int[][] heads;

  private int located;

  ColumnBatch(StagedRows table) {
    this.table = table;
    this.cursor = new DatabaseRow(table);
    this.columns = new ColumnCells[table.source().columns().size()];
    Arrays.setAll(columns, i -> new ColumnCells(this, i, table.source().columns().get(i)));
    // A view has two more cells.
    this.heads = new int[columns.length + 2][0];
  }

  /** An array with room for so many; if it is another, its content is lost. */
  static int[] room(int[] array, int count) {
    return array.length >= count ? array : new int[count + count / 8];
  }

  /** Turns to the rows of a block that {@link StagedRows#joins}. */
  void over(Bytes block) {
    byte[] records = block.array();
    boolean remains = false;
    int count = 0;
    for (int at = 0; at < block.size(); at += Bytes.intAt(records, at)) {
      if (count == starts.length) {
        starts = Arrays.copyOf(starts, 2 * count + 64);
      }
      starts[count] = at;
      if (RowBlock.number(records, at) > 0) {
        count++;
      } else if (joins(records, at)) {
        count++;
        remains = true;
      }
    }
    turnTo(records, count, remains);
  }

  private boolean joins(byte[] records, int at) {
    cursor.cells().moveTo(records, at);
    return table.joins(cursor.cells());
  }

  /** Turns to some of the rows of another batch of the table. */
  void select(ColumnBatch all, int[] rows, int count) {
    starts = room(starts, count);
    for (int i = 0; i < count; i++) {
      starts[i] = all.starts[rows[i]];
    }
    turnTo(all.bytes, count, all.anyRemains);
    for (int column = 0; column < columns.length; column++) {
      columns[column].select(all.columns[column], rows);
    }
  }

  /** Turns to readable records. One with the number 0 stands for no row, and has only nulls. */
  void at(byte[] records, int[] places, int count) {
    starts = room(starts, count);
    System.arraycopy(places, 0, starts, 0, count);
    turnTo(records, count, false);
  }

  private void turnTo(byte[] records, int count, boolean remains) {
    bytes = records;
    size = count;
    anyRemains = remains;
    located = 0;
    for (ColumnCells column : columns) {
      column.forget();
    }
  }

  public StagedRows table() {
    return table;
  }

  public int size() {
    return size;
  }

  public byte[] bytes() {
    return bytes;
  }

  /** Where a row's record is. */
  public int start(int row) {
    return starts[row];
  }

  public int number(int row) {
    return Math.abs(RowBlock.number(bytes, starts[row]));
  }

  public ColumnCells column(int column) {
    return columns[column];
  }

  /** For each row, where its cell of a column is. */
  int[] heads(int column) {
    for (; located <= column; located++) {
      heads[located] = room(heads[located], size);
      if (located == 0) {
        locateFirst(heads[0]);
      } else {
        locateNext(heads[located - 1], heads[located]);
      }
    }
    return heads[column];
  }

  private void locateFirst(int[] first) {
    for (int row = 0; row < size; row++) {
      first[row] = anyRemains ? moveTo(row).cells().firstCell() : starts[row] + RowBlock.HEADER;
    }
  }

  private void locateNext(int[] before, int[] next) {
    for (int row = 0; row < size; row++) {
      next[row] = RowBlock.cellEnd(bytes, before[row]);
    }
  }

  /** For what is rare, and so is done row by row. */
  DatabaseRow moveTo(int row) {
    cursor.cells().moveTo(bytes, starts[row]);
    if (RowBlock.number(bytes, starts[row]) < 0) {
      cursor.cells().turnToRemains();
    }
    return cursor;
  }

  /** Gives each row what {@link DatabaseRow#fault} says of these columns. */
  void faults(List<Integer> reading, @Nullable String[] faults) {
    Arrays.fill(faults, 0, size, null);
    for (int row = 0; anyRemains && row < size; row++) {
      faults[row] = moveTo(row).incomplete();
    }
    for (int column : reading) {
      for (int row : columns[column].unusualRows()) {
        faults[row] = faults[row] == null ? moveTo(row).faultOf(column) : faults[row];
      }
    }
  }
}
