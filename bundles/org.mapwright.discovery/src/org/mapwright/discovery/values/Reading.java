package org.mapwright.discovery.values;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;

/** One way to read a column, which holds as long as every cell can be read in it. */
final class Reading {
  private static final int MOST_MISFITS = 50;
  private static final int LONGEST_MISFIT = 80;

  final Kind kind;
  final String pattern;
  private final Format format;
  private final Measures measures;
  private final Set<String> misfits = new LinkedHashSet<>();
  private long misfitRows;

  /**
   * @param measures those of the cells that were read before
   */
  Reading(Kind kind, String pattern, Measures measures) {
    this.kind = kind;
    this.pattern = pattern;
    this.format = Format.of(kind, pattern);
    this.measures = measures;
  }

  /** The cells that cannot be read so. One rules this reading out, but a few are worth knowing. */
  List<String> misfits() {
    return List.copyOf(misfits);
  }

  long misfitRows() {
    return misfitRows;
  }

  boolean isHopeless() {
    return misfits.size() > MOST_MISFITS;
  }

  void miss(byte[] utf8, int from, int to, long times) {
    misfits.add(new String(utf8, from, Math.min(to - from, LONGEST_MISFIT), UTF_8));
    misfitRows += times;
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
      miss(utf8, from, to, times);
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
