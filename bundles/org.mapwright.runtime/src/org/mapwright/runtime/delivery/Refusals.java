package org.mapwright.runtime.delivery;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Event;
import org.mapwright.runtime.engine.EventType;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.Severity;
import org.mapwright.runtime.output.CsvBuffer;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.DiskMap;
import org.mapwright.runtime.store.KeyHash;
import org.mapwright.runtime.store.Regions;
import org.mapwright.runtime.store.ValueCodec;
import org.mapwright.runtime.value.Fault;

/**
 * What destinations have refused so far in a run. A refusal holds for a root only while it makes
 * the very rows that were refused: once a related root is rejected it may make others, or none.
 */
final class Refusals {
  private final DiskMap byRoot;
  private long round;
  private boolean grown;

  /** A hash of a root's rows, but for those of shared structures, which other roots change. */
  static final class Digest {
    private final KeyHash hash = new KeyHash();
    private long sum;

    void add(int structure, byte[] line, int from, int to) {
      hash.start(structure).add(line, from, to);
      sum += hash.finish().high();
    }
  }

  /**
   * One refusal.
   *
   * @param structure the number of the refused row's structure; -1 if it is the root as a whole
   * @param row which of the root's rows of that structure it is
   */
  record Reason(int structure, int row, Fault fault, List<@Nullable Object> arguments) {}

  Refusals(Regions regions) {
    byRoot = new DiskMap(regions);
  }

  void add(RootLog.Entry root, Digest rows, Reason reason) {
    byte[] key = key(root.type(), root.ordinal());
    if (byRoot.get(key).stream().anyMatch(it -> it.getLong() == rows.sum && it.getLong() < round)) {
      throw new IllegalStateException(root + " was delivered again after it had been refused");
    }
    Bytes value = new Bytes(256).putLong(rows.sum).putLong(round);
    value.putInt(reason.structure).putInt(reason.row).putInt(reason.fault.ordinal());
    byRoot.add(key, value.put(ValueCodec.encode(reason.arguments)).toArray());
    grown = true;
  }

  boolean isEmpty() {
    return byRoot.isEmpty();
  }

  boolean hasGrown() {
    return grown;
  }

  void nextRound() {
    round++;
    grown = false;
  }

  /** Fires the events of a mapped root. Any thread. */
  void enforce(Item root) {
    if (byRoot.isEmpty() || root.isOutOfScope() || root.isRejectedRoot()) {
      return;
    }
    List<ByteBuffer> refusals = byRoot.get(key(root.getType().name(), root.getOrdinal()));
    if (!refusals.isEmpty()) {
      long now = digest(root).sum;
      refusals.stream().filter(each -> each.getLong() == now).forEach(each -> fire(root, each));
    }
  }

  private static Digest digest(Item root) {
    Digest digest = new Digest();
    root.forEachKeptRow(
        (item, row) -> {
          if (!row.structure().isShared()) {
            Bytes line = new CsvBuffer(0).row(row).bytes();
            digest.add(row.structure().number(), line.array(), 0, line.size());
          }
        });
    return digest;
  }

  private static void fire(Item root, ByteBuffer refusal) {
    refusal.position(2 * Long.BYTES);
    int structure = refusal.getInt();
    int number = refusal.getInt();
    EventType type = EventType.of(Fault.values()[refusal.getInt()], Severity.REJECTS_ROOT);
    List<@Nullable Object> arguments = ValueCodec.decode(refusal);
    AtomicInteger seen = new AtomicInteger();
    root.forEachKeptRow(
        (item, row) -> {
          if (row.structure().number() == structure && seen.getAndIncrement() == number) {
            item.record(new Event(type, row.place(), item.getOrigin(), arguments));
          }
        });
    if (seen.get() <= number) {
      root.record(new Event(type, root.getType().place(), root.getOrigin(), arguments));
    }
  }

  private static byte[] key(String type, long ordinal) {
    return ValueCodec.encode(List.of(type, ordinal));
  }
}
