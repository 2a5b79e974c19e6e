package org.mapwright.language.types;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.mapwright.language.checks.Code;
import org.mapwright.model.Binary;
import org.mapwright.model.Branch;
import org.mapwright.model.Choice;
import org.mapwright.model.Conditional;
import org.mapwright.model.Expression;
import org.mapwright.model.Group;
import org.mapwright.model.Membership;
import org.mapwright.model.NullTest;
import org.mapwright.model.NumberLiteral;
import org.mapwright.model.Operator;
import org.mapwright.model.TextLiteral;
import org.mapwright.model.Unary;
import org.mapwright.model.util.MapwrightSwitch;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;

/** The types of operators and conditionals. */
final class OperatorTypes extends MapwrightSwitch<Type> {
  private static final Type BOOLEAN = Type.of(Kind.BOOLEAN);

  private final Typer typer;

  OperatorTypes(Typer typer) {
    this.typer = typer;
  }

  @Override
  public Type caseGroup(Group group) {
    return typer.of(group.getInner());
  }

  @Override
  public Type caseUnary(Unary unary) {
    if (unary.getOperator() == Operator.NOT) {
      return conditions(unary, List.of(unary.getOperand()));
    }
    Type operand = typer.of(unary.getOperand());
    return operand.isNumber()
            || typer.require(unary.getOperand(), Type.of(Kind.DECIMAL), "what a minus sign takes")
        ? operand
        : Type.UNKNOWN;
  }

  @Override
  public Type caseBinary(Binary binary) {
    List<Expression> operands = List.of(binary.getLeft(), binary.getRight());
    return switch (binary.getOperator()) {
      case AND, OR -> conditions(binary, operands);
      case OTHERWISE -> fallback(binary);
      case PLUS, MINUS, TIMES, DIVIDED_BY -> arithmetic(binary);
      default -> comparison(binary, operands);
    };
  }

  @Override
  public Type caseNullTest(NullTest test) {
    Type operand = typer.of(test.getOperand());
    if (!(operand instanceof Type.ObjectOf)) {
      common(List.of(test.getOperand()));
    }
    return BOOLEAN;
  }

  @Override
  public Type caseMembership(Membership membership) {
    return comparison(
        membership,
        Stream.concat(Stream.of(membership.getOperand()), membership.getOptions().stream())
            .toList());
  }

  @Override
  public Type caseConditional(Conditional conditional) {
    conditions(conditional, List.of(conditional.getCondition()));
    return common(List.of(conditional.getThen(), conditional.getElse()));
  }

  @Override
  public Type caseChoice(Choice choice) {
    List<Expression> options =
        choice.getBranches().stream().flatMap(branch -> branch.getOptions().stream()).toList();
    if (choice.getSubject() == null) {
      conditions(choice, options);
    } else {
      common(Stream.concat(Stream.of(choice.getSubject()), options.stream()).toList());
    }
    Type type =
        common(
            Stream.concat(
                    choice.getBranches().stream().map(Branch::getValue),
                    Stream.ofNullable(choice.getElse()))
                .toList());
    return choice.getElse() == null ? type.optional(true) : type;
  }

  private Type conditions(Expression whole, List<Expression> operands) {
    operands.forEach(operand -> typer.require(operand, Typer.condition(whole), "a condition"));
    return truth(whole, operands);
  }

  private Type comparison(Expression whole, List<Expression> operands) {
    common(operands);
    if (Typer.inView(whole)
        && operands.stream().anyMatch(operand -> typer.of(operand) == Type.NULL)) {
      typer.report(
          new Problem(
              Code.INVALID_VIEW,
              "in SQL, a comparison with null is never true",
              "write `is null` or `is not null`",
              whole));
    }
    return truth(whole, operands);
  }

  private Type truth(Expression whole, List<Expression> operands) {
    return BOOLEAN.optional(
        Typer.inView(whole)
            && operands.stream().anyMatch(operand -> typer.of(operand).isOptional()));
  }

