package org.mapwright.language.analysis;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Sorts things after what they need, and finds the cycles that make this impossible. */
public final class Order<T> {
  private final Function<T, ? extends Collection<T>> needs;
  private final Set<T> sorted = new LinkedHashSet<>();
  private final Set<T> path = new LinkedHashSet<>();
  private final Set<T> inCycles = new HashSet<>();
  private final Map<T, List<T>> cycles = new HashMap<>();

  public Order(Collection<T> things, Function<T, ? extends Collection<T>> needs) {
    this.needs = needs;
    things.forEach(this::visit);
  }

  private void visit(T thing) {
    if (sorted.contains(thing)) {
      return;
    }
    if (!path.add(thing)) {
      List<T> cycle = path.stream().dropWhile(other -> !other.equals(thing)).toList();
      if (Collections.disjoint(cycle, inCycles)) {
        cycles.put(thing, cycle);
      }
      inCycles.addAll(cycle);
      return;
    }
    needs.apply(thing).forEach(this::visit);
    path.remove(thing);
    sorted.add(thing);
  }

  public List<T> sorted() {
    return List.copyOf(sorted);
  }

  /** The cycle that starts at this thing. Cycles that share a member count as one. */
  public List<T> cycleFrom(T thing) {
    return cycles.getOrDefault(thing, List.of());
  }

  public boolean isInCycle(T thing) {
    return inCycles.contains(thing);
  }
}
