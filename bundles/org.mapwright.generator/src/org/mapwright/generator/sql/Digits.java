package org.mapwright.generator.sql;

import java.math.BigDecimal;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.model.Operator;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Kind;

/**
 * Exact arithmetic. Each result gets a type that is wide enough for any operands; where no database
 * has one, a guard narrows the operands first.
 */
final class Digits {
  private static final int MOST = DeclaredTypes.MOST_DIGITS;

  /** SQL Server sets one more digit aside for a product, and would drop places for it. */
  private static final int MOST_IN_PRODUCT = MOST - 1;

  /** SQL Server gives each quotient six places. */
  private static final int MOST_IN_QUOTIENT = MOST - 7;

  private final Guards guards;

  Digits(Guards guards) {
    this.guards = guards;
  }

  /** The type for all of these. A bare null takes that of the others. */
  static SqlType common(List<Sql> values) {
    return values.stream()
        .filter(value -> !isNull(value))
        .map(Sql::type)
        .reduce(SqlType::with)
        .orElse(values.get(0).type());
  }

  private static boolean isNull(Sql value) {
    return value instanceof Sql.Literal literal && literal.value() == null;
  }

  /** These values, all of one kind and with the same places. */
  List<Sql> unified(List<Sql> values, EObject place) {
    SqlType type = common(values);
    return values.stream().map(value -> fitted(value, type, place)).toList();
  }

  /** A value with the kind and the places of a type, and no more digits. */
  Sql fitted(Sql value, SqlType type, EObject place) {
    if (isNull(value)) {
      return new Sql.Literal(null, type);
    }
    Sql fitting = type.isNumber() ? narrowed(value, type.whole(), place) : value;
    return fitting.type().is(type.kind()) && fitting.type().scale() == type.scale()
        ? fitting
        : new Sql.Cast(fitting, type);
  }

  Sql narrowed(Sql number, int whole, EObject place) {
    SqlType type = number.type();
    if (type.whole() <= Math.max(0, whole)) {
      return number;
    }
    SqlType narrow = SqlType.decimal(Math.max(0, whole), type.scale());
    Sql size = Sql.call("abs", type.asDecimal(), asDecimal(number));
    return guards.require(
        new Sql.Comparison(size, Operator.LESS, Sql.of(BigDecimal.TEN.pow(narrow.whole()))),
        new Sql.Cast(number, narrow),
        Fault.OVERFLOW,
        place,
        Models.text(place),
        DataType.DECIMAL.sized(narrow.size(), narrow.scale()).word());
  }

  static Sql asDecimal(Sql number) {
    return number.type().is(Kind.DECIMAL)
        ? number
        : new Sql.Cast(number, number.type().asDecimal());
  }

  /** An integer that may have been computed as a decimal, in 64 bits again. */
  Sql asInteger(Sql number, EObject place) {
    SqlType type = number.type();
    if (type.is(Kind.INTEGER)) {
      return number;
    }
    if (type.size() < SqlType.INTEGER_DIGITS) {
      return new Sql.Cast(number, SqlType.integer(type.size()));
    }
    return guards.require(
        between(number, Sql.of(Long.MIN_VALUE), Sql.of(Long.MAX_VALUE)),
        new Sql.Cast(number, SqlType.INTEGER),
        Fault.OVERFLOW,
        place,
        Models.text(place),
        Kind.INTEGER.word());
  }

  static Sql between(Sql value, Sql lowest, Sql highest) {
    return Sql.all(
        List.of(
            new Sql.Comparison(value, Operator.GREATER_OR_EQUAL, lowest),
            new Sql.Comparison(value, Operator.LESS_OR_EQUAL, highest)));
  }

  Sql plusOrMinus(Sql left, Operator operator, Sql right, EObject place) {
    return sum(List.of(left, right), List.of(operator), place);
  }

