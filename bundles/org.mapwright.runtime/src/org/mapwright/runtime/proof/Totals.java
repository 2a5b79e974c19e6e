package org.mapwright.runtime.proof;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Refusal;

/** One side's sums for the control totals, by group. */
public final class Totals {
  private static final int MOST_GROUPS = 100_000;

  private final Map<String, Map<List<@Nullable Object>, BigDecimal>> sums = new HashMap<>();

  /** Hears of the sum of one group. */
  @FunctionalInterface
  public interface Visitor {
    void visit(String total, List<@Nullable Object> group, BigDecimal amount);
  }

  public void add(String total, List<@Nullable Object> group, BigDecimal amount) {
    Map<List<@Nullable Object>, BigDecimal> groups = of(total);
    groups.merge(group, amount, BigDecimal::add);
    if (groups.size() > MOST_GROUPS) {
      throw new Refusal(
          "the control total "
              + total
              + " has more than 100,000 groups, which is the limit; group it more coarsely");
    }
  }

  public void add(Totals other) {
    other.forEach(this::add);
  }

  public void forEach(Visitor visitor) {
    sums.forEach(
        (total, groups) -> groups.forEach((group, amount) -> visitor.visit(total, group, amount)));
  }

  Map<List<@Nullable Object>, BigDecimal> of(String total) {
    return sums.computeIfAbsent(total, name -> new HashMap<>());
  }
}
