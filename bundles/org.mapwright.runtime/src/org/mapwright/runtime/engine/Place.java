package org.mapwright.runtime.engine;

/** A line of a map. */
public record Place(String file, int line) {
  @Override
  public String toString() {
    return file + ":" + line;
  }
}
