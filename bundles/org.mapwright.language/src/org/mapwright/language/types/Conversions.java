package org.mapwright.language.types;

import java.util.Map;
import java.util.Optional;
import org.mapwright.language.checks.Code;
import org.mapwright.model.Expression;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Kind;

/**
 * Which values fit where. The only silent conversions lose nothing: integer to decimal, date to
 * timestamp.
 */
public final class Conversions {
  private static final Map<Kind, String> CONVERTERS =
      Map.of(
          Kind.TEXT,
          "toText",
          Kind.INTEGER,
          "toInteger",
          Kind.DECIMAL,
          "toDecimal",
          Kind.DATE,
          "toDate",
          Kind.TIMESTAMP,
          "toTimestamp",
          Kind.BOOLEAN,
          "toBoolean");

  private Conversions() {}

  public static boolean widens(Kind from, Kind to) {
    return from == to
        || (from == Kind.INTEGER && to == Kind.DECIMAL)
        || (from == Kind.DATE && to == Kind.TIMESTAMP);
  }

  /** The type that holds the values of both; empty if there is none. */
  public static Optional<Type> common(Type a, Type b) {
    if (a == Type.UNKNOWN || b == Type.UNKNOWN) {
      return Optional.of(Type.UNKNOWN);
    }
    if (a == Type.NULL || b == Type.NULL) {
      Type other = a == Type.NULL ? b : a;
      return other == Type.NULL || other instanceof Type.Scalar
          ? Optional.of(other.optional(true))
          : Optional.empty();
    }
    return a instanceof Type.Scalar left && b instanceof Type.Scalar right
        ? common(left.data(), right.data())
        : Optional.empty();
  }

  private static Optional<Type> common(DataType a, DataType b) {
    Kind kind = widens(a.kind(), b.kind()) ? b.kind() : a.kind();
    if (!widens(b.kind(), kind)) {
      return Optional.empty();
    }
    int scale = kind == Kind.DECIMAL ? larger(scale(a), scale(b)) : DataType.ANY;
    int size =
        kind == Kind.DECIMAL
            ? sum(larger(wholeDigits(a), wholeDigits(b)), scale)
            : larger(a.size(), b.size());
    return Optional.of(
        new Type.Scalar(new DataType(kind, size, scale, a.isOptional() || b.isOptional())));
  }

  static int scale(DataType number) {
    return number.kind() == Kind.INTEGER ? 0 : number.scale();
  }

  private static int wholeDigits(DataType number) {
    return number.size() == DataType.ANY ? DataType.ANY : number.size() - scale(number);
  }

  static int larger(int a, int b) {
    return a == DataType.ANY || b == DataType.ANY ? DataType.ANY : Math.max(a, b);
  }

  static int sum(int a, int b) {
    return a == DataType.ANY || b == DataType.ANY
        ? DataType.ANY
        : (int) Math.min(Integer.MAX_VALUE, (long) a + b);
  }

  /** What stands against putting a value where the wanted type is, named {@code what}. */
  public static Optional<Problem> check(Expression value, Type actual, Type wanted, String what) {
    if (actual == Type.UNKNOWN || wanted == Type.UNKNOWN) {
      return Optional.empty();
    }
    if (actual != Type.NULL && !sameKind(actual, wanted)) {
      return Optional.of(
          new Problem(
              Code.TYPE_MISMATCH,
              what + " must be " + wanted.optional(false) + ", but this is " + actual,
              remedy(actual, wanted),
              value));
    }
    if (actual.isOptional() && !wanted.isOptional()) {
      return Optional.of(
          new Problem(
              Code.OPTIONAL_VALUE,
              what + " is required, but this " + (actual == Type.NULL ? "is" : "may be") + " null",
              "give a fallback with `otherwise`, or write `required(...)` to reject the object when it is null",
              value));
    }
    return actual instanceof Type.Scalar from && wanted instanceof Type.Scalar to
        ? loss(value, from.data(), to.data(), what)
        : Optional.empty();
  }

  private static boolean sameKind(Type actual, Type wanted) {
    if (actual instanceof Type.Scalar from && wanted instanceof Type.Scalar to) {
      return widens(from.data().kind(), to.data().kind());
    }
    return actual.optional(false).equals(wanted.optional(false));
  }

  static String remedy(Type actual, Type wanted) {
    if (actual instanceof Type.Many) {
      return "use a list inside an aggregate, such as sum(...) or count(...)";
    }
    if (actual == Type.NOTHING) {
      return "this rule only validates: call it with `check` or `exit`";
    }
    if (wanted instanceof Type.Scalar to
        && actual instanceof Type.Scalar
        && (actual.is(Kind.TEXT) || wanted.is(Kind.TEXT))) {
      return "convert it with "
          + CONVERTERS.get(to.data().kind())
          + "(...), or change the declaration";
    }
    return narrowing(actual, wanted);
  }

  private static String narrowing(Type actual, Type wanted) {
    if (actual.is(Kind.DECIMAL) && wanted.is(Kind.INTEGER)) {
      return "convert it with wholeNumber(round(..., 0)), or change the declaration";
    }
    return actual.is(Kind.TIMESTAMP) && wanted.is(Kind.DATE)
        ? "drop the time with dateOf(...), or change the declaration"
        : "use a value of that type, or change the declaration";
  }

  private static Optional<Problem> loss(Expression value, DataType from, DataType to, String what) {
    if (Literals.isLiteral(value)) {
      try {
        Literals.value(value, to);
        return Optional.empty();
      } catch (Failure failure) {
        return Optional.of(
            new Problem(
                Code.INVALID_LITERAL,
                failure.describe(what),
                "correct the value, or widen the type",
                value));
      }
    }
    String sizes = from.word() + " may not fit " + what + ", which is " + to.word();
    if (to.kind() == Kind.DECIMAL && to.scale() != DataType.ANY && scale(from) > to.scale()) {
      return Optional.of(
          new Problem(
              Code.MAY_ROUND,
              "a value with "
                  + from.scale()
                  + " decimal places may not fit "
                  + what
                  + ", which is "
                  + to.word(),
              "say how to round, as in round(..., "
                  + to.scale()
                  + "); else such a value rejects its object",
              value));
    }
    boolean tooLong =
        to.kind() == Kind.TEXT ? from.size() > to.size() : wholeDigits(from) > wholeDigits(to);
    if (to.size() != DataType.ANY && tooLong) {
      return Optional.of(
          new Problem(
              Code.MAY_TRUNCATE,
              sizes,
              (to.kind() == Kind.TEXT
                      ? "cut it with left(..., " + to.size() + "), or widen the type"
                      : "widen the type")
                  + "; else such a value rejects its object",
              value));
    }
    return Optional.empty();
  }
}
