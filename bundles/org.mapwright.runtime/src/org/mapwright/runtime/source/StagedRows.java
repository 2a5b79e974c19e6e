package org.mapwright.runtime.source;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.engine.Event;
import org.mapwright.runtime.engine.ExportEngine;
import org.mapwright.runtime.engine.Origin;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.KeyHash;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.Spool;
import org.mapwright.runtime.store.ValueCodec;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;

/** The rows of one table or view, as text in a working file, and the fate of each. */
public final class StagedRows {
  private static final Format WHOLE_NUMBER = Format.of(Kind.INTEGER, Format.STANDARD);

  private final int index;
  private final ExportEngine map;
  private final Source source;
  private final Scratch scratch;
  private Spool spool;
  private final int[] joined;
  private final boolean[] isText;
  private final NullTexts nullTexts;
  private boolean makesRoots;
  private @Nullable List<BigDecimal> amounts;
  private boolean oneObjectEach;
  private long rows;
  private int firstRow;
  private final List<Integer> lastRows = new ArrayList<>();
  private ByteBuffer fates = ByteBuffer.allocate(0);

  StagedRows(int index, ExportEngine map, Source source, Scratch scratch) {
    this.index = index;
    this.map = map;
    this.source = source;
    this.scratch = scratch;
    this.spool = new Spool(scratch);
    this.amounts = Amounts.none(source);
    List<Column> columns = source.columns();
    this.nullTexts = new NullTexts(columns);
    this.isText = new boolean[columns.size()];
    for (int i = 0; i < isText.length; i++) {
      isText[i] = columns.get(i).type().kind() == Kind.TEXT;
    }
    this.joined =
        IntStream.range(0, columns.size())
            .filter(i -> columns.get(i).role() == Column.Role.JOINED && !isText[i])
            .toArray();
  }

  /** Fills an empty block with a piece of the table. Any thread. */
  void parse(TableReader.Piece piece, RowBlock block) {
    piece.parseInto(block);
    nullTexts.removeFrom(block.bytes());
  }

  /** Puts the rows that are still to come into this file. */
  void use(Scratch file) {
    spool = new Spool(file);
  }

  /** Forgets its rows, as it is about to be read again. */
  void clear() {
    use(scratch);
    rows = 0;
    lastRows.clear();
  }

  /** Writes what {@link #restore} needs. */
  Bytes write(Bytes out) {
    spool.write(out).putLong(rows).putByte(amounts == null ? 0 : 1);
    Stream.ofNullable(amounts).flatMap(List::stream).forEach(sum -> ValueCodec.write(sum, out));
    lastRows.forEach(out::putInt);
    return out;
  }

  void restore(Scratch file, ByteBuffer in) {
    spool = Spool.read(file, in);
    rows = in.getLong();
    amounts =
        in.get() == 0
            ? null
            : Stream.generate(() -> (BigDecimal) requireNonNull(ValueCodec.read(in.get(), in)))
                .limit(Amounts.columnsOf(source).length)
                .toList();
    Stream.generate(in::getInt).limit(spool.blocks()).forEach(lastRows::add);
  }

  /** Says that it has no row before this one, as it is one shard of many. */
  void startAt(int row) {
    firstRow = row;
  }

  /** Whether roots are made of it, or of a view that starts with it. */
  boolean makesRoots() {
    return makesRoots;
  }

  /** Takes the next rows, which are in the working file already. */
  void add(List<Scratch.Extent> pieces, int count, int lastRow) {
    if (count > 0) {
      pieces.forEach(spool::add);
      pieces.forEach(piece -> lastRows.add(lastRow));
      rows += count;
    }
  }

  void add(RowBlock block) {
    add(List.of(spool.file().append(block.bytes())), block.rows(), block.lastRow());
  }

  void addAmounts(@Nullable List<BigDecimal> more) {
    amounts = Amounts.add(amounts, more);
  }

  /** See {@link Amounts}. Null if a row is unreadable, or the table was read for several uses. */
  public @Nullable List<BigDecimal> amounts() {
    return amounts;
  }

