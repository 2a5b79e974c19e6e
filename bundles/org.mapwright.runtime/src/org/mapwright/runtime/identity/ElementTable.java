package org.mapwright.runtime.identity;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Merge;
import org.mapwright.runtime.engine.Row;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.store.Records;
import org.mapwright.runtime.store.Regions;

/**
 * The elements of one structure: each is its values, and then its {@code $ID}. What the current
 * root does to them stays on the heap until its fate is known.
 */
final class ElementTable {
  private final Structure structure;
  private final Merge anyMerge;
  private final Records records;
  private final Contributions contributions;
  private final Map<List<Integer>, Index> indexes = new LinkedHashMap<>();
  private final BitSet keyFields = new BitSet();

  /** In the order of their first change, so that new elements come by their numbers. */
  private Map<Integer, @Nullable Object[]> changed = new LinkedHashMap<>();

  /** The element of each of the current root's rows. */
  private final List<Integer> visited = new ArrayList<>();

  private int size;
  private long highest;
  private long committedHighest;

  /** An element and its values. */
  @SuppressWarnings("ArrayRecordComponent")
  record Found(int number, @Nullable Object[] values) {}

  /** {@code merges} are all deliveries to one structure. */
  ElementTable(List<Merge> merges, Regions regions, boolean traced) {
    anyMerge = merges.get(0);
    structure = anyMerge.structure();
    records = new Records(regions);
    contributions = new Contributions(regions, traced);
    int numbered = structure.sharing().numbered();
    boolean counted = numbered >= 0 && merges.stream().noneMatch(merge -> merge.assigns(numbered));
    for (Structure.Constraint constraint : structure.constraints()) {
      List<Integer> fields = constraint.fields().stream().sorted().toList();
      if (constraint.demand() == Structure.Demand.KEY) {
        fields.forEach(keyFields::set);
      }
      // A number that only the run gives out cannot come twice.
      if (constraint.demand() != Structure.Demand.REFERENCE
          && !(counted && fields.contains(numbered))) {
        indexes.computeIfAbsent(fields, key -> new Index(key, constraint.demand(), regions));
      }
    }
    merges.stream()
        .filter(merge -> merge.verb() != Merge.Verb.CREATE)
        .forEach(
            merge ->
                indexes.computeIfAbsent(merge.identifying(), key -> new Index(key, null, regions)));
  }

  Structure structure() {
    return structure;
  }

  Contributions contributions() {
    return contributions;
  }

  boolean isKey(int field) {
    return keyFields.get(field);
  }

  long nextNumber() {
    return highest + 1;
  }

  /** The elements that agree with these values in some fields: none, one, or two of them. */
  List<Found> find(List<Integer> fields, @Nullable Object[] values) {
    return find(requireNonNull(indexes.get(fields)), values);
  }

  private List<Found> find(Index index, @Nullable Object[] values) {
    List<Found> found = new ArrayList<>(1);
    index.offer(
        values,
        number -> {
          @Nullable Object[] element = element(number);
          if (index.agree(element, values) && (found.isEmpty() || found.get(0).number != number)) {
            found.add(new Found(number, element));
          }
          return found.size() == (index.isUnique() ? 1 : 2);
        });
    return found;
  }

  private @Nullable Object[] element(int number) {
    @Nullable Object[] open = changed.get(number);
    return open == null ? records.get(number).toArray() : open;
  }

  /** The constraint that an element would break with these values. */
  Optional<Index> clash(@Nullable Found before, @Nullable Object[] values) {
    for (Index index : indexes.values()) {
      if (index.isUnique()
          && index.isAffected(before == null ? null : before.values, values)
          && !find(index, values).isEmpty()) {
        return Optional.of(index);
      }
    }
    return Optional.empty();
  }

  /** Changes an element for the current root, or adds one. */
  void put(@Nullable Found before, @Nullable Object[] values) {
    int number = before == null ? size++ : before.number;
    changed.put(number, values);
    visited.add(number);
    for (Index index : indexes.values()) {
      if (index.isAffected(before == null ? null : before.values, values)) {
        index.enter(values, number);
      }
    }
    int numbered = structure.sharing().numbered();
    if (numbered >= 0 && values[numbered] instanceof Long taken) {
      highest = Math.max(highest, taken);
    }
  }

  /** Adds an element that the target has already. It is delivered only if a root comes to it. */
  void hold(List<?> values) {
    put(null, Arrays.copyOf(values.toArray(), structure.width() + 1));
    end(true);
  }

  /** Keeps what the current root has done, under the root's number, or forgets it. */
  void settle(boolean keep, int root) {
    if (!visited.isEmpty()) {
      for (int row = 0; keep && row < visited.size(); row++) {
        contributions.add(visited.get(row), root, row);
      }
      end(keep);
    }
  }

  private void end(boolean keep) {
    if (keep) {
      changed.forEach((number, values) -> records.set(number, Arrays.asList(values)));
      committedHighest = highest;
    }
    indexes.values().forEach(index -> index.settle(keep));
    size = records.size();
    highest = committedHighest;
    changed = new LinkedHashMap<>();
    visited.clear();
  }

  Row row(int number, Context context) {
    return anyMerge.restore(context, records.get(number));
  }
}
