package org.mapwright.project.diff;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.output.RawRow;

/** How the rows of two files are paired, and what is told of them. */
final class Pairing {
  final Side earlier;
  final Side later;
  final List<String> names;
  final Cells fields;
  final Cells key;
  final int limit;
  final @Nullable String group;

  /** Some fields, by their positions in each of the files. */
  @SuppressWarnings("ArrayRecordComponent")
  record Cells(int[] earlier, int[] later) {
    /** Both rows must have been split. */
    boolean agree(RawRow before, RawRow after) {
      for (int i = 0; i < earlier.length; i++) {
        if (!before.sameCell(earlier[i], after, later[i])) {
          return false;
        }
      }
      return true;
    }
  }

  Pairing(
      Side earlier,
      Side later,
      List<String> fields,
      List<String> key,
      int limit,
      @Nullable String group) {
    this.earlier = earlier;
    this.later = later;
    this.names = fields;
    this.fields = new Cells(earlier.positions(fields), later.positions(fields));
    this.key = new Cells(earlier.positions(key), later.positions(key));
    this.limit = limit;
    this.group = group;
  }
}
