package org.mapwright.runtime.director;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Passage;
import org.mapwright.runtime.engine.Row;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.engine.TargetEngine;
import org.mapwright.runtime.output.CsvBuffer;
import org.mapwright.runtime.source.ColumnCells;
import org.mapwright.runtime.source.Feed;
import org.mapwright.runtime.value.Codes;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Kind;

/**
 * Writes the rows of a {@link Passage} straight from their cells, on one thread. A row that would
 * have an event is left to its object, which alone can say what that is.
 */
final class Relay {
  private final Passage passage;
  private final Field[] fields;

  /** Those that a key, a constraint or a control total may read. */
  private final Field[] watched;

  /** Has the values of those, from the row that was written last. */
  final Row row;

  Relay(Passage passage, TargetEngine target, Context context) {
    Structure structure = passage.structure();
    this.passage = passage;
    this.row = passage.standIn(context);
    this.fields = IntStream.range(0, structure.width()).mapToObj(Field::new).toArray(Field[]::new);
    boolean totalled =
        target.totals().stream().anyMatch(total -> total.source().equals(structure.name()));
    List<Field> read = new ArrayList<>();
    for (Field field : fields) {
      if (totalled
          || passage.identifies(field.number)
          || structure.constraints().stream().anyMatch(it -> it.fields().contains(field.number))) {
        read.add(field);
      }
    }
    this.watched = read.toArray(Field[]::new);
  }

  void turnTo(Feed.Columns batch) {
    for (Field field : fields) {
      field.turnTo(batch);
    }
  }

  /** False, with nothing written, if a value does not fit or a key is known to be wrong. */
  boolean write(int index, CsvBuffer out, Constraints constraints) {
    int start = out.bytes().size();
    if (fits(index, out) && !constraints.knowsFault(row)) {
      return true;
    }
    out.bytes().resize(start);
    return false;
  }

  private boolean fits(int index, CsvBuffer out) {
    try {
      out.row(fields, index);
    } catch (Failure e) {
      return false;
    }
    for (Field field : watched) {
      passage.hold(row, field.number, field.value(index));
    }
    return true;
  }

  private final class Field implements CsvBuffer.Cell {
    private final int number;
    private final Kind kind;
    private final long limit;
    private @Nullable ColumnCells cells;
    private byte[] bytes = new byte[0];
    private int[] heads = new int[0];
    private long[] codes = new long[0];

    Field(int number) {
      this.number = number;
      this.kind = passage.structure().field(number).type().kind();
      this.limit = passage.limit(number);
    }

    void turnTo(Feed.Columns batch) {
      int column = passage.column(number);
      cells = column == Passage.NO_COLUMN ? null : batch.column(column);
      if (cells != null) {
        bytes = cells.bytes();
        heads = cells.heads();
        codes = cells.codes();
      }
    }

    @Override
    public int writeUsual(int index, byte[] out, int at) {
      if (cells == null || !Codes.isWithin(codes[index], limit)) {
        return -1;
      }
      return kind == Kind.TEXT
          ? CsvBuffer.plainText(bytes, heads[index] + 1, (int) codes[index], out, at)
          : CsvBuffer.coded(kind, codes[index], out, at);
    }

    @Override
    public @Nullable Object value(int index) {
      return cells == null ? null : passage.pass(number, cells.converted(index));
    }
  }
}
