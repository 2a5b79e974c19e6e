package org.mapwright.runtime.engine;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.store.DiskMap;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.ValueCodec;
import org.mapwright.runtime.value.Refusal;

/** The numbers that a generated key has given out. They are never changed or given again. */
public final class KeyRegister {
  private final GeneratedKey key;
  private final Scratch scratch;
  private final DiskMap numbers;
  private final DiskMap taken;
  private DiskMap waiting;
  private long highest;
  private boolean grown;

  public KeyRegister(GeneratedKey key, Scratch scratch) {
    this.key = key;
    this.scratch = scratch;
    this.numbers = new DiskMap(scratch);
    this.taken = new DiskMap(scratch);
    this.waiting = new DiskMap(scratch);
    this.highest = key.start() - 1;
  }

  @Nullable Long find(List<?> old) {
    ByteBuffer entry = numbers.last(ValueCodec.key(0, old));
    return entry == null ? null : (Long) ValueCodec.decode(entry).get(old.size());
  }

  /** Takes in a pair from an earlier run. Returns false if either side is there already. */
  public boolean restore(List<?> old, long number) {
    byte[] numberKey = ValueCodec.key(0, List.of(number));
    if (find(old) != null || taken.contains(numberKey)) {
      return false;
    }
    taken.add(numberKey, new byte[0]);
    add(old, number);
    return true;
  }

  private void add(List<?> old, long number) {
    List<@Nullable Object> row = new ArrayList<>(old);
    row.add(number);
    numbers.add(ValueCodec.key(0, old), ValueCodec.encode(row));
    highest = Math.max(highest, number);
  }

  /** Queues an old key for a number. Workers go on reading meanwhile. */
  public void request(List<?> old) {
    byte[] bytes = ValueCodec.key(0, old);
    if (!waiting.contains(bytes)) {
      waiting.add(bytes, ValueCodec.encode(old));
    }
  }

  /** Numbers the queued keys, and says whether there were any. */
  public boolean grant() {
    if (waiting.isEmpty()) {
      return false;
    }
    waiting.values().forEach(old -> add(ValueCodec.decode(old), next()));
    waiting = new DiskMap(scratch);
    grown = true;
    return true;
  }

  private long next() {
    if (highest == Long.MAX_VALUE) {
      throw new Refusal(key.place() + ": " + key.name() + " has run out of numbers");
    }
    return highest + 1;
  }

  public boolean hasGrown() {
    return grown;
  }

  /** Each old key followed by its number, in the order in which they were given out. */
  public Stream<List<@Nullable Object>> rows() {
    return numbers.values().map(ValueCodec::decode);
  }
}
