package org.mapwright.runtime.library;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Values;

/** Collects one value from each child or row, and makes one value of them. */
public final class Aggregates {
  private Aggregates() {}

  /** The values that are not null, which is what the other methods expect. */
  public static <E, T> List<T> each(Iterable<E> elements, Function<E, @Nullable T> value) {
    List<T> values = new ArrayList<>(elements instanceof List<?> list ? list.size() : 0);
    for (E element : elements) {
      T next = value.apply(element);
      if (next != null) {
        values.add(next);
      }
    }
    return values;
  }

  public static <E, T> List<T> eachOf(Iterable<E> elements, Function<E, @Nullable List<T>> values) {
    List<T> all = new ArrayList<>();
    for (E element : elements) {
      List<T> next = values.apply(element);
      if (next != null) {
        all.addAll(next);
      }
    }
    return all;
  }

  public static BigDecimal sum(List<BigDecimal> values) {
    BigDecimal sum = BigDecimal.ZERO;
    for (BigDecimal value : values) {
      sum = sum.add(value);
    }
    return Limits.decimal(sum);
  }

  /** Only the total must fit, so that the order of the values does not matter. */
  public static Long sumOfIntegers(List<Long> values) {
    BigDecimal sum = BigDecimal.ZERO;
    for (Long value : values) {
      sum = sum.add(BigDecimal.valueOf(value));
    }
    return Numbers.wholeNumber(sum);
  }

  public static @Nullable BigDecimal avg(List<? extends Number> values, Long places) {
    BigDecimal sum = BigDecimal.ZERO;
    for (Number value : values) {
      sum =
          sum.add(
              value instanceof BigDecimal exact ? exact : BigDecimal.valueOf(value.longValue()));
    }
    return values.isEmpty() ? null : Rounding.round(sum, BigDecimal.valueOf(values.size()), places);
  }

  public static Long count(List<?> values) {
    return (long) values.size();
  }

  public static Long countDistinct(List<?> values) {
    return values.stream().map(Values::normal).distinct().count();
  }

  public static <T> @Nullable T min(List<T> values) {
    return values.isEmpty() ? null : Collections.min(values, Values::compare);
  }

  public static <T> @Nullable T max(List<T> values) {
    return values.isEmpty() ? null : Collections.max(values, Values::compare);
  }

  public static <T> @Nullable T first(List<T> values) {
    return values.isEmpty() ? null : values.get(0);
  }

  public static <T> @Nullable T last(List<T> values) {
    return values.isEmpty() ? null : values.get(values.size() - 1);
  }

  public static Boolean any(List<Boolean> values) {
    return values.contains(true);
  }

  public static Boolean all(List<Boolean> values) {
    return !values.contains(false);
  }

  public static String list(List<String> values, String separator) {
    long length = -separator.length();
    for (String value : values) {
      length += (long) separator.length() + value.length();
    }
    if (length > Limits.LONGEST_CONCATENATION) {
      throw Limits.tooLong(values.get(0), Limits.LONGEST_CONCATENATION);
    }
    return String.join(separator, values);
  }
}