  /** The type that holds all of these. */
  Type common(List<Expression> values) {
    Type type = typer.of(values.get(0));
    for (Expression value : values) {
      Type next = typer.of(value);
      Optional<Type> both = Conversions.common(type, next);
      if (both.isEmpty()) {
        String message =
            value == values.get(0)
                ? "a value is needed here, but this is " + next
                : next + " does not go with " + type;
        return typer.report(new Problem(Code.TYPE_MISMATCH, message, remedy(value, type), value));
      }
      type = both.get();
    }
    return type == Type.NULL
        ? typer.report(
            new Problem(
                Code.TYPE_MISMATCH,
                "there is nothing but null here, which has no type",
                "use a value, or write null alone",
                values.get(0)))
        : type;
  }

  /** SQL writes dates as texts. */
  private String remedy(Expression value, Type wanted) {
    return value instanceof TextLiteral text
            && (wanted.is(Kind.DATE) || wanted.is(Kind.TIMESTAMP))
            && text.getValue().matches("\\d{4}-\\d\\d-\\d\\d([ T][\\d:.]+)?")
        ? "write #" + text.getValue().replace(' ', 'T') + ", with no quotes"
        : Conversions.remedy(typer.of(value), wanted);
  }

  private Type fallback(Binary binary) {
    if (Stream.of(binary.getLeft(), binary.getRight())
        .anyMatch(
            operand ->
                operand instanceof Binary inner && inner.getOperator() != Operator.OTHERWISE)) {
      return typer.report(
          new Problem(
              Code.NEEDS_PARENTHESES,
              "it is not clear what `otherwise` stands in for",
              "add parentheses, as in a + (b otherwise 0) or (a + b) otherwise 0",
              binary));
    }
    return common(List.of(binary.getLeft(), binary.getRight()))
        .optional(
            typer.of(binary.getLeft()).isOptional() && typer.of(binary.getRight()).isOptional());
  }

  private Type arithmetic(Binary binary) {
    Type left = typer.of(binary.getLeft());
    Type right = typer.of(binary.getRight());
    boolean texts = binary.getOperator() == Operator.PLUS && left.is(Kind.TEXT);
    Type wanted = Type.of(texts ? Kind.TEXT : Kind.DECIMAL).optional(true);
    if (left == Type.UNKNOWN || right == Type.UNKNOWN) {
      return Type.UNKNOWN;
    }
    if (Stream.of(Kind.DATE, Kind.TIMESTAMP).anyMatch(left::is)) {
      return typer.report(
          new Problem(
              Code.TYPE_MISMATCH,
              "dates take no arithmetic operators",
              "use addDays, addMonths or daysBetween",
              binary));
    }
    String what = texts ? "what is joined to a text" : "an operand of arithmetic";
    if (!typer.require(binary.getLeft(), wanted, what)
        || !typer.require(binary.getRight(), wanted, what)) {
      return Type.UNKNOWN;
    }
    if (left instanceof Type.Scalar a && right instanceof Type.Scalar b) {
      refuseZeroDivisor(binary);
      return new Type.Scalar(
          result(binary.getOperator(), a.data(), b.data())
              .optional(a.isOptional() || b.isOptional()));
    }
    return typer.report(
        new Problem(
            Code.TYPE_MISMATCH,
            "with null as an operand, the result is always null",
            "write null alone",
            binary));
  }

  private void refuseZeroDivisor(Binary binary) {
    if (binary.getOperator() == Operator.DIVIDED_BY
        && binary.getRight() instanceof NumberLiteral divisor
        && divisor.getText().matches("[0.]+")) {
      typer.report(
          new Problem(
              Code.INVALID_LITERAL,
              "nothing can be divided by zero",
              "correct the divisor",
              divisor));
    }
  }

  private static DataType result(Operator operator, DataType a, DataType b) {
    if (a.kind() == Kind.TEXT) {
      return DataType.TEXT.sized(Conversions.sum(a.size(), b.size()));
    }
    if (operator == Operator.DIVIDED_BY) {
      return DataType.DECIMAL;
    }
    if (a.kind() == Kind.INTEGER && b.kind() == Kind.INTEGER) {
      return DataType.INTEGER;
    }
    int left = Conversions.scale(a);
    int right = Conversions.scale(b);
    return DataType.DECIMAL.sized(
        DataType.ANY,
        operator == Operator.TIMES
            ? Conversions.sum(left, right)
            : Conversions.larger(left, right));
  }
}
