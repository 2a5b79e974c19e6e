package org.mapwright.runtime.library;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** One step of a running aggregate. A null on either side is skipped. */
public final class Running {
  private Running() {}

  public static Long sum(@Nullable Long soFar, @Nullable Long next) {
    Long total = soFar == null ? Long.valueOf(0) : soFar;
    return next == null ? total : requireNonNull(Operators.add(total, next));
  }

  public static BigDecimal sum(@Nullable BigDecimal soFar, @Nullable BigDecimal next) {
    BigDecimal total = soFar == null ? BigDecimal.ZERO : soFar;
    return next == null ? total : Limits.decimal(total.add(next));
  }

  public static Long count(@Nullable Long soFar, @Nullable Object next) {
    return (soFar == null ? 0 : soFar) + (next == null ? 0 : 1);
  }

  public static <T> @Nullable T min(@Nullable T soFar, @Nullable T next) {
    return soFar == null || Operators.less(next, soFar) ? next : soFar;
  }

  public static <T> @Nullable T max(@Nullable T soFar, @Nullable T next) {
    return soFar == null || Operators.greater(next, soFar) ? next : soFar;
  }

  public static <T> @Nullable T first(@Nullable T soFar, @Nullable T next) {
    return soFar == null ? next : soFar;
  }

  public static <T> @Nullable T last(@Nullable T soFar, @Nullable T next) {
    return next == null ? soFar : next;
  }
}
