package org.mapwright.runtime.source;

/** The rows of one file. */
public interface FileRows extends TableReader {
  /** No row that has been cut so far has a higher number. */
  int lastNumber();
}
