package org.mapwright.discovery.inventory;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Hands out names that differ by more than letter case. */
public final class DistinctNames {
  private final Set<String> taken = new HashSet<>();
  private final Map<String, Integer> numbers = new HashMap<>();

  public DistinctNames(String... reserved) {
    Stream.of(reserved).forEach(this::take);
  }

  /** The name itself if it is free, or else with the first free number from 2. */
  public String take(String wanted) {
    String name = wanted;
    while (!taken.add(name.toLowerCase(Locale.ROOT))) {
      name = wanted + "_" + (numbers.merge(wanted, 1, Integer::sum) + 1);
    }
    return name;
  }

  public boolean has(String name) {
    return taken.contains(name.toLowerCase(Locale.ROOT));
  }
}
