package org.mapwright.runtime.identity;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.store.KeyHash;
import org.mapwright.runtime.store.Regions;
import org.mapwright.runtime.value.Values;

/** Finds the elements that have certain values in some fields. */
final class Index {
  private final int[] fields;
  private final Structure.@Nullable Demand demand;
  private final HashChains chains;
  private final KeyHash key = new KeyHash();

  /** The hashes that the current root has entered. */
  private final List<Integer> open = new ArrayList<>();

  /** {@code demand} is null if several elements may agree in these fields. */
  Index(List<Integer> fields, Structure.@Nullable Demand demand, Regions regions) {
    this.fields = fields.stream().mapToInt(Integer::intValue).toArray();
    this.demand = demand;
    this.chains = new HashChains(regions);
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
   * Offers each element that may have these values, until the visitor has enough. An element stays
   * entered under the values that it once had, so the visitor must compare.
   */
  void offer(@Nullable Object[] values, IntPredicate hasEnough) {
    chains.offer(hash(values), hasEnough);
  }

  void enter(@Nullable Object[] element, int number) {
    int hash = hash(element);
    chains.add(hash, number);
    open.add(hash);
  }

  private int hash(@Nullable Object[] element) {
    key.start(0);
    for (int field : fields) {
      key.add(element[field]);
    }
    return (int) key.finish().high();
  }

  /** Ends the current root, whose entries stay or go. */
  void settle(boolean keep) {
    if (!keep) {
      open.forEach(chains::removeLatest);
    }
    open.clear();
  }
}
