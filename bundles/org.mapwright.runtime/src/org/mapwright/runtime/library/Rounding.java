package org.mapwright.runtime.library;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** The only ways to lose digits. Those with a divisor round the exact quotient, once. */
public final class Rounding {
  private Rounding() {}

  public static BigDecimal round(BigDecimal value, Long places) {
    return scaled("round", value, places, RoundingMode.HALF_UP);
  }

  public static BigDecimal round(BigDecimal dividend, BigDecimal divisor, Long places) {
    return quotient("round", dividend, divisor, places, RoundingMode.HALF_UP);
  }

  public static BigDecimal roundHalfEven(BigDecimal value, Long places) {
    return scaled("roundHalfEven", value, places, RoundingMode.HALF_EVEN);
  }

  public static BigDecimal roundHalfEven(BigDecimal dividend, BigDecimal divisor, Long places) {
    return quotient("roundHalfEven", dividend, divisor, places, RoundingMode.HALF_EVEN);
  }

  public static BigDecimal roundDown(BigDecimal value, Long places) {
    return scaled("roundDown", value, places, RoundingMode.DOWN);
  }

  public static BigDecimal roundDown(BigDecimal dividend, BigDecimal divisor, Long places) {
    return quotient("roundDown", dividend, divisor, places, RoundingMode.DOWN);
  }

  public static BigDecimal roundUp(BigDecimal value, Long places) {
    return scaled("roundUp", value, places, RoundingMode.UP);
  }

  public static BigDecimal roundUp(BigDecimal dividend, BigDecimal divisor, Long places) {
    return quotient("roundUp", dividend, divisor, places, RoundingMode.UP);
  }

  public static BigDecimal floor(BigDecimal value, Long places) {
    return scaled("floor", value, places, RoundingMode.FLOOR);
  }

  public static BigDecimal floor(BigDecimal dividend, BigDecimal divisor, Long places) {
    return quotient("floor", dividend, divisor, places, RoundingMode.FLOOR);
  }

  public static BigDecimal ceiling(BigDecimal value, Long places) {
    return scaled("ceiling", value, places, RoundingMode.CEILING);
  }

  public static BigDecimal ceiling(BigDecimal dividend, BigDecimal divisor, Long places) {
    return quotient("ceiling", dividend, divisor, places, RoundingMode.CEILING);
  }

  public static BigDecimal roundToMultiple(BigDecimal value, BigDecimal step) {
    BigDecimal steps = value.divide(Limits.divisor(value, step), 0, RoundingMode.HALF_UP);
    return Limits.decimal(steps.multiply(step));
  }

  private static BigDecimal scaled(
      String function, BigDecimal value, long places, RoundingMode mode) {
    return Limits.decimal(value.setScale(Limits.places(function, places), mode));
  }

  private static BigDecimal quotient(
      String function, BigDecimal dividend, BigDecimal divisor, long places, RoundingMode mode) {
    return Limits.decimal(
        dividend.divide(Limits.divisor(dividend, divisor), Limits.places(function, places), mode));
  }
}
