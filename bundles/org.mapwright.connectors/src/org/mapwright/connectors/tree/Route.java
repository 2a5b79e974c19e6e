package org.mapwright.connectors.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An element on the way to a table's rows or to its columns. */
final class Route {
  private static final int MOST_REMEMBERED = 1000;
  static final Route NOWHERE = new Route("");

  final String name;

  /** The columns that take its text, and those that do only if no element of their name follows. */
  final List<Integer> columns = new ArrayList<>();

  final List<Integer> fallbacks = new ArrayList<>();

  /** The columns that take its number. */
  final List<Integer> numbered = new ArrayList<>();

  /** Its depth if it is a row or holds rows; otherwise -1. */
  int level = -1;

  long count;

  private final Map<String, Route> children = new LinkedHashMap<>();
  private final Map<String, Route> met = new HashMap<>();

  Route(String name) {
    this.name = name;
  }

  /** Names that differ only in letter case are one element, unless each is a column's. */
  Route add(String child, boolean column) {
    return children.entrySet().stream()
        .filter(entry -> entry.getKey().equalsIgnoreCase(child))
        .map(Map.Entry::getValue)
        .filter(route -> !column || route.columns.isEmpty())
        .findFirst()
        .orElseGet(() -> children.computeIfAbsent(child, Route::new));
  }

  /** Another letter case will do, unless the map has that name too. */
  Route find(String child) {
    Route found = met.get(child);
    if (found == null) {
      found =
          children.containsKey(child)
              ? children.get(child)
              : children.values().stream()
                  .filter(route -> route.name.equalsIgnoreCase(child))
                  .findFirst()
                  .orElse(NOWHERE);
      if (met.size() < MOST_REMEMBERED + children.size()) {
        met.put(child, found);
      }
    }
    return found;
  }

  /** The names of the children that the file has and the table does not use. */
  List<String> strangers() {
    return met.entrySet().stream()
        .filter(entry -> entry.getValue().equals(NOWHERE))
        .map(Map.Entry::getKey)
        .sorted()
        .toList();
  }
}
