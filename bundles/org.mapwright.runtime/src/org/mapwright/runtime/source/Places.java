package org.mapwright.runtime.source;

import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.ValueCodec;
import org.mapwright.runtime.value.Values;

/**
 * The files and lines of a table's rows, for tasks and later runs that have not read it.
 *
 * @param names the files that the rows came from; null for the name that the table has
 * @param file from {@code start} on, it has each row's line and the number of its name; empty if
 *     rows are numbered by line
 */
public record Places(List<@Nullable String> names, String file, long start)
    implements Serializable {
  /** Those of a view. */
  public static final Places NONE = new Places(List.of(), "", 0);

  private static final int BLOCK = 1 << 20;

  /** Takes them from a reader that is at its end, and appends them to a shared file if need be. */
  static Places of(TableReader reader, int lastRow, Scratch shared, Path path) {
    List<@Nullable String> names = new ArrayList<>();
    if (reader.isNumberedByLine()) {
      names.add(reader.files().apply(1));
      return new Places(names, "", 0);
    }
    Bytes block = new Bytes(BLOCK);
    long start = shared.append(block).position();
    IntFunction<@Nullable String> files = reader.files();
    IntUnaryOperator lines = reader.lines();
    for (int before = 0; before < lastRow; before++) {
      String name = files.apply(before + 1);
      if (names.isEmpty() || !Objects.equals(name, names.get(names.size() - 1))) {
        names.add(name);
      }
      if (block.putInt(lines.applyAsInt(before + 1)).putInt(names.size() - 1).size() >= BLOCK) {
        shared.append(block);
        block.resize(0);
      }
    }
    shared.append(block);
    return new Places(names, path.toString(), start);
  }

  /** What {@link #read} takes. */
  Bytes notes() {
    Bytes out = new Bytes(1 << 8).putLong(start);
    ValueCodec.write(file, out);
    names.forEach(name -> ValueCodec.write(name, out));
    return out;
  }

  static Places read(ByteBuffer notes) {
    long start = notes.getLong();
    String file = Values.text(ValueCodec.read(notes.get(), notes));
    List<@Nullable String> names = new ArrayList<>();
    ValueCodec.decode(notes).forEach(name -> names.add((String) name));
    return new Places(names, file, start);
  }

  /** The table's reader, as it was at its end. */
  TableReader reader(Scratch scratch) {
    return readerOf(file.isEmpty() ? null : scratch.share(Path.of(file)));
  }

  /** The same, with the {@link #file} open already. */
  TableReader readerOf(@Nullable Scratch shared) {
    return new TableReader() {
      @Override
      public IntUnaryOperator lines() {
        return row -> shared == null ? row : number(shared, row, 0);
      }

      @Override
      public IntFunction<@Nullable String> files() {
        return row -> names.get(shared == null ? 0 : number(shared, row, Integer.BYTES));
      }

      @Override
      public @Nullable Piece next() {
        return null;
      }

      @Override
      public double progress() {
        return 1;
      }

      @Override
      public void close() {
        // The shared file is closed with the task's own.
      }
    };
  }

  private int number(Scratch shared, int row, int offset) {
    Bytes number = new Bytes(Integer.BYTES);
    shared.read(
        new Scratch.Extent(start + (row - 1L) * Long.BYTES + offset, Integer.BYTES), number);
    return Bytes.intAt(number.array(), 0);
  }
}
