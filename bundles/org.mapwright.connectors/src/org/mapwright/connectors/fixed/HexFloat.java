package org.mapwright.connectors.fixed;

import java.math.BigDecimal;
import java.math.MathContext;

/** IBM's floating point: a sign, a power of 16 in seven bits, and a fraction. */
final class HexFloat {
  private static final int BIAS = 64;
  private static final BigDecimal TWO = BigDecimal.valueOf(2);

  private HexFloat() {}

  /** The shortest decimal that gives these bytes, whether it was rounded or cut to fit them. */
  static BigDecimal read(byte[] bytes, int from, int to) {
    long fraction = 0;
    for (int at = from + 1; at < to; at++) {
      fraction = fraction << Byte.SIZE | (bytes[at] & 0xFF);
    }
    int power = 4 * ((bytes[from] & 0x7F) - BIAS) - Byte.SIZE * (to - from - 1);
    BigDecimal step = power < 0 ? BigDecimal.ONE.divide(TWO.pow(-power)) : TWO.pow(power);
    BigDecimal exact = step.multiply(BigDecimal.valueOf(fraction));
    for (int digits = 1; ; digits++) {
      BigDecimal near = exact.round(new MathContext(digits));
      BigDecimal excess = near.subtract(exact);
      if (excess.compareTo(step) < 0 && excess.multiply(TWO).negate().compareTo(step) <= 0) {
        return (bytes[from] < 0 ? near.negate() : near).stripTrailingZeros();
      }
    }
  }
}
