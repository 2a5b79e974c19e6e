package org.mapwright.runtime.library;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Values;

/** The operators of rules. Arithmetic on null gives null; a comparison gives true or false. */
public final class Operators {
  private Operators() {}

  public static @Nullable Long add(@Nullable Long left, @Nullable Long right) {
    if (left == null || right == null) {
      return null;
    }
    try {
      return Math.addExact(left, right);
    } catch (ArithmeticException e) {
      throw overflow(BigDecimal.valueOf(left).add(BigDecimal.valueOf(right)));
    }
  }

  public static @Nullable BigDecimal add(@Nullable BigDecimal left, @Nullable BigDecimal right) {
    return left == null || right == null ? null : Limits.decimal(left.add(right));
  }

  public static @Nullable Long subtract(@Nullable Long left, @Nullable Long right) {
    if (left == null || right == null) {
      return null;
    }
    try {
      return Math.subtractExact(left, right);
    } catch (ArithmeticException e) {
      throw overflow(BigDecimal.valueOf(left).subtract(BigDecimal.valueOf(right)));
    }
  }

  public static @Nullable BigDecimal subtract(
      @Nullable BigDecimal left, @Nullable BigDecimal right) {
    return left == null || right == null ? null : Limits.decimal(left.subtract(right));
  }

  public static @Nullable Long multiply(@Nullable Long left, @Nullable Long right) {
    if (left == null || right == null) {
      return null;
    }
    try {
      return Math.multiplyExact(left, right);
    } catch (ArithmeticException e) {
      throw overflow(BigDecimal.valueOf(left).multiply(BigDecimal.valueOf(right)));
    }
  }

  public static @Nullable BigDecimal multiply(
      @Nullable BigDecimal left, @Nullable BigDecimal right) {
    return left == null || right == null ? null : Limits.decimal(left.multiply(right));
  }

  public static @Nullable Long negate(@Nullable Long value) {
    return subtract(0L, value);
  }

  public static @Nullable BigDecimal negate(@Nullable BigDecimal value) {
    return value == null ? null : value.negate();
  }

  private static Failure overflow(BigDecimal exact) {
    return new Failure(Fault.OVERFLOW, exact, "integer");
  }

  /** The exact quotient: one that never ends fails. */
  public static @Nullable BigDecimal divide(@Nullable BigDecimal left, @Nullable BigDecimal right) {
    if (left == null || right == null) {
      return null;
    }
    try {
      return Limits.decimal(left.divide(Limits.divisor(left, right)));
    } catch (ArithmeticException e) {
      throw new Failure(
          Fault.WOULD_ROUND, Values.text(left) + " / " + Values.text(right), "decimal");
    }
  }

  public static @Nullable String concat(@Nullable String left, @Nullable String right) {
    if (left == null || right == null) {
      return null;
    }
    if ((long) left.length() + right.length() > Limits.LONGEST_CONCATENATION) {
      throw Limits.tooLong(left, Limits.LONGEST_CONCATENATION);
    }
    return left.concat(right);
  }

  public static @Nullable BigDecimal decimal(@Nullable Long value) {
    return value == null ? null : BigDecimal.valueOf(value);
  }

  public static @Nullable LocalDateTime timestamp(@Nullable LocalDate value) {
    return value == null ? null : value.atStartOfDay();
  }

  /** Null equals null, and numbers are equal by value. */
  public static boolean equal(@Nullable Object left, @Nullable Object right) {
    if (left instanceof Number && right instanceof Number) {
      return compare(left, right) == 0;
    }
    return Objects.equals(left, right);
  }

  public static boolean less(@Nullable Object left, @Nullable Object right) {
    return left != null && right != null && compare(left, right) < 0;
  }

  public static boolean lessOrEqual(@Nullable Object left, @Nullable Object right) {
    return left != null && right != null && compare(left, right) <= 0;
  }

  public static boolean greater(@Nullable Object left, @Nullable Object right) {
    return left != null && right != null && compare(left, right) > 0;
  }

  public static boolean greaterOrEqual(@Nullable Object left, @Nullable Object right) {
    return left != null && right != null && compare(left, right) >= 0;
  }

  private static int compare(Object left, Object right) {
    if (left instanceof Long whole && right instanceof BigDecimal decimal) {
      return BigDecimal.valueOf(whole).compareTo(decimal);
    }
    if (left instanceof BigDecimal decimal && right instanceof Long whole) {
      return decimal.compareTo(BigDecimal.valueOf(whole));
    }
    return Values.compare(left, right);
  }

  public static boolean among(@Nullable Object value, @Nullable Object... options) {
    for (Object option : options) {
      if (equal(value, option)) {
        return true;
      }
    }
    return false;
  }

  public static <T> @Nullable T otherwise(@Nullable T value, Supplier<@Nullable T> fallback) {
    return value != null ? value : fallback.get();
  }

  public static <T, R> @Nullable R using(
      @Nullable T value, Function<@Nullable T, @Nullable R> then) {
    return then.apply(value);
  }

  /**
   * Computes an operand. If it fails, the rest still runs, for the events that later operands fire.
   */
  @SuppressWarnings("ReturnValueIgnored") // After a failure, only the rest's events matter.
  public static <T, R> @Nullable R attempt(
      Supplier<T> operand, Function<Supplier<T>, @Nullable R> rest) {
    T value;
    try {
      value = operand.get();
    } catch (Failure failure) {
      rest.apply(
          () -> {
            throw failure;
          });
      throw failure;
    }
    return rest.apply(() -> value);
  }

  public static <T, R> @Nullable R ifPresent(@Nullable T value, Function<T, @Nullable R> then) {
    return value == null ? null : then.apply(value);
  }
}
