package org.mapwright.connectors.jdbc;

import org.mapwright.runtime.store.Bytes;

/** A 128-bit hash of a row or of its key. */
record Print(long high, long low) {
  byte[] bytes() {
    return new Bytes(2 * Long.BYTES).putLongs(high, low).array();
  }

  /** The hash of any number of rows, in any order. */
  static final class Sum {
    private long high;
    private long low;

    void add(Print print) {
      high += print.high;
      low += print.low;
    }

    Print total() {
      return new Print(high, low);
    }
  }
}
