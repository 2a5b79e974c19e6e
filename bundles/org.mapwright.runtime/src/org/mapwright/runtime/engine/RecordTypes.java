package org.mapwright.runtime.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The kinds of record in a file, as one table sees them.
 *
 * @param own marks the table's rows; null if all that nothing else marks are
 * @param others mark the records that other tables read, or that the map ignores
 * @param reportsUnknown whether a record of no known type is this table's unreadable row
 */
public record RecordTypes(
    @Nullable Marker own, List<Marker> others, boolean reportsUnknown, List<Control> controls) {
  public static final RecordTypes ONE = new RecordTypes(null, List.of(), true, List.of());

  /** A text at a position of a fixed-width record, or in a cell; both count from 1. */
  public record Marker(String text, int at) {}

  /** A header or trailer record. */
  public record Control(Marker marker, boolean trailer, List<Figure> figures) {}

  /**
   * A number that a control record states.
   *
   * @param column the one that is summed, among the table's; otherwise -1
   */
  public record Figure(Measure measure, int column, Position position) {}

  /** What a figure measures. */
  public enum Measure {
    ROWS,
    LINES,
    TOTAL
  }

  /** Whether each record is simply a row. */
  public boolean isOne() {
    return own == null && others.isEmpty() && controls.isEmpty();
  }
}
