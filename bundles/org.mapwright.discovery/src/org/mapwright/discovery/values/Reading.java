package org.mapwright.discovery.values;

import java.util.Objects;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;

/** One way to read a column, which holds as long as every cell can be read in it. */
final class Reading {
  final Kind kind;
  final String pattern;
  private final Format format;
  private final Measures measures;

  /**
   * @param measures those of the cells that were read before
   */
  Reading(Kind kind, String pattern, Measures measures) {
    this.kind = kind;
    this.pattern = pattern;
    this.format = Format.of(kind, pattern);
    this.measures = measures;
  }

  Measures measures() {
    return measures;
  }

  /** Whether the cell can be read so. */
  boolean add(byte[] utf8, int from, int to, long times) {
    try {
      measures.add(format.read(utf8, from, to), times);
      return true;
    } catch (Failure e) {
      return false;
    }
  }

  /** Two readings that differ in any cell all but surely differ in one of these. */
  boolean agreesWith(Reading other) {
    return measures.sum().compareTo(other.measures.sum()) == 0
        && Objects.equals(Values.normal(measures.least()), Values.normal(other.measures.least()))
        && Objects.equals(
            Values.normal(measures.greatest()), Values.normal(other.measures.greatest()))
        && measures.histogram().bars().equals(other.measures.histogram().bars());
  }
}
