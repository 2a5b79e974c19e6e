package org.mapwright.diagram.spec;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * A row of a table.
 *
 * @param before its cells in the earlier version; its own unless it has changed
 */
record Entry(Topic topic, List<String> cells, List<String> before, Revision revision) {
  /** What became of a row since the earlier version. */
  enum Revision {
    SAME,
    ADDED,
    CHANGED,
    REMOVED;

    String word() {
      return this == SAME ? "" : name().toLowerCase(Locale.ROOT);
    }
  }

  String get(String column) {
    return cells.get(topic.header().indexOf(column));
  }

  /** The columns whose cells have changed. */
  List<Integer> differences() {
    return IntStream.range(0, cells.size())
        .filter(i -> !cells.get(i).equals(before.get(i)))
        .boxed()
        .toList();
  }
}
