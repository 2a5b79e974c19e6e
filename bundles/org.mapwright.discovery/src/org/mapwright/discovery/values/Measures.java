package org.mapwright.discovery.values;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import org.jspecify.annotations.Nullable;

/** The range, the sum and the spread of a column's values, under one way to read them. */
public final class Measures {
  private static final int FINEST_DECIMALS = -4;

  private Histogram histogram;
  private @Nullable Object least;
  private @Nullable Object greatest;
  private BigDecimal sum = BigDecimal.ZERO;
  private long count;
  private long nulls;
  private int scale;

  Measures(boolean fractions) {
    histogram = new Histogram(fractions ? FINEST_DECIMALS : 0);
  }

  Measures copy() {
    Measures copy = new Measures(false);
    copy.histogram = histogram.copy();
    copy.least = least;
    copy.greatest = greatest;
    copy.sum = sum;
    copy.count = count;
    copy.nulls = nulls;
    copy.scale = scale;
    return copy;
  }

  /**
   * @param value a BigDecimal, a LocalDateTime or a Boolean; null if the cell stands for none
   */
  @SuppressWarnings("unchecked")
  void add(@Nullable Object value, long times) {
    if (value == null) {
      nulls += times;
      return;
    }
    count += times;
    Comparable<Object> comparable = (Comparable<Object>) value;
    least = least == null || comparable.compareTo(least) < 0 ? value : least;
    greatest = greatest == null || comparable.compareTo(greatest) > 0 ? value : greatest;
    if (value instanceof BigDecimal number) {
      scale = Math.max(scale, number.scale());
      sum = sum.add(times == 1 ? number : number.multiply(BigDecimal.valueOf(times)));
      histogram.add(number.doubleValue(), times);
    } else if (value instanceof LocalDateTime moment) {
      // The scale of a moment is 1 if it has a time of day.
      scale |= moment.toLocalTime().equals(LocalTime.MIDNIGHT) ? 0 : 1;
      histogram.add((double) moment.toLocalDate().toEpochDay(), times);
    }
  }

  public @Nullable Object least() {
    return least;
  }

  public @Nullable Object greatest() {
    return greatest;
  }

  /** Exact; zero unless the values are numbers. */
  public BigDecimal sum() {
    return sum;
  }

  public long count() {
    return count;
  }

  /** The cells that are not empty and yet stand for no value, such as SAP's {@code 00000000}. */
  public long nulls() {
    return nulls;
  }

  int scale() {
    return scale;
  }

  /** Dates are counted by their day since 1970. */
  public Histogram histogram() {
    return histogram;
  }
}
