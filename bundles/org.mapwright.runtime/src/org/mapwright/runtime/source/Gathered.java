package org.mapwright.runtime.source;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.mapwright.runtime.memory.Memory;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.Spool;

/**
 * The rows of one export, brought together by root.
 *
 * @param orphans the entries of rows that have no parent, export by export
 * @param repeats whether any row matches several parents
 */
record Gathered(Scratch file, List<Deal.Range> ranges, Spool orphans, boolean repeats) {
  static Gathered read(Memory.Kept kept) {
    ByteBuffer in = kept.notes();
    List<Deal.Range> ranges = new ArrayList<>();
    for (int left = in.getInt(); left > 0; left--) {
      ranges.add(new Deal.Range(in.getInt(), in.getInt(), Spool.read(kept.file(), in)));
    }
    return new Gathered(kept.file(), ranges, Spool.read(kept.file(), in), in.get() == 1);
  }

  Bytes notes() {
    Bytes out = new Bytes(1 << 10).putInt(ranges.size());
    ranges.forEach(range -> range.entries().write(out.putInt(range.first()).putInt(range.last())));
    return orphans.write(out).putByte(repeats ? 1 : 0);
  }
}
