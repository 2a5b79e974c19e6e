package org.mapwright.discovery.inventory;

import org.mapwright.runtime.value.DataType;

/** Types with a size, or without one where a map could not declare it. */
public final class Sizes {
  public static final int MOST_DIGITS = 38;

  /** So many digits always fit 64 bits. */
  public static final int INTEGER_DIGITS = 18;

  private Sizes() {}

  public static DataType text(long length) {
    return length < 1 || length >= Integer.MAX_VALUE
        ? DataType.TEXT
        : DataType.TEXT.sized((int) length);
  }

  /**
   * A negative scale stands for zeros before the point, and one above the digits for zeros after
   * it.
   */
  public static DataType decimal(long digits, long scale) {
    long all = Math.max(digits - Math.min(0, scale), scale);
    return digits < 1 || all > MOST_DIGITS || all < 1
        ? DataType.DECIMAL
        : DataType.DECIMAL.sized((int) all, (int) Math.max(0, scale));
  }

  /** An integer if that holds every such number. */
  public static DataType number(long digits, long scale) {
    DataType decimal = decimal(digits, scale);
    return decimal.scale() == 0 && decimal.size() <= INTEGER_DIGITS
        ? DataType.INTEGER.sized(decimal.size())
        : decimal;
  }
}
