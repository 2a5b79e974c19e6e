package org.mapwright.connectors.jdbc;

import java.util.function.Predicate;
import org.mapwright.runtime.delivery.Rows;

/** Those rows of a cursor that are to be written. */
record Picked(Rows current, Predicate<Rows> test) {
  boolean next() {
    while (current.next()) {
      if (test.test(current)) {
        return true;
      }
    }
    return false;
  }
}