  /** Terms with plus or minus between them. Taken together, ten need only one more digit. */
  Sql sum(List<Sql> terms, List<Operator> signs, EObject place) {
    int scale = terms.stream().mapToInt(term -> term.type().scale()).max().orElseThrow();
    int carry = Integer.toString(signs.size()).length();
    List<Sql> fitting =
        terms.stream().map(term -> narrowed(term, MOST - scale - carry, place)).toList();
    int whole = fitting.stream().mapToInt(term -> term.type().whole()).max().orElseThrow() + carry;
    Sql sum = fitting.get(0);
    for (int i = 0; i < signs.size(); i++) {
      Sql term = fitting.get(i + 1);
      sum =
          arithmetic(
              sum, signs.get(i), term, whole, Math.max(sum.type().scale(), term.type().scale()));
    }
    return sum;
  }

  /** If there are too few digits for both, the narrower operand keeps up to half of them. */
  Sql times(Sql left, Sql right, EObject place) {
    int scale = left.type().scale() + right.type().scale();
    int room = (scale == 0 ? MOST : MOST_IN_PRODUCT) - scale;
    Sql a = narrowed(left, Math.max(room / 2, room - right.type().whole()), place);
    Sql b = narrowed(right, room - a.type().whole(), place);
    return arithmetic(a, Operator.TIMES, b, a.type().whole() + b.type().whole(), scale);
  }

  private static Sql arithmetic(Sql left, Operator operator, Sql right, int whole, int scale) {
    boolean integer =
        left.type().is(Kind.INTEGER)
            && right.type().is(Kind.INTEGER)
            && whole < SqlType.INTEGER_DIGITS;
    return new Sql.Arithmetic(
        left, operator, right, integer ? SqlType.integer(whole) : SqlType.decimal(whole, scale));
  }

  /** {@code round} or {@code roundDown}, with room for a digit that rounding carries over. */
  Sql rounded(String function, Sql number, int places, EObject place) {
    if (places < 0) {
      // Servers differ in what they do when all digits are rounded away.
      Sql units =
          times(
              rounded("roundDown", number, 0, place),
              Sql.of(BigDecimal.ONE.movePointRight(places)),
              place);
      return times(rounded(function, units, 0, place), Sql.of(BigDecimal.TEN.pow(-places)), place);
    }
    int scale = number.type().scale();
    Sql value = narrowed(number, MOST - Math.max(scale, places) - 1, place);
    int whole = value.type().whole() + 1;
    SqlType wide = SqlType.decimal(whole, scale);
    return new Sql.Cast(
        places >= scale
            ? value
            : Sql.call(function, wide, new Sql.Cast(value, wide), Sql.of((long) places)),
        SqlType.decimal(whole, places));
  }

  /**
   * A quotient that is cut off after so many places. Databases divide exactly only whole numbers.
   */
  Sql quotient(Sql dividend, Sql divisor, int places, EObject top, EObject bottom) {
    int scale = Math.max(dividend.type().scale(), divisor.type().scale());
    Sql a = shifted(dividend, scale + places, top);
    Sql b = shifted(divisor, scale, bottom);
    SqlType type = SqlType.decimal(a.type().size(), 0);
    Sql whole =
        dividing(new Sql.Cast(Sql.call("quotient", type, a, b), type), dividend, divisor, top);
    return places == 0 ? whole : times(whole, Sql.of(BigDecimal.ONE.movePointLeft(places)), top);
  }

  private Sql shifted(Sql number, int places, EObject place) {
    Sql value = narrowed(number, MOST_IN_QUOTIENT - places, place);
    SqlType whole = SqlType.decimal(value.type().whole() + places, 0);
    return new Sql.Cast(
        places == 0 ? value : times(value, Sql.of(BigDecimal.TEN.pow(places)), place), whole);
  }

  /** The result of a division, where the divisor is not zero. */
  Sql dividing(Sql result, Sql dividend, Sql divisor, EObject place) {
    if (divisor instanceof Sql.Literal literal
        && new BigDecimal(String.valueOf(literal.value())).signum() != 0) {
      return result;
    }
    return guards.under(
        new Sql.IsNull(dividend, true),
        () ->
            guards.require(
                new Sql.Comparison(divisor, Operator.NOT_EQUAL, Sql.of(0L)),
                result,
                Fault.DIVISION_BY_ZERO,
                place,
                Models.text(place)));
  }
}
