package org.mapwright.connectors.tree;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An element on the way to a table's rows or to its columns. */
final class Route {
  private static final int MOST_REMEMBERED = 1000;
  static final Route NOWHERE = new Route("");

  final String name;

  /** The columns that take its text, and those that do only if no element of their name follows. */
  int[] columns = {};

  int[] fallbacks = {};

  /** The columns that take its number. */
  int[] numbered = {};

  /** Its depth if it is a row or holds rows; otherwise -1. */
  int level = -1;

  long count;

  private boolean isMet;

  private final Map<String, Route> children = new LinkedHashMap<>();
  private final Map<String, Meeting> met = new HashMap<>();
  private Meeting last = new Meeting("", this);

  /** A name that the file has here. Rows are alike, so the name that came after it comes again. */
  private static final class Meeting {
    final String name;
    final Route route;
    @Nullable Meeting next;

    Meeting(String name, Route route) {
      this.name = name;
      this.route = route;
    }
  }

  Route(String name) {
    this.name = name;
  }

  static int[] with(int[] columns, int column) {
    return IntStream.concat(IntStream.of(columns), IntStream.of(column)).toArray();
  }

  /** Names that differ only in letter case are one element, unless each is a column's. */
  Route add(String child, boolean column) {
    return children.entrySet().stream()
        .filter(entry -> entry.getKey().equalsIgnoreCase(child))
        .map(Map.Entry::getValue)
        .filter(route -> !column || route.columns.length == 0)
        .findFirst()
        .orElseGet(() -> children.computeIfAbsent(child, Route::new));
  }

  /** Another letter case will do, unless the map has that name too. */
  Route find(String child) {
    Meeting next = last.next;
    if (next == null || !next.name.equals(child)) {
      next = meet(child);
      last.next = next;
    }
    last = next;
    return next.route;
  }

  private Meeting meet(String child) {
    Meeting found = met.get(child);
    if (found == null) {
      Route route =
          children.containsKey(child)
              ? children.get(child)
              : children.values().stream()
                  .filter(each -> each.name.equalsIgnoreCase(child))
                  .findFirst()
                  .orElse(NOWHERE);
      route.isMet = true;
      found = new Meeting(child, route);
      if (met.size() < MOST_REMEMBERED + children.size()) {
        met.put(child, found);
      }
    }
    return found;
  }

  /** Whether the file has had an element or an attribute of this name here. */
  boolean hasMet(String child) {
    return children.values().stream()
        .anyMatch(
            each ->
                each.isMet
                    && (each.name.equalsIgnoreCase(child)
                        || each.name.equalsIgnoreCase("@" + child)));
  }

  /** The names of the children that the file has and the table does not use. */
  List<String> strangers() {
    return met.entrySet().stream()
        .filter(entry -> entry.getValue().route.equals(NOWHERE))
        .map(Map.Entry::getKey)
        .sorted()
        .toList();
  }
}