  void noteOneObjectEach() {
    oneObjectEach = true;
  }

  /** Whether each row is to become just one object, whose fate is then the row's. */
  public boolean makesOneObjectEach() {
    return oneObjectEach;
  }

  /** Its place among all tables and views of the run. */
  public int index() {
    return index;
  }

  public ExportEngine map() {
    return map;
  }

  public Source source() {
    return source;
  }

  /** Its blocks, in order. Within a block that was dealt as it was read, the rows are not. */
  public Spool spool() {
    return spool;
  }

  public long rows() {
    return rows;
  }

  void noteMakesRoots() {
    makesRoots = true;
  }

  /**
   * Whether the row takes part in joins and views. What remains of an unreadable one does, so that
   * it holds back the root that it belongs to; but no root is made of it.
   */
  public boolean joins(SourceRow row) {
    return row.isReadable() || (!makesRoots && row.turnToRemains());
  }

  /** The columns to join on that can fail to convert. */
  public int[] joined() {
    return joined;
  }

  int lastRow(int block) {
    return lastRows.get(block);
  }

  int lastRow() {
    return lastRows.isEmpty() ? 0 : lastRow(lastRows.size() - 1);
  }

  /** The file row behind this row. A view has it in the cell after its columns. */
  public long origin(SourceRow row) {
    if (source instanceof Source.Table) {
      return Origin.of(index, row.number());
    }
    return row.read(source.columns().size(), WHOLE_NUMBER) instanceof Long inMap
        ? origin(inMap)
        : Origin.NONE;
  }

  /** SQL numbers the tables of each map from 0, and a run numbers those of all maps. */
  long origin(long inMap) {
    return inMap == Origin.NONE
        ? inMap
        : inMap + Origin.of(index - map.sources().indexOf(source), 0);
  }

  /**
   * The value of a cell as the export database takes it.
   *
   * @throws Failure if it does not convert, or the database would lose part of it
   */
  public @Nullable Object forDatabase(SourceRow row, int cell) {
    Column column = source.columns().get(cell);
    Object value = row.read(cell, column.format());
    if (value instanceof LocalDateTime moment
        && !moment.truncatedTo(ChronoUnit.MICROS).equals(moment)) {
      throw new Failure(Fault.WOULD_ROUND, value, "timestamp (microseconds)");
    }
    return value == null || value instanceof String ? value : column.type().fit(value);
  }

  /**
   * The event for a column to join on that does not convert: nothing can say where the row belongs.
   */
  public @Nullable Event unjoinable(SourceRow row) {
    for (int cell : joined) {
      try {
        forDatabase(row, cell);
      } catch (Failure failure) {
        Column column = source.columns().get(cell);
        return Event.of(failure, source.name() + "." + column.name(), column.place(), origin(row));
      }
    }
    return null;
  }

  /** Hashes the values that a row is joined by. False if one is null, which equals nothing. */
  boolean hash(SourceRow row, int[] cells, KeyHash key) {
    key.start(0);
    for (int cell : cells) {
      if (!(isText[cell] ? row.addTo(key, cell) : addValue(row, cell, key))) {
        return false;
      }
    }
    key.finish();
    return true;
  }

  private boolean addValue(SourceRow row, int cell, KeyHash key) {
    try {
      Object value = forDatabase(row, cell);
      key.add(value);
      return value != null;
    } catch (Failure e) {
      return false; // The row is reported as unjoinable.
    }
  }

  /** Forgets the fates of an earlier attempt. */
  public void resetFates() {
    fates = ByteBuffer.allocate(0);
  }

  /** One thread at a time. */
  public void mark(int row, int fate) {
    if (fates.capacity() == 0) {
      fates = scratch.region(lastRow() + 1 - firstRow);
    }
    if (fates.get(row - firstRow) < fate) {
      fates.put(row - firstRow, (byte) fate);
    }
  }

  public Fate fate(int row) {
    return fates.capacity() == 0 ? Fate.OPEN : Fate.of(fates.get(row - firstRow));
  }
}
