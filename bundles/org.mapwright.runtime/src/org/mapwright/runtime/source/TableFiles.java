package org.mapwright.runtime.source;

/** Opens files as tables. */
@FunctionalInterface
public interface TableFiles {
  /**
   * Finds the header, and reads no further.
   *
   * @throws Refusal naming the file, and every wanted column that it lacks
   */
  FileRows open(TableFile file);
}
