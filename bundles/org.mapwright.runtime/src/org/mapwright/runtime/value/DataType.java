package org.mapwright.runtime.value;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The declared type of a field.
 *
 * @param size characters of a text, or digits of a number; {@link #ANY} if not declared
 * @param scale digits after the point of a decimal; {@link #ANY} if not declared
 */
public record DataType(Kind kind, int size, int scale, boolean isOptional) {
  public static final int ANY = -1;
  public static final DataType TEXT = of(Kind.TEXT);
  public static final DataType INTEGER = of(Kind.INTEGER);
  public static final DataType DECIMAL = of(Kind.DECIMAL);
  public static final DataType DATE = of(Kind.DATE);
  public static final DataType TIMESTAMP = of(Kind.TIMESTAMP);
  public static final DataType BOOLEAN = of(Kind.BOOLEAN);

  /**
   * Digits that a decimal may have, whatever its type: keeps a runaway rule from filling memory.
   */
  public static final int MAX_DIGITS = 1000;

  public static final int LAST_YEAR = 9999;

  public static DataType of(Kind kind) {
    return new DataType(kind, ANY, ANY, false);
  }

  public DataType sized(int newSize) {
    return new DataType(kind, newSize, scale, isOptional);
  }

  public DataType sized(int precision, int newScale) {
    return new DataType(kind, precision, newScale, isOptional);
  }

  public DataType optional() {
    return optional(true);
  }

  public DataType optional(boolean optional) {
    return new DataType(kind, size, scale, optional);
  }

  /**
   * Returns the value as a field of this type holds it: unchanged, but for a decimal's trailing
   * zeros.
   *
   * @throws Failure if anything would be lost
   */
  @SuppressWarnings("unchecked")
  public <T> @Nullable T fit(@Nullable T value) {
    if (value == null) {
      if (isOptional) {
        return null;
      }
      throw new Failure(Fault.MISSING_VALUE);
    }
    if (value instanceof String text && (size == ANY || text.length() <= size)) {
      return value;
    }
    return (T) (kind == Kind.DECIMAL ? fitDecimal((BigDecimal) value) : fitOther(value));
  }

  private Object fitOther(Object value) {
    if (!holds(value)) {
      throw new Failure(kind == Kind.TEXT ? Fault.TOO_LONG : Fault.OVERFLOW, value, word());
    }
    return value;
  }

  private boolean holds(Object value) {
    if (kind == Kind.TEXT) {
      String text = (String) value;
      return size == ANY || text.codePointCount(0, text.length()) <= size;
    }
    if (kind == Kind.INTEGER) {
      return size == ANY || BigDecimal.valueOf((Long) value).precision() <= size;
    }
    if (kind == Kind.BOOLEAN) {
      return true;
    }
    int year = value instanceof LocalDate date ? date.getYear() : ((LocalDateTime) value).getYear();
    return year >= 1 && year <= LAST_YEAR;
  }

  private BigDecimal fitDecimal(BigDecimal value) {
    int wholeDigits = size == ANY ? MAX_DIGITS : size - scale;
    if (value.precision() - value.scale() > wholeDigits && value.signum() != 0) {
      throw new Failure(Fault.OVERFLOW, value, word());
    }
    if (scale == ANY || value.scale() == scale) {
      return value;
    }
    if (value.scale() > scale && value.stripTrailingZeros().scale() > scale) {
      throw new Failure(Fault.WOULD_ROUND, value, word());
    }
    return value.setScale(scale, RoundingMode.UNNECESSARY);
  }

  /** Written out, as a record's own takes a run some milliseconds at its start. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DataType type
        && kind == type.kind
        && size == type.size
        && scale == type.scale
        && isOptional == type.isOptional;
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind, size, scale, isOptional);
  }

  /** The type as a map spells it, without the question mark. */
  public String word() {
    if (size == ANY) {
      return kind.word();
    }
    return kind.word() + "(" + size + (kind == Kind.DECIMAL ? ", " + scale : "") + ")";
  }

  @Override
  public String toString() {
    return word() + (isOptional ? "?" : "");
  }
}
