package org.mapwright.connectors.jdbc;

import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.delivery.CsvRow;
import org.mapwright.runtime.delivery.Rows;
import org.mapwright.runtime.output.CsvBuffer;
import org.mapwright.runtime.store.Bytes;

/**
 * Those rows of a cursor that are to be written.
 *
 * @param blank the fields that are to be null for now
 */
record Picked(Rows current, Predicate<Rows> test, Set<Integer> blank) {
  boolean next() {
    while (current.next()) {
      if (test.test(current)) {
        return true;
      }
    }
    return false;
  }

  @Nullable Object value(int field) {
    return blank.contains(field) ? null : current.value(field);
  }

  @Nullable String text(int field) {
    return blank.contains(field) ? null : current.csv().text(field);
  }

  /** Adds the row as a line of CSV. */
  void addTo(Bytes lines) {
    CsvRow row = current.csv();
    if (blank.isEmpty()) {
      lines.put(row.array(), row.start(), row.end() - row.start());
    } else {
      new CsvBuffer(lines)
          .row(IntStream.range(0, current.structure().width()).mapToObj(this::text).toList());
    }
  }
}
