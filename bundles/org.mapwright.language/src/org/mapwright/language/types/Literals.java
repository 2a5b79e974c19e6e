package org.mapwright.language.types;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Models;
import org.mapwright.model.BooleanLiteral;
import org.mapwright.model.Constant;
import org.mapwright.model.DateLiteral;
import org.mapwright.model.Expression;
import org.mapwright.model.Literal;
import org.mapwright.model.NumberLiteral;
import org.mapwright.model.Operator;
import org.mapwright.model.TextLiteral;
import org.mapwright.model.Unary;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;

/** The values of expressions that are plain values. */
public final class Literals {
  private Literals() {}

  /** Whether this is a literal, or a number with a minus sign. */
  public static boolean isLiteral(Expression expression) {
    return expression instanceof Literal
        || (expression instanceof Unary sign
            && sign.getOperator() == Operator.MINUS
            && sign.getOperand() instanceof NumberLiteral);
  }

  /** The literal that an expression is, or that it names as a constant. */
  public static @Nullable Expression behind(Expression expression) {
    Expression plain =
        Models.named(expression) instanceof Constant constant
            ? constant.getValue()
            : Models.ungrouped(expression);
    return plain != null && isLiteral(plain) ? plain : null;
  }

  /**
   * The value of a literal.
   *
   * @throws Failure if it is no date of the calendar, or has too many digits
   */
  public static @Nullable Object value(Expression literal) {
    if (literal instanceof Unary sign) {
      return number("-" + ((NumberLiteral) sign.getOperand()).getText());
    }
    if (literal instanceof NumberLiteral number) {
      return number(number.getText());
    }
    if (literal instanceof DateLiteral date) {
      return Format.of(date.getText().contains("T") ? Kind.TIMESTAMP : Kind.DATE, Format.STANDARD)
          .read(date.getText().substring(1));
    }
    if (literal instanceof BooleanLiteral truth) {
      return truth.isValue();
    }
    return literal instanceof TextLiteral text ? text.getValue() : null;
  }

  private static Object number(String text) {
    BigDecimal number =
        (BigDecimal) requireNonNull(Format.of(Kind.DECIMAL, Format.STANDARD).read(text));
    return number.scale() == 0 && number.unscaledValue().bitLength() < Long.SIZE
        ? (Object) number.longValue()
        : number;
  }

  /** The value as a field of this type holds it, for a literal of a kind that fits. */
  public static @Nullable Object value(Expression literal, DataType type) {
    Object value = value(literal);
    return type.fit(
        value == null ? null : Format.of(type.kind(), Format.STANDARD).read(Values.text(value)));
  }

  static Type type(@Nullable Object value) {
    if (value instanceof String text) {
      return new Type.Scalar(DataType.TEXT.sized(text.codePointCount(0, text.length())));
    }
    if (value instanceof BigDecimal decimal) {
      return new Type.Scalar(
          DataType.DECIMAL.sized(Math.max(decimal.precision(), decimal.scale()), decimal.scale()));
    }
    return Stream.of(Kind.values())
        .filter(kind -> kind.javaClass().isInstance(value))
        .findFirst()
        .map(Type::of)
        .orElse(Type.NULL);
  }
}
