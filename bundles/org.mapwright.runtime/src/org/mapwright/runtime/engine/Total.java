package org.mapwright.runtime.engine;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One side of a control total.
 *
 * @param source the name of the structure, table or view whose delivered rows count
 * @param measure makes a {@link Measure} that is a {@link RowScope} or a {@link SourceScope}
 * @param summedColumn the column's number if the total is just its sum, or else -1
 */
public record Total(
    String name, String source, int summedColumn, Place place, Function<Rules, Measure> measure) {
  /** What one row adds to the total. */
  public interface Measure {
    /** Null if the row does not count. */
    @Nullable BigDecimal measuredAmount();

    List<@Nullable Object> measuredGroup();
  }
}
