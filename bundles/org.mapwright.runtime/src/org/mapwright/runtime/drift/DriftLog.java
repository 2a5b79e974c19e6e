package org.mapwright.runtime.drift;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What a run says about structures that are not as they were declared. Any thread may add. */
public final class DriftLog {
  private final Set<String> notes = new LinkedHashSet<>();

  private final Set<String> tables = new HashSet<>();

  /** A table of many files tends to say the same of each, which is kept once. */
  public synchronized void add(String note) {
    notes.add(note);
  }

  synchronized void add(String table, String change) {
    tables.add(table);
    add("Drift in " + table + ": " + change);
  }

  public synchronized boolean concerns(String table) {
    return tables.contains(table);
  }

  public synchronized List<String> notes() {
    return List.copyOf(notes);
  }
}
