package org.mapwright.generator.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Literals;
import org.mapwright.model.Binary;
import org.mapwright.model.Branch;
import org.mapwright.model.Call;
import org.mapwright.model.Choice;
import org.mapwright.model.Conditional;
import org.mapwright.model.Constant;
import org.mapwright.model.Expression;
import org.mapwright.model.Group;
import org.mapwright.model.Membership;
import org.mapwright.model.NullTest;
import org.mapwright.model.Operator;
import org.mapwright.model.Parameter;
import org.mapwright.model.Reference;
import org.mapwright.model.Unary;
import org.mapwright.model.util.MapwrightSwitch;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;

/** Translates the typed expressions of a view. Nothing that a user wrote is passed through. */
final class Expressions extends MapwrightSwitch<Sql> {
  final Analysis analysis;
  final Guards guards;
  final Digits digits;
  private final Function<Expression, @Nullable Sql> known;

  /** {@code known} gives what the rows at hand have ready: columns, aggregates and windows. */
  Expressions(Analysis analysis, Guards guards, Function<Expression, @Nullable Sql> known) {
    this.analysis = analysis;
    this.guards = guards;
    this.digits = new Digits(guards);
    this.known = known;
  }

  /** An integer may come as a decimal with no places. */
  Sql of(Expression expression) {
    if (Literals.isLiteral(expression)) {
      return Sql.of(Literals.value(expression));
    }
    Sql ready = known.apply(Models.ungrouped(expression));
    if (ready instanceof Sql.Call parts
        && Models.ungrouped(expression) instanceof Call call
        && Aggregates.isAverage(call)) {
      return new Calls(this, call).average(parts.arguments().get(0), parts.arguments().get(1));
    }
    return ready == null ? doSwitch(expression) : ready;
  }

  /** The value with the kind that it has in the map. */
  Sql exact(Expression expression) {
    Sql value = of(expression);
    return analysis.types().of(expression).is(Kind.INTEGER)
        ? digits.asInteger(value, expression)
        : value;
  }

  @Override
  public Sql caseGroup(Group group) {
    return of(group.getInner());
  }

  @Override
  public Sql caseReference(Reference reference) {
    if (reference.getValue() instanceof Constant constant) {
      DataType type = DeclaredTypes.data(constant);
      Object value = Literals.value(constant.getValue(), type);
      return value == null
          ? new Sql.Literal(
              null, type.kind() == Kind.DECIMAL ? SqlType.decimal(1, 0) : SqlType.of(type.kind()))
          : Sql.of(value);
    }
    Parameter parameter = (Parameter) reference.getValue();
    return new Sql.Parameter(parameter.getName(), SqlType.of(DeclaredTypes.data(parameter)));
  }

  @Override
  public Sql caseUnary(Unary unary) {
    Sql operand = of(unary.getOperand());
    return unary.getOperator() == Operator.NOT
        ? new Sql.Not(operand)
        : digits.plusOrMinus(Sql.of(0L), Operator.MINUS, operand, unary);
  }

  @Override
  public Sql caseBinary(Binary binary) {
    if (isSum(binary)) {
      return sum(binary);
    }
    Operator operator = binary.getOperator();
    Sql left = of(binary.getLeft());
    Supplier<Sql> right = () -> of(binary.getRight());
    return switch (operator) {
      case AND -> Sql.all(List.of(left, guards.under(left, right)));
      case OR -> Sql.any(List.of(left, guards.under(Sql.untrue(left), right)));
      case OTHERWISE -> {
        List<Sql> both =
            digits.unified(List.of(left, guards.under(new Sql.IsNull(left, false), right)), binary);
        yield new Sql.Coalesce(both, Digits.common(both));
      }
      case PLUS -> new Sql.Arithmetic(left, operator, right.get(), SqlType.TEXT);
      case TIMES -> digits.times(left, right.get(), binary);
      default -> compared(left, operator, right.get(), binary);
    };
  }

  private boolean isSum(Binary binary) {
    return (binary.getOperator() == Operator.PLUS || binary.getOperator() == Operator.MINUS)
        && analysis.types().of(binary).isNumber();
  }

  private Sql sum(Binary whole) {
    List<Expression> terms = new ArrayList<>();
    List<Operator> signs = new ArrayList<>();
    Expression rest = whole;
    while (rest instanceof Binary part && isSum(part) && known.apply(part) == null) {
      terms.add(0, part.getRight());
      signs.add(0, part.getOperator());
      rest = Models.ungrouped(part.getLeft());
    }
    terms.add(0, rest);
    return digits.sum(terms.stream().map(this::of).toList(), signs, whole);
  }

  Sql compared(Sql left, Operator operator, Sql right, EObject place) {
    List<Sql> both = digits.unified(List.of(left, right), place);
    return new Sql.Comparison(both.get(0), operator, both.get(1));
  }

  @Override
  public Sql caseNullTest(NullTest test) {
    return new Sql.IsNull(of(test.getOperand()), test.isNegated());
  }

  @Override
  public Sql caseMembership(Membership membership) {
    Sql in = in(membership.getOperand(), membership.getOptions());
    return membership.isNegated() ? new Sql.Not(in) : in;
  }

  private Sql in(Expression value, List<Expression> options) {
    List<Sql> all =
        digits.unified(
            Stream.concat(Stream.of(value), options.stream()).map(this::of).toList(), value);
    return new Sql.In(all.get(0), all.subList(1, all.size()));
  }

  /** A chain of {@code else if} is one CASE, since SQL Server nests only so many. */
  @Override
  public Sql caseConditional(Conditional conditional) {
    List<Supplier<Sql>> conditions = new ArrayList<>();
    List<Expression> values = new ArrayList<>();
    Expression rest = conditional;
    while (rest instanceof Conditional next && (rest == conditional || known.apply(rest) == null)) {
      conditions.add(() -> of(next.getCondition()));
      values.add(next.getThen());
      rest = next.getElse();
    }
    return choice(conditions, values, rest, conditional);
  }

  @Override
  public Sql caseChoice(Choice choice) {
    List<Supplier<Sql>> conditions = new ArrayList<>();
    for (Branch branch : choice.getBranches()) {
      conditions.add(
          () ->
              choice.getSubject() == null
                  ? Sql.any(branch.getOptions().stream().map(this::of).toList())
                  : in(choice.getSubject(), branch.getOptions()));
    }
    return choice(
        conditions,
        choice.getBranches().stream().map(Branch::getValue).toList(),
        choice.getElse(),
        choice);
  }

  private Sql choice(
      List<Supplier<Sql>> conditions,
      List<Expression> values,
      @Nullable Expression otherwise,
      Expression whole) {
    List<Sql> tests = new ArrayList<>();
    List<Sql> results = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      Sql test = unless(tests, conditions.get(i));
      Expression value = values.get(i);
      results.add(unless(tests, () -> guards.under(test, () -> of(value))));
      tests.add(test);
    }
    if (otherwise != null) {
      results.add(unless(tests, () -> of(otherwise)));
    }
    List<Sql> unified = digits.unified(results, whole);
    return new Sql.Case(
        IntStream.range(0, tests.size())
            .mapToObj(i -> new Sql.When(tests.get(i), unified.get(i)))
            .toList(),
        otherwise == null ? null : unified.get(tests.size()),
        Digits.common(unified));
  }

  private Sql unless(List<Sql> earlier, Supplier<Sql> translation) {
    return earlier.isEmpty()
        ? translation.get()
        : guards.under(Sql.untrue(Sql.any(earlier)), translation);
  }

  @Override
  public Sql caseCall(Call call) {
    return new Calls(this, call).translated();
  }
}
