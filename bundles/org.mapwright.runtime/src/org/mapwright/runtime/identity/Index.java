package org.mapwright.runtime.identity;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.DiskMap;
import org.mapwright.runtime.store.Regions;
import org.mapwright.runtime.store.ValueCodec;
import org.mapwright.runtime.value.Values;

/** Finds the elements that have certain values in some fields. */
final class Index {
  private final int[] fields;
  private final Structure.@Nullable Demand demand;
  private final DiskMap committed;
  private Map<ByteBuffer, List<Integer>> open = new HashMap<>();

  /** {@code demand} is null if several elements may agree in these fields. */
  Index(List<Integer> fields, Structure.@Nullable Demand demand, Regions regions) {
    this.fields = fields.stream().mapToInt(Integer::intValue).toArray();
    this.demand = demand;
    this.committed = new DiskMap(regions);
  }

  boolean isUnique() {
    return demand != null;
  }

  List<Integer> fields() {
    return IntStream.of(fields).boxed().toList();
  }

  List<@Nullable Object> parts(@Nullable Object[] element) {
    List<@Nullable Object> parts = new ArrayList<>(fields.length);
    for (int field : fields) {
      parts.add(element[field]);
    }
    return parts;
  }

  /** Whether an element is to be entered anew. {@code before} is null if it is new itself. */
  boolean isAffected(@Nullable Object @Nullable [] before, @Nullable Object[] after) {
    int nulls = 0;
    for (int field : fields) {
      nulls += after[field] == null ? 1 : 0;
    }
    boolean applies =
        nulls == 0 || demand == Structure.Demand.KEY || (isUnique() && nulls < fields.length);
    return applies && (before == null || !agree(before, after));
  }

  boolean agree(@Nullable Object[] one, @Nullable Object[] other) {
    for (int field : fields) {
      if (Values.compare(one[field], other[field]) != 0) {
        return false;
      }
    }
    return true;
  }

  /**
   * Offers each element that has had these values, until the visitor has enough. No entry is ever
   * removed, so the visitor must see whether it still has them.
   */
  void offer(@Nullable Object[] values, IntPredicate hasEnough) {
    byte[] key = key(values);
    if (open.isEmpty()
        || open.getOrDefault(ByteBuffer.wrap(key), List.of()).stream().noneMatch(hasEnough::test)) {
      committed.anyMatch(key, value -> hasEnough.test(value.getInt()));
    }
  }

  void enter(@Nullable Object[] element, int number) {
    open.computeIfAbsent(ByteBuffer.wrap(key(element)), key -> new ArrayList<>(1)).add(number);
  }

  private byte[] key(@Nullable Object[] element) {
    return ValueCodec.key(0, parts(element));
  }

  /** Ends the current root, whose entries stay or go. */
  @SuppressWarnings("ByteBufferBackingArray") // Each key wraps a whole array.
  void settle(boolean keep) {
    if (!open.isEmpty()) {
      if (keep) {
        open.forEach(
            (key, numbers) ->
                numbers.forEach(
                    it -> committed.add(key.array(), new Bytes(Integer.BYTES).putInt(it).array())));
      }
      open = new HashMap<>();
    }
  }
}
