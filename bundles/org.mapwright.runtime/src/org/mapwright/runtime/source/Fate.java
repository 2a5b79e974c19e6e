package org.mapwright.runtime.source;

import java.util.List;
import java.util.Locale;

/** What became of a source row. A row that several objects use takes the last of their fates. */
public enum Fate {
  /** Nothing has claimed the row yet. */
  OPEN,
  FILTERED,
  ORPHANED,
  UNREADABLE,
  REJECTED,
  DELIVERED,
  /** An export should have claimed the row and did not. The run does not reconcile. */
  UNACCOUNTED;

  private static final List<Fate> ALL = List.of(values());

  public static Fate of(int ordinal) {
    return ALL.get(ordinal);
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
