package org.mapwright.discovery.values;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Counts numbers in bins of a round width, in one pass and without knowing their range. */
public final class Histogram {
  private static final int BINS = 1024;
  private static final int MOST_BARS = 40;
  private static final double LARGEST_BIN = 1e15;

  /** The numbers from {@code from} up to but without {@code to}. */
  public record Bar(BigDecimal from, BigDecimal to, long count) {}

  /** Most of the readings that are tried never get a value. */
  private long[] counts = {};

  private int exponent;
  private double factor;
  private long lowest = Long.MAX_VALUE;
  private long highest = Long.MIN_VALUE;

  /**
   * @param exponent the narrowest bin is ten to this power
   */
  Histogram(int exponent) {
    this.exponent = exponent;
    this.factor = Math.pow(10, -exponent);
  }

  void add(double value, long count) {
    if (!Double.isFinite(value)) {
      return;
    }
    long bin = bin(value);
    while (Math.abs(value * factor) > LARGEST_BIN
        || Math.max(highest, bin) - Math.min(lowest, bin) >= BINS) {
      widen();
      bin = bin(value);
    }
    put(bin, count);
  }

  /**
   * The slack keeps a number such as 0.3, which binary holds a little low, out of the bin below.
   */
  private long bin(double value) {
    return (long) Math.floor(value * factor + 1e-9);
  }

  private void put(long bin, long count) {
    if (counts.length == 0) {
      counts = new long[BINS];
    }
    counts[(int) (bin & (BINS - 1))] += count;
    lowest = Math.min(lowest, bin);
    highest = Math.max(highest, bin);
  }

  private void widen() {
    long[] narrow = counts;
    long from = lowest;
    long to = highest;
    counts = new long[BINS];
    lowest = Long.MAX_VALUE;
    highest = Long.MIN_VALUE;
    exponent++;
    factor = Math.pow(10, -exponent);
    for (long bin = from; bin <= to; bin++) {
      put(Math.floorDiv(bin, 10), narrow[(int) (bin & (BINS - 1))]);
    }
  }

  Histogram copy() {
    Histogram copy = new Histogram(exponent);
    copy.counts = counts.clone();
    copy.lowest = lowest;
    copy.highest = highest;
    return copy;
  }

  /** From the lowest to the highest, with the empty ones between them. */
  public List<Bar> bars() {
    if (lowest > highest) {
      return List.of();
    }
    long step =
        IntStream.of(1, 2, 5, 10, 20)
            .filter(width -> (highest - lowest) / width < MOST_BARS)
            .findFirst()
            .orElse(50);
    List<Bar> bars = new ArrayList<>();
    for (long start = Math.floorDiv(lowest, step) * step; start <= highest; start += step) {
      long count = 0;
      for (long bin = Math.max(start, lowest); bin < start + step && bin <= highest; bin++) {
        count += counts[(int) (bin & (BINS - 1))];
      }
      bars.add(new Bar(edge(start), edge(start + step), count));
    }
    return bars;
  }

  private BigDecimal edge(long bin) {
    return new BigDecimal(BigDecimal.valueOf(bin, -exponent).stripTrailingZeros().toPlainString());
  }
}
