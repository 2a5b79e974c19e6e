package org.mapwright.runtime.library;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Values;

/** Exact arithmetic beyond the operators. */
public final class Numbers {
  private static final int MOST_EXACT_DIGITS = 200_000;
  private static final int HIGHEST_DEGREE = 366;
  private static final int MOST_ROOT_PLACES = 50;

  private Numbers() {}

  public static Long abs(Long value) {
    if (value == Long.MIN_VALUE) {
      throw new Failure(Fault.OVERFLOW, BigDecimal.valueOf(value).negate(), "integer");
    }
    return Math.abs(value);
  }

  public static BigDecimal abs(BigDecimal value) {
    return value.abs();
  }

  public static Long sign(BigDecimal value) {
    return (long) value.signum();
  }

  public static Long div(Long value, Long divisor) {
    if (divisor == 0) {
      throw new Failure(Fault.DIVISION_BY_ZERO, value);
    }
    return divisor == -1 && value < 0 ? abs(value) : value / divisor;
  }

  public static Long mod(Long value, Long divisor) {
    if (divisor == 0) {
      throw new Failure(Fault.DIVISION_BY_ZERO, value);
    }
    return value % divisor;
  }

  public static BigDecimal mod(BigDecimal value, BigDecimal divisor) {
    BigDecimal times = value.divide(Limits.divisor(value, divisor), 0, RoundingMode.DOWN);
    return Limits.decimal(value.subtract(times.multiply(divisor)));
  }

  public static Long wholeNumber(BigDecimal value) {
    try {
      return value.longValueExact();
    } catch (ArithmeticException e) {
      throw new Failure(
          decimalPlaces(value) > 0 ? Fault.WOULD_ROUND : Fault.OVERFLOW, value, "integer");
    }
  }

  public static BigDecimal movePoint(BigDecimal value, Long places) {
    return Limits.decimal(value.scaleByPowerOfTen(Limits.places("movePoint", places)));
  }

  public static Long decimalPlaces(BigDecimal value) {
    return Math.max(0L, value.stripTrailingZeros().scale());
  }

  public static BigDecimal power(BigDecimal value, Long exponent, Long places) {
    int scale = Limits.places("power", places);
    BigDecimal base = value.stripTrailingZeros();
    int highest = MOST_EXACT_DIGITS / Math.max(base.precision(), Math.abs(base.scale()));
    BigDecimal exact = base.pow(Math.abs(Limits.between("power", exponent, -highest, highest)));
    BigDecimal result =
        exponent < 0
            ? BigDecimal.ONE.divide(
                Limits.divisor(BigDecimal.ONE, exact), scale, RoundingMode.HALF_UP)
            : exact.setScale(scale, RoundingMode.HALF_UP);
    if (result.precision() - result.scale() > DataType.MAX_DIGITS) {
      throw Limits.tooManyDigits(Values.text(value) + " ^ " + exponent);
    }
    return Limits.decimal(result);
  }

  public static BigDecimal nthRoot(BigDecimal value, Long degree, Long places) {
    int n = Limits.between("nthRoot", degree, 1, HIGHEST_DEGREE);
    int scale = Limits.between("nthRoot", places, 0, MOST_ROOT_PLACES);
    if (value.signum() < 0) {
      throw Limits.badArgument("nthRoot", value);
    }
    // The root, cut off one digit further, decides exactly how a half is rounded.
    BigInteger radicand = value.movePointRight((scale + 1) * n).toBigInteger();
    BigInteger root = BigInteger.ZERO;
    for (int bit = radicand.bitLength() / n; bit >= 0; bit--) {
      if (root.setBit(bit).pow(n).compareTo(radicand) <= 0) {
        root = root.setBit(bit);
      }
    }
    return Rounding.round(new BigDecimal(root, scale + 1), places);
  }
}
