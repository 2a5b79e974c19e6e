package org.mapwright.connectors.xml;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.delivery.Rows;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.DiskMap;
import org.mapwright.runtime.store.Longs;
import org.mapwright.runtime.store.Records;
import org.mapwright.runtime.store.Regions;
import org.mapwright.runtime.store.ValueCodec;

/** A structure's rows by the key of the element that they are within, outside the heap. */
final class Siblings {
  private static final int END = -1;

  private final Records records;
  private final DiskMap firsts;

  /** For each row, the next with its parent; and for a first one, also the last so far. */
  private final Longs links;

  /**
   * A delivered row.
   *
   * @param root and {@code number} name it to the shipment
   */
  record Entry(Structure structure, int root, int number, List<@Nullable Object> values) {}

  private final Structure structure;

  /** With a {@code link} of -1, all rows are under the empty key. */
  Siblings(Rows rows, int link, Regions regions) {
    structure = rows.structure();
    records = new Records(regions);
    firsts = new DiskMap(regions);
    links = new Longs(regions, 0);
    while (rows.next()) {
      List<@Nullable Object> values = rows.values();
      byte[] key = ValueCodec.key(0, link < 0 ? List.of() : values.subList(link, link + 1));
      values.add((long) rows.root() << 32 | rows.number());
      add(key, values);
    }
  }

  private void add(byte[] key, List<?> values) {
    int number = records.size();
    records.set(number, values);
    links.add(END);
    links.add(number);
    ByteBuffer first = firsts.last(key);
    if (first == null) {
      firsts.add(key, new Bytes(Integer.BYTES).putInt(number).array());
    } else {
      long last = 2L * first.getInt() + 1;
      links.set(2 * links.get(last), number);
      links.set(last, number);
    }
  }

  /** In the order in which they were delivered. */
  Iterator<Entry> under(List<?> key) {
    ByteBuffer first = firsts.last(ValueCodec.key(0, key));
    return IntStream.iterate(
            first == null ? END : first.getInt(), at -> at != END, at -> (int) links.get(2L * at))
        .mapToObj(this::entry)
        .iterator();
  }

  private Entry entry(int number) {
    List<@Nullable Object> values = records.get(number);
    long name = (Long) requireNonNull(values.remove(values.size() - 1));
    return new Entry(structure, (int) (name >>> 32), (int) name, values);
  }
}
