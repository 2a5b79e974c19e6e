package org.mapwright.runtime.delivery;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Refusal;

/** A cursor over delivered rows of one structure, root after root. It needs no closing. */
public final class Rows {
  private static final int READ_AHEAD = 1 << 16;

  private final RowIndex index;
  private final FileChannel file;
  private final BitSet roots;
  private final long lastEntry;
  private final CsvRow row;
  private final Format[] formats;
  private final Bytes buffer = new Bytes(0);

  /** Where the buffer starts among the structure's rows. */
  private long buffered;

  private long nextEntry;
  private int root = -1;
  private int number;
  private int at;
  private int rootEnd;

  Rows(RowIndex index, FileChannel file, BitSet roots, int from, int to) {
    Structure structure = index.structure();
    this.index = index;
    this.file = file;
    this.roots = roots;
    this.nextEntry = index.firstFrom(from);
    this.lastEntry = index.firstFrom(to) - 1;
    this.row = new CsvRow(structure.width());
    this.formats = new Format[structure.width()];
    Arrays.setAll(formats, i -> Format.of(structure.field(i).type().kind(), Format.STANDARD));
  }

  public boolean next() {
    if (at == rootEnd && !nextRoot()) {
      return false;
    }
    at = row.moveTo(buffer.array(), at);
    number++;
    return true;
  }

  private boolean nextRoot() {
    while (nextEntry <= lastEntry && !roots.get(index.root(nextEntry))) {
      nextEntry++;
    }
    if (nextEntry > lastEntry) {
      return false;
    }
    long start = index.start(nextEntry);
    long end = index.end(nextEntry);
    if (end > buffered + buffer.size()) {
      fill(start, Math.max(end, Math.min(start + READ_AHEAD, index.end(lastEntry))));
    }
    root = index.root(nextEntry++);
    number = -1;
    at = (int) (start - buffered);
    rootEnd = (int) (end - buffered);
    return true;
  }

  private void fill(long start, long end) {
    int length = Math.toIntExact(end - start);
    ByteBuffer into = ByteBuffer.wrap(buffer.resize(0).room(length), 0, length);
    try {
      while (into.hasRemaining()) {
        if (file.read(into, index.header() + start + into.position()) < 0) {
          throw new EOFException("the file was cut short");
        }
      }
    } catch (IOException e) {
      throw Refusal.of("cannot read the rows of " + index.structure().name(), e);
    }
    buffer.resize(length);
    buffered = start;
  }

  public Structure structure() {
    return index.structure();
  }

  /** The number of the root that made the row: see {@link Shipment#root}. */
  public int root() {
    return root;
  }

  /** Which of its root's rows of this structure it is, from 0. */
  public int number() {
    return number;
  }

  /** The row as the run's file has it. Good until the next call of {@link #next}. */
  public CsvRow csv() {
    return row;
  }

  /** A value, of the Java class of its field's {@link Kind}. */
  public @Nullable Object value(int field) {
    if (row.isNull(field) || structure().field(field).type().kind() == Kind.TEXT) {
      return row.text(field);
    }
    return formats[field].read(row.array(), row.from(field), row.to(field));
  }

  public List<@Nullable Object> values() {
    List<@Nullable Object> values = new ArrayList<>(formats.length);
    for (int field = 0; field < formats.length; field++) {
      values.add(value(field));
    }
    return values;
  }
}
