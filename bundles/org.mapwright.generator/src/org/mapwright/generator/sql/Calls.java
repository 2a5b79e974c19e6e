package org.mapwright.generator.sql;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Literals;
import org.mapwright.language.types.Signatures;
import org.mapwright.language.types.Type;
import org.mapwright.model.Binary;
import org.mapwright.model.Call;
import org.mapwright.model.Expression;
import org.mapwright.model.LibraryFunction;
import org.mapwright.model.Operator;
import org.mapwright.model.TypeReference;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Kind;

/**
 * Translates a call of a function, and guards it against the arguments that the library refuses.
 */
final class Calls {
  private static final long FARTHEST = 1_000_000_000;
  private static final long LONGEST_FILL = 1_000_000;
  private static final long MONTHS = 12;

  /** Holds each count of characters, days or seconds. */
  private static final SqlType COUNT = SqlType.integer(12);

  private static final LocalDateTime FIRST = LocalDate.of(1, 1, 1).atStartOfDay();
  private static final LocalDateTime LAST =
      LocalDate.of(DataType.LAST_YEAR, 12, 31).atTime(LocalTime.MAX);

  private final Expressions expressions;
  private final Digits digits;
  private final Call call;
  private final LibraryFunction function;
  private final String name;

  Calls(Expressions expressions, Call call) {
    this.expressions = expressions;
    this.digits = expressions.digits;
    this.call = call;
    this.function = (LibraryFunction) call.getRoutine();
    this.name = function.getName();
  }

  Sql translated() {
    return switch (name) {
      case "round", "roundDown" -> rounded();
      case "div", "mod" -> divided();
      case "abs" -> {
        Sql value = widened(expressions.of(argument(0)));
        yield Sql.call(name, value.type(), value);
      }
      case "least", "greatest", "nullIf" -> {
        List<Sql> both = both();
        yield new Sql.Call(name, both, null, Digits.common(both));
      }
      case "between" -> between();
      case "notBetween" -> new Sql.Not(between());
      default -> plain();
    };
  }

  /** Two comparisons, which every dialect can make exactly, and of which one may be unknown. */
  private Sql between() {
    Sql value = expressions.of(argument(0));
    return Sql.all(
        List.of(
            expressions.compared(
                value, Operator.GREATER_OR_EQUAL, expressions.of(argument(1)), call),
            expressions.compared(
                value, Operator.LESS_OR_EQUAL, expressions.of(argument(2)), call)));
  }

  private Expression argument(int index) {
    return call.getArguments().get(index);
  }

  private List<Sql> both() {
    return digits.unified(List.of(expressions.of(argument(0)), expressions.of(argument(1))), call);
  }

  /** The lowest integer has no opposite in 64 bits. */
  private static Sql widened(Sql number) {
    return number.type().size() < SqlType.INTEGER_DIGITS ? number : Digits.asDecimal(number);
  }

  private int places() {
    return ((Long) requireNonNull(Literals.value(requireNonNull(Literals.behind(argument(1))))))
        .intValue();
  }

  /** The quotient, cut off one place further, decides exactly how a half is rounded. */
  private Sql quotient(Sql dividend, Sql divisor, Expression top, Expression bottom) {
    return digits.quotient(dividend, divisor, Math.max(0, places() + 1), top, bottom);
  }

  Sql average(Sql sum, Sql count) {
    Sql some = Sql.when(new Sql.Comparison(count, Operator.GREATER, Sql.of(0L)), sum);
    return digits.rounded("round", quotient(some, count, argument(0), argument(0)), places(), call);
  }

  private Sql rounded() {
    Binary division = Signatures.roundedDivision(call);
    Sql value =
        division == null
            ? expressions.of(argument(0))
            : quotient(
                expressions.of(division.getLeft()),
                expressions.of(division.getRight()),
                division.getLeft(),
                division.getRight());
    return digits.rounded(name, value, places(), argument(0));
  }

  private Sql divided() {
    List<Sql> both =
        name.equals("div")
            ? List.of(expressions.exact(argument(0)), expressions.exact(argument(1)))
            : both();
    Sql dividend = both.get(0);
    Sql divisor = both.get(1);
    boolean harmless =
        divisor instanceof Sql.Literal literal && !Objects.equals(literal.value(), -1L);
    Sql a = harmless ? dividend : widened(dividend);
    SqlType type = name.equals("div") ? a.type() : a.type().with(divisor.type());
    String spelled = name.equals("div") && type.is(Kind.DECIMAL) ? "quotient" : name;
    Sql result =
        Sql.call(spelled, type, a, type.is(Kind.DECIMAL) ? Digits.asDecimal(divisor) : divisor);
    return digits.dividing(new Sql.Cast(result, type), dividend, divisor, argument(0));
  }

