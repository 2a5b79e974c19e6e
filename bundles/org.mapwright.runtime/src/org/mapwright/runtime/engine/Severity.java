package org.mapwright.runtime.engine;

import java.util.Locale;

/** What an event does to the object that fired it, from least to most. */
public enum Severity {
  INFO,
  WARNING,
  REJECTS_CHILD,
  REJECTS_ROOT,
  STOPS_RUN;

  private final String word = name().toLowerCase(Locale.ROOT).replace('_', ' ');

  public boolean rejects() {
    return compareTo(REJECTS_CHILD) >= 0;
  }

  /** As a map spells it. */
  public String word() {
    return word;
  }
}
