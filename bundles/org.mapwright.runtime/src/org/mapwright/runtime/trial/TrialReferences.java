package org.mapwright.runtime.trial;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.Row;
import org.mapwright.runtime.engine.Structure;

/**
 * Finds the roots that a trial needs only because its rows refer to theirs. Nothing but mapping a
 * root tells which rows it has, so one attempt maps them all if a reference leads nowhere.
 */
final class TrialReferences {
  private final Set<Integer> referredTo;
  private final Set<Key> wanted = ConcurrentHashMap.newKeySet();
  private final Set<Key> present = ConcurrentHashMap.newKeySet();
  private final Set<Key> sought = new HashSet<>();
  private final Set<Root> owners = ConcurrentHashMap.newKeySet();
  private boolean searching;

  private record Key(int structure, List<?> values) {}

  private record Root(String type, int rowSet, int row) {
    Root(Item root) {
      this(root.getType().name(), root.getRowSet(), root.getRowNumber());
    }
  }

  TrialReferences(List<Structure> structures) {
    referredTo =
        structures.stream()
            .flatMap(structure -> structure.constraints().stream())
            .filter(constraint -> constraint.demand() == Structure.Demand.REFERENCE)
            .map(Structure.Constraint::referenced)
            .collect(Collectors.toSet());
  }

  boolean isSearching() {
    return searching;
  }

  boolean takes(Item root) {
    return searching || (!owners.isEmpty() && owners.contains(new Root(root)));
  }

  void begin() {
    wanted.clear();
    present.clear();
  }

  void note(Item root) {
    boolean rejected = root.isRejectedRoot();
    root.forEachKeptRow(
        (item, row) ->
            row.structure()
                .constraints()
                .forEach(constraint -> note(root, rejected, row, constraint)));
  }

  private void note(Item root, boolean rejected, Row row, Structure.Constraint constraint) {
    int own = row.structure().number();
    if (constraint.demand() == Structure.Demand.KEY && referredTo.contains(own)) {
      Key key = key(own, row, constraint);
      if (!searching) {
        present.add(key);
      } else if (sought.contains(key)) {
        owners.add(new Root(root));
      }
    } else if (constraint.demand() == Structure.Demand.REFERENCE && !searching && !rejected) {
      Key key = key(constraint.referenced(), row, constraint);
      if (key.values.stream().allMatch(Objects::nonNull)) {
        wanted.add(key);
      }
    }
  }

  private static Key key(int structure, Row row, Structure.Constraint constraint) {
    return new Key(
        structure,
        TrialSelection.normal(
            constraint.fields().stream()
                .map(field -> row.hasFailed(field) ? null : row.get(field))
                .toList()));
  }

  /** Returns whether another attempt is needed: a search, or one with what a search has found. */
  boolean advance() {
    if (searching) {
      searching = false;
      return true;
    }
    wanted.removeAll(present);
    searching = sought.addAll(wanted);
    return searching;
  }
}
