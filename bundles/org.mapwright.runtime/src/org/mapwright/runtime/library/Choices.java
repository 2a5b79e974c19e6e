package org.mapwright.runtime.library;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Values;

/** Picks among values of any one kind. */
public final class Choices {
  private Choices() {}

  public static <T> T least(T value, T other) {
    return Operators.lessOrEqual(value, other) ? value : other;
  }

  public static <T> T greatest(T value, T other) {
    return Operators.greaterOrEqual(value, other) ? value : other;
  }

  public static <T> T clamp(T value, T lowest, T highest) {
    if (Operators.greater(lowest, highest)) {
      throw Limits.badArgument("clamp", Values.tuple(List.of(lowest, highest)));
    }
    return least(greatest(value, lowest), highest);
  }

  public static <T> Boolean between(T value, T lowest, T highest) {
    return Operators.lessOrEqual(lowest, value) && Operators.lessOrEqual(value, highest);
  }

  public static <T> Boolean notBetween(T value, T lowest, T highest) {
    return !between(value, lowest, highest);
  }

  public static <T> @Nullable T nullIf(@Nullable T value, @Nullable T placeholder) {
    return Operators.equal(value, placeholder) ? null : value;
  }

  public static <T> T required(@Nullable T value) {
    if (value == null) {
      throw new Failure(Fault.MISSING_VALUE);
    }
    return value;
  }
}