  private Sql plain() {
    List<Sql> arguments =
        IntStream.range(0, call.getArguments().size()).mapToObj(this::passed).toList();
    Kind kind = kind(function.getResultType());
    Sql.Call plain =
        new Sql.Call(name, arguments, null, kind == Kind.INTEGER ? COUNT : SqlType.of(kind));
    Sql result = kind == Kind.BOOLEAN ? new Sql.Test(plain) : plain;
    for (int i = 1; i < arguments.size(); i++) {
      Sql demand =
          name.startsWith("add")
              ? inCalendar(arguments.get(0), arguments.get(1))
              : demand(i, arguments.get(i));
      if (demand != null) {
        result = guarded(demand, result, arguments.get(0), i);
      }
    }
    return result;
  }

  private static Kind kind(TypeReference declared) {
    return ((Type.Scalar) DeclaredTypes.of(declared)).data().kind();
  }

  private Sql passed(int index) {
    Kind kind = kind(function.getParameters().get(index).getType());
    return switch (kind) {
      case INTEGER -> expressions.exact(argument(index));
      case DECIMAL -> expressions.of(argument(index));
      default -> digits.fitted(expressions.of(argument(index)), SqlType.of(kind), call);
    };
  }

  private Sql guarded(Sql demand, Sql result, Sql first, int index) {
    Guards guards = expressions.guards;
    return name.startsWith("add")
        ? guards.require(
            demand, result, Fault.OVERFLOW, call, Models.text(call), result.type().kind().word())
        : guards.under(
            new Sql.IsNull(first, true),
            () ->
                guards.require(
                    demand, result, Fault.BAD_ARGUMENT, call, name, Models.text(argument(index))));
  }

  /** What an argument must be like, by its parameter's name; null if it cannot be wrong. */
  private @Nullable Sql demand(int index, Sql value) {
    return switch (function.getParameters().get(index).getName()) {
      case "length" -> within(value, 0, name.startsWith("pad") ? LONGEST_FILL : FARTHEST);
      case "times" -> within(value, 0, LONGEST_FILL);
      case "start", "index" -> value.type().is(Kind.INTEGER) ? within(value, 1, FARTHEST) : null;
      case "fill" -> within(length(value), 1, 1);
      case "separator" -> within(length(value), 1, FARTHEST);
      case "regex" ->
          value instanceof Sql.Literal
              ? null
              : Sql.any(
                  List.of(
                      new Sql.IsNull(value, false),
                      new Sql.Test(Sql.call("isRegex", SqlType.BOOLEAN, value))));
      default -> null;
    };
  }

  private static Sql length(Sql text) {
    return text instanceof Sql.Literal literal && literal.value() instanceof String value
        ? Sql.of(value.codePoints().count())
        : Sql.call("length", COUNT, text);
  }

  private static @Nullable Sql within(Sql value, long lowest, long highest) {
    boolean certain =
        value instanceof Sql.Literal literal
            && literal.value() instanceof Long number
            && number >= lowest
            && number <= highest;
    return certain ? null : Digits.between(value, Sql.of(lowest), Sql.of(highest));
  }

  /** Whether adding this amount ends in the years 1 to 9999. */
  private Sql inCalendar(Sql start, Sql amount) {
    boolean seconds = name.equals("addSeconds");
    Function<LocalDateTime, Sql> distance =
        end ->
            switch (name) {
              case "addYears" -> minus(end.getYear(), Sql.call("year", COUNT, start));
              case "addMonths" -> minus(end.getYear() * MONTHS + end.getMonthValue(), month(start));
              default ->
                  Sql.call(
                      seconds ? "secondsBetween" : "daysBetween",
                      COUNT,
                      start,
                      Sql.of(seconds ? end : end.toLocalDate()));
            };
    return Digits.between(amount, distance.apply(FIRST), distance.apply(LAST));
  }

  private Sql month(Sql date) {
    return digits.plusOrMinus(
        digits.times(Sql.call("year", COUNT, date), Sql.of(MONTHS), call),
        Operator.PLUS,
        Sql.call("month", COUNT, date),
        call);
  }

  private Sql minus(long number, Sql value) {
    return digits.plusOrMinus(Sql.of(number), Operator.MINUS, value, call);
  }
}
