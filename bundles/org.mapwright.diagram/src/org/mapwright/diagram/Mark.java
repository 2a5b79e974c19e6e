package org.mapwright.diagram;

/** What stands out about an element. Of two marks, the later one is shown. */
public enum Mark {
  NONE,
  /** A column that is left out with a reason. */
  EXCLUDED,
  WARNING,
  /** A field that nothing is mapped to, or a column that nothing reads. */
  UNMAPPED,
  ERROR;

  Mark or(Mark other) {
    return compareTo(other) < 0 ? other : this;
  }
}
