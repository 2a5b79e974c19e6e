package org.mapwright.runtime.delivery;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Longs;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.ValueCodec;

/** The delivered roots of one attempt, in their order, and where the rows of each lie. */
final class RootLog implements AutoCloseable {
  private static final int END = -1;

  private final Scratch scratch;
  private final List<RowIndex> indexes;

  /** For each root, the position and the length of its description in the working file. */
  private final Longs places;

  /** What is kept of a root. */
  record Entry(String type, long ordinal, long origin, List<@Nullable Object> key) {}

  RootLog(List<Structure> structures, Scratch scratch) {
    this.scratch = scratch;
    this.indexes = structures.stream().map(each -> new RowIndex(each, scratch)).toList();
    this.places = new Longs(scratch, 0);
  }

  /** Notes a root whose rows are the last in the buffers of its batch. Any thread. */
  static void note(Item root, @Nullable Bytes[] rows, Bytes notes) {
    int start = notes.size();
    notes.putInt(0).putLong(root.getOrdinal()).putLong(root.getOrigin());
    ValueCodec.write(root.getType().name(), notes);
    root.getKey().forEach(part -> ValueCodec.write(part, notes));
    notes.setInt(start, notes.size() - start - Integer.BYTES);
    for (int structure = 0; structure < rows.length; structure++) {
      Bytes buffer = rows[structure];
      if (buffer != null) {
        notes.putInt(structure).putInt(buffer.size());
      }
    }
    notes.putInt(END);
  }

  /** Adds the notes of the next batch. */
  void add(Bytes notes) {
    long position = scratch.append(notes).position();
    long[] before = indexes.stream().mapToLong(RowIndex::length).toArray();
    for (ByteBuffer in = notes.buffer(); in.hasRemaining(); ) {
      int root = size();
      int length = in.getInt();
      places.add(position + in.position());
      places.add(length);
      in.position(in.position() + length);
      for (int structure = in.getInt(); structure != END; structure = in.getInt()) {
        indexes.get(structure).extend(root, before[structure] + in.getInt());
      }
    }
  }

  int size() {
    return Math.toIntExact(places.size() / 2);
  }

  Entry entry(int root) {
    Bytes bytes = new Bytes(0);
    scratch.read(new Scratch.Extent(places.get(2L * root), (int) places.get(2L * root + 1)), bytes);
    ByteBuffer in = bytes.buffer();
    long ordinal = in.getLong();
    long origin = in.getLong();
    String type = (String) requireNonNull(ValueCodec.read(in.get(), in));
    return new Entry(type, ordinal, origin, ValueCodec.decode(in));
  }

  List<RowIndex> indexes() {
    return indexes;
  }

  Scratch scratch() {
    return scratch;
  }

  @Override
  public void close() {
    scratch.close();
  }
}
