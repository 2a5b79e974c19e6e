package org.mapwright.runtime.trial;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.engine.Relationship;
import org.mapwright.runtime.engine.Selection;
import org.mapwright.runtime.engine.TargetEngine;
import org.mapwright.runtime.store.KeyHash;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Values;

/**
 * The roots of a trial run. It starts with those that were asked for. Each attempt shows which
 * others they look for, and the next takes those too, until nothing is missing.
 */
public final class TrialSelection implements Selection {
  private static final int LARGEST_SAMPLE = 1_000_000;

  private final Trial trial;
  private final TrialReferences references;

  /** By type, the lists of fields that relationships match, and the values that they look for. */
  private final Map<String, Map<List<Integer>, Set<List<?>>>> needed = new HashMap<>();

  private final Set<Need> newlyNeeded = ConcurrentHashMap.newKeySet();
  private final Set<String> found = ConcurrentHashMap.newKeySet();

  /** For a sample of a number: the lowest lots of each type, until they are known. */
  private final Map<String, TreeSet<Long>> lots = new HashMap<>();

  private final Map<String, Long> highestLots = new HashMap<>();
  private final long share;
  private boolean drawing;

  private record Need(String type, List<Integer> fields, List<?> values) {}

  public TrialSelection(Trial trial, TargetEngine target) {
    List<String> roots = target.roots().stream().map(ObjectType::name).toList();
    for (String type : trial.keys().keySet()) {
      if (!roots.contains(type)) {
        throw new Refusal(
            type + " is not a root object; choose one of " + String.join(", ", roots));
      }
    }
    this.drawing = !trial.percent() && trial.sample().signum() > 0;
    if (drawing && trial.sample().compareTo(BigDecimal.valueOf(LARGEST_SAMPLE)) > 0) {
      throw new Refusal(
          "a sample can have at most 1,000,000 objects of each type; give a percentage for more");
    }
    this.trial = trial;
    this.references = new TrialReferences(target.structures());
    this.share = trial.percent() ? (long) (trial.sample().doubleValue() / 100 * Long.MAX_VALUE) : 0;
  }

  @Override
  public boolean isPartial() {
    return true;
  }

  @Override
  public boolean takes(Item root) {
    String type = root.getType().name();
    if (drawing) {
      draw(type, lot(root));
      return false;
    }
    return isAskedFor(root)
        || lot(root) <= highestLots.getOrDefault(type, share - 1)
        || references.takes(root)
        || needed.getOrDefault(type, Map.of()).entrySet().stream()
            .anyMatch(
                index ->
                    index
                        .getValue()
                        .contains(normal(index.getKey().stream().map(root::getExternal).toList())));
  }

  private boolean isAskedFor(Item root) {
    Set<String> keys = trial.keys().get(root.getType().name());
    boolean asked = keys != null && keys.contains(Values.key(root.getKey()));
    if (asked) {
      found.add(root.toString());
    }
    return asked;
  }

  /** A number from the key, so that a sample stays the same as the input grows or is reordered. */
  private static long lot(Item root) {
    KeyHash hash = new KeyHash().start(0);
    hash.add(root.getType().name());
    if (root.getType().hasKey()) {
      root.getKey().forEach(hash::add);
    } else {
      hash.add((long) root.getRowNumber());
    }
    return hash.finish().high() >>> 1;
  }

  private synchronized void draw(String type, long lot) {
    TreeSet<Long> lowest = lots.computeIfAbsent(type, key -> new TreeSet<>());
    if (lowest.add(lot) && lowest.size() > trial.sample().intValue()) {
      lowest.pollLast();
    }
  }

  static List<?> normal(List<?> values) {
    return values.stream().map(Values::normal).toList();
  }

  @Override
  public void needs(Relationship relationship, List<?> values) {
    if (!references.isSearching()) {
      newlyNeeded.add(new Need(relationship.target(), relationship.fields(), normal(values)));
    }
  }

  @Override
  public void mapped(Item root) {
    references.note(root);
  }

  @Override
  public void begin() {
    references.begin();
  }

  @Override
  public boolean advance() {
    if (drawing) {
      lots.forEach((type, lowest) -> highestLots.put(type, lowest.last()));
      drawing = false;
      return true;
    }
    refuseUnknownKeys();
    boolean grown = false;
    for (Need need : newlyNeeded) {
      grown |=
          needed
              .computeIfAbsent(need.type, type -> new HashMap<>())
              .computeIfAbsent(need.fields, fields -> new HashSet<>())
              .add(need.values);
    }
    newlyNeeded.clear();
    return grown || references.advance();
  }

  private void refuseUnknownKeys() {
    List<String> unknown =
        trial.keys().entrySet().stream()
            .flatMap(type -> type.getValue().stream().map(key -> type.getKey() + " " + key))
            .filter(root -> !found.contains(root))
            .sorted()
            .toList();
    if (!unknown.isEmpty()) {
      throw new Refusal(
          "no export gives "
              + unknown.stream().limit(10).collect(Collectors.joining(", "))
              + (unknown.size() > 10 ? " and " + (unknown.size() - 10) + " more" : "")
              + "; write a key as events.csv does, with leading zeros and with | between its parts");
    }
  }
}
