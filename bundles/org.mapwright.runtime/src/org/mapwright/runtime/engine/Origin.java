package org.mapwright.runtime.engine;

/** Packs a source row into one number: the table's place in the run, and the row's line. */
public final class Origin {
  public static final long NONE = 0;

  private Origin() {}

  public static long of(int table, int line) {
    return (long) table << Integer.SIZE | line;
  }

  public static int table(long origin) {
    return (int) (origin >>> Integer.SIZE);
  }

  public static int line(long origin) {
    return (int) origin;
  }
}
