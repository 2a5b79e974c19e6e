package org.mapwright.matching;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.drift.MatchRules;
import org.mapwright.runtime.drift.Tolerance;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;

/** What it takes to put the values of one type into another. */
public enum Conversion {
  /** The same kind with room enough, or one of the two types is not known. */
  NONE(1, null, ""),
  SAFE(0.99, null, "converts safely"),
  TRUNCATING(0.92, Tolerance.TRUNCATION, "may not fit"),
  UNCERTAIN(0.88, Tolerance.UNCERTAIN_CONVERSION, "may not convert"),
  UNUSUAL(0.72, Tolerance.UNUSUAL_CONVERSION, "is unusual"),
  IMPOSSIBLE(0, null, "cannot be converted");

  /** The digits of the largest integer. */
  private static final int LONG_DIGITS = 19;

  private final double factor;
  private final @Nullable Tolerance needs;
  private final String verdict;

  Conversion(double factor, @Nullable Tolerance needs, String verdict) {
    this.factor = factor;
    this.needs = needs;
    this.verdict = verdict;
  }

  public static Conversion between(@Nullable DataType from, @Nullable DataType to) {
    if (from == null || to == null) {
      return NONE;
    }
    Conversion conversion = isSame(from, to) ? NONE : betweenOthers(from, to);
    return conversion == SAFE && from.kind() == to.kind() ? NONE : conversion;
  }

  private static Conversion betweenOthers(DataType from, DataType to) {
    if (to.kind() == Kind.TEXT) {
      return safeIf(limit(to.size()) >= characters(from));
    }
    if (from.kind() == Kind.TEXT) {
      return UNCERTAIN;
    }
    if (isNumber(from) && isNumber(to)) {
      return safeIf(wholeDigits(to) >= wholeDigits(from) && places(to) >= places(from));
    }
    return betweenKinds(from.kind(), to.kind());
  }

  private static boolean isSame(DataType a, DataType b) {
    return a.kind() == b.kind() && a.size() == b.size() && a.scale() == b.scale();
  }

  private static Conversion betweenKinds(Kind from, Kind to) {
    Set<Kind> both = EnumSet.of(from, to);
    if (both.equals(EnumSet.of(Kind.DATE, Kind.TIMESTAMP))) {
      return safeIf(from == Kind.DATE);
    }
    // Flags are kept as 0 and 1, and days as 20240131.
    return both.contains(Kind.INTEGER) && !both.contains(Kind.TIMESTAMP) ? UNUSUAL : IMPOSSIBLE;
  }

  private static Conversion safeIf(boolean fits) {
    return fits ? SAFE : TRUNCATING;
  }

  private static boolean isNumber(DataType type) {
    return type.kind() == Kind.INTEGER || type.kind() == Kind.DECIMAL;
  }

  private static long limit(int size) {
    return size == DataType.ANY ? Integer.MAX_VALUE : size;
  }

  private static long wholeDigits(DataType type) {
    if (type.size() == DataType.ANY) {
      return type.kind() == Kind.INTEGER ? LONG_DIGITS : Integer.MAX_VALUE;
    }
    return type.size() - places(type);
  }

  private static long places(DataType type) {
    return type.kind() == Kind.INTEGER ? 0 : limit(type.scale());
  }

  /** Of the longest value, with its sign and point. */
  private static long characters(DataType type) {
    return switch (type.kind()) {
      case TEXT -> limit(type.size());
      case INTEGER -> wholeDigits(type) + 1;
      case DECIMAL -> Math.min(Integer.MAX_VALUE, limit(type.size()) + 3);
      case DATE -> "2024-01-31".length();
      case TIMESTAMP -> "2024-01-31 10:30:00.000000".length();
      case BOOLEAN -> "false".length();
    };
  }

  public boolean isLossless() {
    return this == NONE || this == SAFE;
  }

  double factor() {
    return factor;
  }

  public boolean isAllowedBy(MatchRules rules) {
    return this != IMPOSSIBLE && (needs == null || rules.allows(needs));
  }

  /** Such as "text to date may not convert"; empty if there is nothing to convert. */
  public static String describe(@Nullable DataType from, @Nullable DataType to) {
    Conversion conversion = between(from, to);
    return from == null || to == null || conversion == NONE
        ? ""
        : from.word() + " to " + to.word() + " " + conversion.verdict;
  }

  /** Why the rules do not allow it. */
  static String objection(Field source, Field target) {
    Tolerance needs = between(source.type(), target.type()).needs;
    return describe(source.type(), target.type())
        + (needs == null ? "" : ", and " + needs.word() + " is not allowed");
  }
}
