package org.mapwright.runtime.source;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.mapwright.runtime.memory.Memory;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.Spool;

/**
 * The rows of one export, brought together by root.
 *
 * @param orphans the entries of rows that have no parent, export by export. Each spool has those of
 *     some consecutive rows, in any order.
 * @param repeats whether any row matches several parents
 */
record Gathered(Scratch file, List<Deal.Range> ranges, List<Spool> orphans, boolean repeats) {
  static Gathered read(Memory.Kept kept) {
    ByteBuffer in = kept.notes();
    List<Deal.Range> ranges = new ArrayList<>();
    for (int left = in.getInt(); left > 0; left--) {
      ranges.add(new Deal.Range(in.getInt(), in.getInt(), Spool.read(kept.file(), in)));
    }
    List<Spool> orphans =
        Stream.generate(() -> Spool.read(kept.file(), in)).limit(in.getInt()).toList();
    return new Gathered(kept.file(), ranges, orphans, in.get() == 1);
  }

  Bytes notes() {
    Bytes out = new Bytes(1 << 10).putInt(ranges.size());
    ranges.forEach(range -> range.entries().write(out.putInt(range.first()).putInt(range.last())));
    out.putInt(orphans.size());
    orphans.forEach(spool -> spool.write(out));
    return out.putByte(repeats ? 1 : 0);
  }
}
