package org.mapwright.discovery.profile;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.values.Histogram;
import org.mapwright.runtime.value.Kind;

/**
 * What a column holds.
 *
 * @param shortest in characters, of the cells that are not empty
 * @param range null if there is no value, or if it is hidden
 * @param countsAreExact if not, a frequent value may be more frequent than its count says
 * @param bars of numbers, or of dates as days since 1970
 * @param misfits the few cells that keep the column from having another type
 */
public record ColumnProfile(
    DiscoveredColumn column,
    Counts counts,
    int shortest,
    int longest,
    @Nullable Range range,
    List<Share> frequent,
    boolean countsAreExact,
    List<Share> patterns,
    List<Histogram.Bar> bars,
    List<String> misfits) {

  /**
   * @param blanks the values that have nothing but blanks
   * @param distinct of the cells as they are spelled
   * @param isExact whether all values were compared for {@code distinct} and {@code isUnique}, and
   *     not a sample
   */
  public record Counts(
      long values, long nulls, long blanks, long distinct, boolean isExact, boolean isUnique) {}

  /**
   * @param sum null unless the values are numbers
   */
  public record Range(Object least, Object greatest, @Nullable BigDecimal sum) {}

  /** Null unless there is a sum. */
  public @Nullable BigDecimal mean() {
    BigDecimal sum = range == null ? null : range.sum();
    return sum == null
        ? null
        : sum.divide(
            BigDecimal.valueOf(counts.values()),
            Math.max(0, sum.scale()) + 2,
            RoundingMode.HALF_EVEN);
  }

  /** Whether it tells the rows apart. Amounts and truths only do by chance. */
  boolean isKey() {
    return counts.isUnique() && counts.nulls() == 0 && canIdentify();
  }

  boolean canIdentify() {
    return column.type().kind() != Kind.BOOLEAN
        && (column.type().kind() != Kind.DECIMAL || column.type().scale() == 0);
  }

  /**
   * Without anything that fewer rows have. The least and the greatest value are often one row's.
   */
  ColumnProfile hiding(long fewest) {
    List<Share> common = frequent.stream().filter(share -> share.count() >= fewest).toList();
    List<Histogram.Bar> full = bars.stream().filter(bar -> bar.count() >= fewest).toList();
    return new ColumnProfile(
        column.withSamples(List.of()),
        counts,
        shortest,
        longest,
        countsAreExact && common.size() == counts.distinct() ? range : null,
        common,
        countsAreExact,
        patterns.stream().filter(share -> share.count() >= fewest).toList(),
        full,
        List.of());
  }
}
