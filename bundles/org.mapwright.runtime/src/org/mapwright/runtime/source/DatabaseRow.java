package org.mapwright.runtime.source;

import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Kind;

/**
 * A table's row as an export database takes it: each cell converted, or null; and for each {@link
 * Reading} of the table, the first of its cells that is at fault.
 */
public final class DatabaseRow {
  private final StagedRows table;
  private final Column[] columns;
  private final int[][] readings;
  private final SourceRow row;

  /** For each cell, whether any text will do. */
  private final boolean[] isFree;

  private final @Nullable Object[] values;
  private final @Nullable Failure[] failures;

  /** For each cell, the row for which it was last converted. */
  private final int[] converted;

  public DatabaseRow(StagedRows table) {
    this.table = table;
    columns = table.source().columns().toArray(Column[]::new);
    row = new SourceRow(table.source().columns());
    isFree = new boolean[columns.length];
    for (int i = 0; i < columns.length; i++) {
      isFree[i] = columns[i].type().kind() == Kind.TEXT && columns[i].pattern().isEmpty();
    }
    readings =
        table.map().readings().stream()
            .filter(reading -> reading.table().equals(table.source().name()))
            .map(reading -> reading.columns().stream().mapToInt(Integer::intValue).toArray())
            .toArray(int[][]::new);
    values = new Object[columns.length];
    failures = new Failure[columns.length];
    converted = new int[columns.length];
  }

  public static String faultColumn(int reading) {
    return "$fault" + (reading + 1);
  }

  public int readings() {
    return readings.length;
  }

  /** The cells as they were read. Place it over a block of the table. */
  public SourceRow cells() {
    return row;
  }

  /** Moves to the block's next row that could be read, if only in part. */
  public boolean advance() {
    while (row.advance()) {
      if (table.joins(row)) {
        return true;
      }
    }
    return false;
  }

  /** For a column that is no text: a text goes in as it was read. */
  public @Nullable Object value(int cell) {
    convert(cell);
    return values[cell];
  }

  private void convert(int cell) {
    if (converted[cell] == row.number()) {
      return;
    }
    converted[cell] = row.number();
    Object usual = row.usual(cell);
    // The database keeps less of a timestamp than its column does.
    if (usual == null || usual instanceof LocalDateTime) {
      convertAny(cell);
    } else {
      values[cell] = usual;
      failures[cell] = null;
    }
  }

  private void convertAny(int cell) {
    try {
      Object value = table.forDatabase(row, cell);
      values[cell] = value == null ? columns[cell].type().fit(null) : value;
      failures[cell] = null;
    } catch (Failure failure) {
      values[cell] = null;
      failures[cell] = failure;
    }
  }

  @Nullable Failure failure(int cell) {
    convert(cell);
    return failures[cell];
  }

  public @Nullable String fault(int reading) {
    String fault = incomplete();
    for (int i = 0; fault == null && i < readings[reading].length; i++) {
      fault = faultOf(readings[reading][i]);
    }
    return fault;
  }

  /** The fault of the remains of an unreadable row. */
  @Nullable String incomplete() {
    return row.isReadable()
        ? null
        : CarriedFault.encode(table, row, 0, CarriedFault.incomplete(table));
  }

  @Nullable String faultOf(int cell) {
    Failure failure = isFree[cell] && !row.isAbsent(cell) ? null : failure(cell);
    return failure == null ? null : CarriedFault.encode(table, row, cell, failure);
  }
}
