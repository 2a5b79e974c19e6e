package org.mapwright.runtime.source;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Origin;
import org.mapwright.runtime.engine.PlainJoin;
import org.mapwright.runtime.store.Bytes;

/**
 * Joins one block of a {@link PlainJoin}'s first table after the other, on one thread. It copies no
 * cell: a joined row is a place in that block, and one in the index of each other table.
 */
final class Joiner {
  /** A block that gives more multiplies too much to be held: as rows, or as places and codes. */
  private static final int MOST_BYTES = 16 << 20;

  private static final int BYTES_PER_CELL = Integer.BYTES + Long.BYTES;

  /** All rows of the block. */
  final ColumnBatch block;

  /** For each table, its part of each joined row. */
  final ColumnBatch[] inputs;

  private final List<JoinedTable> tables;
  private final JoinIndex[] indexes;
  private final JoinIndex.Finder[] finders;
  private final JoinKeys[] keys;
  private final ColumnCells[] picks;
  private final JoinFilter filter;
  private final JoinFilter sharedFilter;
  private final int firstInMap;
  private final int mostRows;

  /** For each table and joined row: the position in the block, or the record in the index. */
  private final int[][] places;

  private int size;
  private @Nullable String[] faults = new String[0];
  private int[] verdicts = new int[0];
  private int[] found = new int[0];

  /** For each row of the next step, which of the last it comes from. */
  private int[] chosen = new int[0];

  private int[] spare = new int[0];

  /** A table or a block has given more than can be held. */
  static final class TooLarge extends RuntimeException {
    private static final long serialVersionUID = 1;

    TooLarge() {
      super(null, null, false, false);
    }
  }

  /** There is an index for each table but the first. */
  Joiner(PlainJoin plan, List<JoinedTable> tables, List<JoinIndex> indexes) {
    StagedRows first = tables.get(0).rows;
    this.tables = tables;
    this.indexes = indexes.toArray(JoinIndex[]::new);
    finders = indexes.stream().map(JoinIndex::finder).toArray(JoinIndex.Finder[]::new);
    block = new ColumnBatch(first);
    inputs = tables.stream().map(table -> new ColumnBatch(table.rows)).toArray(ColumnBatch[]::new);
    keys = tables.stream().map(table -> table.partners(this::cells)).toArray(JoinKeys[]::new);
    picks = plan.picks().stream().map(this::cells).toArray(ColumnCells[]::new);
    filter = tables.get(0).filter(block);
    sharedFilter = tables.get(0).sharedFilter(this::cells);
    mostRows = MOST_BYTES / BYTES_PER_CELL / tables.stream().mapToInt(JoinedTable::width).sum();
    firstInMap = first.map().sources().indexOf(first.source());
    places = new int[tables.size()][0];
  }

  private ColumnCells cells(PlainJoin.Field field) {
    return inputs[field.input()].column(field.column());
  }

  void join(Bytes records) {
    block.over(records);
    verdicts = filter.judge(block.size());
    start();
    turn(0);
    for (int input = 1; input < inputs.length; input++) {
      keys[input].hash(size);
      found = finders[input - 1].find(keys[input], size);
      keep(input - 1, extend(input));
      turn(input);
    }
    faults = faults.length < size ? new String[size + size / 8] : faults;
    inputs[0].faults(tables.get(0).plan.reading(), faults);
    int count = decide();
    if (count < size) {
      keep(inputs.length - 1, count);
      turn(inputs.length - 1);
    }
  }

  private void start() {
    int[] positions = ColumnBatch.room(places[0], block.size());
    int count = 0;
    for (int row = 0; row < block.size(); row++) {
      positions[count] = row;
      count += 1 - verdicts[row] / JoinFilter.FAILS;
    }
    places[0] = positions;
    size = count;
  }

  /** Gives each row one for each of its partners in a table, and returns their number. */
  private int extend(int input) {
    JoinIndex index = indexes[input - 1];
    boolean outer = tables.get(input).plan.outer();
    int[] partners = ColumnBatch.room(places[input], index.repeats() ? count(index) : size);
    chosen = ColumnBatch.room(chosen, partners.length);
    int count = 0;
    for (int row = 0; row < size; row++) {
      int record = found[row];
      int end = count + (record == JoinIndex.NONE ? outer ? 1 : 0 : length(index, record));
      for (int at = end - 1; at >= count; at--) {
        chosen[at] = row;
        partners[at] = record;
        record = index.previous(record);
      }
      count = end;
    }
    places[input] = partners;
    return count;
  }

  private int count(JoinIndex index) {
    int count = 0;
    for (int row = 0; row < size; row++) {
      count += length(index, found[row]);
      if (count > Math.max(size, mostRows)) {
        throw new TooLarge();
      }
    }
    return count;
  }

  /** The number of records of a key, from its last; 1 for no record. */
  private static int length(JoinIndex index, int last) {
    int length = 1;
    for (int at = index.previous(last); at != JoinIndex.NONE; at = index.previous(at)) {
      length++;
    }
    return length;
  }

  /** Chooses the rows that the filter keeps, and returns their number. */
  private int decide() {
    chosen = ColumnBatch.room(chosen, size);
    int[] shared = sharedFilter.judge(size);
    int count = 0;
    for (int row = 0; row < size; row++) {
      int state = verdicts[places[0][row]] | shared[row];
      for (int i = 0; i < indexes.length; i++) {
        state |= indexes[i].state(places[i + 1][row]);
      }
      String fault = faults[row] != null || state < JoinIndex.FAULTY ? faults[row] : joined(row);
      if (state == 0 || (fault != null && (state & JoinFilter.FAILS) == 0)) {
        faults[count] = fault;
        chosen[count++] = row;
      }
    }
    return count;
  }

  /** The first fault that a row has from a joined table. */
  private @Nullable String joined(int row) {
    String fault = null;
    for (int input = 1; fault == null && input < inputs.length; input++) {
      fault = inputs[input].moveTo(row).cells().text(tables.get(input).width());
    }
    return fault;
  }

  /** Keeps the chosen rows, in the tables up to this one. */
  private void keep(int last, int count) {
    for (int input = 0; input <= last; input++) {
      int[] from = places[input];
      places[input] = gather(from, ColumnBatch.room(spare, count), count);
      spare = from;
    }
    size = count;
  }

  private int[] gather(int[] from, int[] to, int count) {
    for (int i = 0; i < count; i++) {
      to[i] = from[chosen[i]];
    }
    return to;
  }

  private void turn(int last) {
    inputs[0].select(block, places[0], size);
    for (int input = 1; input <= last; input++) {
      inputs[input].at(indexes[input - 1].records(), places[input], size);
    }
  }

  /** The number of joined rows. */
  int size() {
    return size;
  }

  /** Which row of the {@link #block} a joined row starts with. */
  int position(int row) {
    return places[0][row];
  }

  /** The cells of one of the view's columns, as their table has them. */
  ColumnCells pick(int column) {
    return picks[column];
  }

  boolean hasFault(int row) {
    return faults[row] != null;
  }

  /** Writes the joined rows as the view has them, numbered from 1. */
  void write(RowBlock out, boolean limited) {
    out.clear();
    for (int row = 0; row < size; row++) {
      out.beginRow(row + 1);
      for (ColumnCells pick : picks) {
        pick.respell(row, out);
      }
      out.cell(Long.toString(Origin.of(firstInMap, inputs[0].number(row))));
      out.cell(faults[row]);
      out.endRow();
      if (limited && out.bytes().size() > MOST_BYTES) {
        throw new TooLarge();
      }
    }
  }
}
