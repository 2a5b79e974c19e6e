package org.mapwright.runtime.library;

import java.util.List;

/** Where the declared functions are implemented. */
public final class Functions {
  /** Each function is a public static method of its name in just one of these classes. */
  public static final List<Class<?>> CLASSES =
      List.of(
          Texts.class,
          Letters.class,
          Slices.class,
          Searches.class,
          Patterns.class,
          Numbers.class,
          Rounding.class,
          Dates.class,
          Periods.class,
          Timestamps.class,
          Conversions.class,
          Choices.class,
          Masking.class,
          CheckDigits.class);

  private Functions() {}
}
