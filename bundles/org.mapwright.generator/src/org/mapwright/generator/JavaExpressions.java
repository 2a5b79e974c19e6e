package org.mapwright.generator;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.Conversions;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Literals;
import org.mapwright.language.types.Type;
import org.mapwright.language.types.Typer;
import org.mapwright.model.Access;
import org.mapwright.model.Assignment;
import org.mapwright.model.Binary;
import org.mapwright.model.Branch;
import org.mapwright.model.Call;
import org.mapwright.model.Choice;
import org.mapwright.model.Conditional;
import org.mapwright.model.Expectation;
import org.mapwright.model.Expression;
import org.mapwright.model.Group;
import org.mapwright.model.Let;
import org.mapwright.model.LookupRule;
import org.mapwright.model.MapwrightPackage;
import org.mapwright.model.Membership;
import org.mapwright.model.NullTest;
import org.mapwright.model.Operator;
import org.mapwright.model.Reference;
import org.mapwright.model.Response;
import org.mapwright.model.Return;
import org.mapwright.model.Rule;
import org.mapwright.model.TypedValue;
import org.mapwright.model.Unary;
import org.mapwright.model.Value;
import org.mapwright.model.util.MapwrightSwitch;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;

/**
 * Compiles the expressions of one method. A value that fails throws, and its statement reports
 * that.
 */
public final class JavaExpressions extends MapwrightSwitch<String> {
  /** The most parts of an expression whose type arguments are left to Java. */
  private static final int INFERRED = 12;

  private static final Map<Operator, String> METHODS =
      Map.of(
          Operator.PLUS,
          "add",
          Operator.MINUS,
          "subtract",
          Operator.TIMES,
          "multiply",
          Operator.DIVIDED_BY,
          "divide",
          Operator.EQUAL,
          "equal",
          Operator.NOT_EQUAL,
          "equal",
          Operator.LESS,
          "less",
          Operator.LESS_OR_EQUAL,
          "lessOrEqual",
          Operator.GREATER,
          "greater",
          Operator.GREATER_OR_EQUAL,
          "greaterOrEqual");

  final Naming naming;
  final Typer types;
  final Identifiers locals = Identifiers.forLocals();

  final JavaNames names;
  final JavaOperands operands;

  private final JavaCalls calls;

  public JavaExpressions(Naming naming) {
    this.naming = naming;
    this.types = naming.analysis().types();
    this.names = new JavaNames(this);
    this.operands = new JavaOperands(this);
    this.calls = new JavaCalls(this);
  }

  public String of(Expression expression) {
    return Literals.isLiteral(expression)
        ? JavaText.value(Literals.value(expression))
        : doSwitch(expression);
  }

  /** The expression as a value of a type that it fits. */
  public String as(Expression expression, Type wanted) {
    Type actual = types.of(expression);
    if (actual == Type.NULL) {
      return hasTargetType(expression) ? "null" : "(" + naming.javaType(wanted) + ") null";
    }
    if (actual.is(Kind.INTEGER) && wanted.is(Kind.DECIMAL)) {
      return Literals.isLiteral(expression)
          ? JavaText.value(Literals.value(expression, DataType.DECIMAL))
          : "Operators.decimal(" + of(expression) + ")";
    }
    return actual.is(Kind.DATE) && wanted.is(Kind.TIMESTAMP)
        ? "Operators.timestamp(" + of(expression) + ")"
        : of(expression);
  }

  /** The expression as the value of a field, a let or a parameter. */
  public String as(Expression expression, TypedValue target) {
    return as(
        expression, target instanceof Let let ? types.of(let) : DeclaredTypes.of(target.getType()));
  }

  public String local(Value variable) {
    return locals.of(variable, variable.getName());
  }

  /** The expression, in parentheses if an operator or a cast would tear it apart. */
  public String operand(Expression expression) {
    Expression plain = Models.ungrouped(expression);
    boolean loose =
        plain instanceof Conditional
            || plain instanceof NullTest
            || isLogical(plain)
            || (plain instanceof Choice choice && choice.getSubject() == null);
    return loose ? "(" + of(plain) + ")" : of(plain);
  }

  private static boolean isLogical(Expression expression) {
    return expression instanceof Binary binary
        && (binary.getOperator() == Operator.AND || binary.getOperator() == Operator.OR);
  }

  /**
   * Whether Java knows which type is wanted here, and so needs no help to infer the expression's.
   */
  static boolean hasTargetType(Expression expression) {
    EObject user = expression.eContainer();
    if (user instanceof Call call) {
      return !(call.getRoutine() instanceof LookupRule)
          && call.getRoutine().getParameters().stream()
              .noneMatch(parameter -> DeclaredTypes.of(parameter.getType()) == Type.UNKNOWN);
    }
    return user instanceof Assignment
        || user instanceof Let
        || user instanceof Return
        || user instanceof Rule;
  }

  String typeArguments(Type... arguments) {
    return Stream.of(arguments).map(naming::javaType).collect(Collectors.joining(", ", "<", ">"));
  }

  /**
   * The type arguments of a generic call for an expression, if Java would fail, or take long, to
   * infer them.
   */
  String typeArguments(Expression expression, Type... arguments) {
    return hasTargetType(expression)
            && Models.within(Expression.class, expression).size() <= INFERRED
        ? ""
        : typeArguments(arguments);
  }

  private Type common(List<Expression> values) {
    return values.stream()
        .map(types::of)
        .reduce((a, b) -> Conversions.common(a, b).orElseThrow())
        .orElseThrow();
  }

  @Override
  public String caseGroup(Group group) {
    return of(group.getInner());
  }

  @Override
  public String caseCall(Call call) {
    return calls.of(call);
  }

  @Override
  public String caseUnary(Unary unary) {
    return unary.getOperator() == Operator.NOT
        ? "!" + operand(unary.getOperand())
        : "Operators.negate(" + of(unary.getOperand()) + ")";
  }

  @Override
  public String caseBinary(Binary binary) {
    Type type = types.of(binary);
    List<Expression> both = List.of(binary.getLeft(), binary.getRight());
    return switch (binary.getOperator()) {
      case AND -> logical(binary.getLeft(), binary) + " && " + logical(binary.getRight(), binary);
      case OR -> logical(binary.getLeft(), binary) + " || " + logical(binary.getRight(), binary);
      case OTHERWISE ->
          "Operators."
              + typeArguments(binary, type)
              + "otherwise("
              + as(binary.getLeft(), type)
              + ", () -> "
              + as(binary.getRight(), type)
              + ")";
      case PLUS, MINUS, TIMES, DIVIDED_BY ->
          apply(
              type.is(Kind.TEXT) ? "concat" : METHODS.get(binary.getOperator()),
              binary,
              both,
              type);
      default -> (binary.getOperator() == Operator.NOT_EQUAL ? "!" : "") + comparison(binary, both);
    };
  }

  private String logical(Expression part, Binary whole) {
    boolean binds =
        part instanceof NullTest
            || (part instanceof Binary inner && inner.getOperator() == whole.getOperator());
    return binds ? of(part) : operand(part);
  }

  private String comparison(Binary binary, List<Expression> both) {
    Type type = common(both);
    if (!(binary.eContainer() instanceof Expectation)) {
      return apply(METHODS.get(binary.getOperator()), binary, both, type);
    }
    return "Operators."
        + METHODS.get(binary.getOperator())
        + "(probe.actual("
        + as(binary.getLeft(), type)
        + "), "
        + as(binary.getRight(), type)
        + ")";
  }

  private String apply(
      @Nullable String method, Expression whole, List<Expression> parts, Type type) {
    return operands.apply(
        whole,
        parts,
        i -> type,
        values -> "Operators." + method + "(" + String.join(", ", values) + ")");
  }

  @Override
  public String caseNullTest(NullTest test) {
    return nullTest(test.getOperand(), test.isNegated());
  }

  /** Anything but a name may be a primitive, which Java does not compare with null. */
  public String nullTest(Expression value, boolean negated) {
    return Models.named(value) == null
        ? (negated ? "Objects.nonNull(" : "Objects.isNull(") + of(value) + ")"
        : of(value) + (negated ? " != null" : " == null");
  }

  @Override
  public String caseMembership(Membership membership) {
    List<Expression> all =
        Stream.concat(Stream.of(membership.getOperand()), membership.getOptions().stream())
            .toList();
    return (membership.isNegated() ? "!" : "") + apply("among", membership, all, common(all));
  }

  @Override
  public String caseConditional(Conditional conditional) {
    Type type = types.of(conditional);
    return condition(conditional.getCondition())
        + " ? "
        + branch(conditional.getThen(), type)
        + " : "
        + branch(conditional.getElse(), type);
  }

  String condition(Expression condition) {
    return isLogical(condition) || condition instanceof NullTest
        ? of(condition)
        : operand(condition);
  }

  /** Java would unbox a null, were the other branch a primitive. */
  private String branch(@Nullable Expression value, Type type) {
    if (value == null || types.of(value) == Type.NULL) {
      return "(" + naming.javaType(type) + ") null";
    }
    boolean boxed =
        type.isOptional()
            && (type.is(Kind.INTEGER) || type.is(Kind.BOOLEAN))
            && Models.named(value) == null;
    if (boxed) {
      return "(" + naming.javaType(type) + ") (" + as(value, type) + ")";
    }
    boolean chained = value.eContainingFeature() == MapwrightPackage.Literals.CONDITIONAL__ELSE;
    return chained || !types.of(value).is(((Type.Scalar) type).data().kind())
        ? as(value, type)
        : operand(value);
  }

  @Override
  public String caseChoice(Choice choice) {
    Type type = types.of(choice);
    if (choice.getSubject() == null) {
      return branches(
          choice,
          branch ->
              branch.getOptions().stream()
                  .map(this::condition)
                  .collect(Collectors.joining(" || ")));
    }
    Type compared =
        common(
            Stream.concat(
                    Stream.of(choice.getSubject()),
                    choice.getBranches().stream().flatMap(branch -> branch.getOptions().stream()))
                .toList());
    String subject = locals.fresh("subject");
    return "Operators."
        + typeArguments(choice, compared, type)
        + "using("
        + as(choice.getSubject(), compared)
        + ", "
        + subject
        + " -> "
        + branches(
            choice,
            branch ->
                "Operators.among("
                    + subject
                    + ", "
                    + branch.getOptions().stream()
                        .map(option -> as(option, compared))
                        .collect(Collectors.joining(", "))
                    + ")")
        + ")";
  }

  private String branches(Choice choice, Function<Branch, String> condition) {
    Type type = types.of(choice);
    StringBuilder code = new StringBuilder();
    choice
        .getBranches()
        .forEach(
            branch ->
                code.append(condition.apply(branch))
                    .append(" ? ")
                    .append(branch(branch.getValue(), type))
                    .append("\n    : "));
    return code.append(branch(choice.getElse(), type)).toString();
  }

  @Override
  public String caseReference(Reference reference) {
    return names.of(reference);
  }

  @Override
  public String caseAccess(Access access) {
    return names.of(access);
  }

  /** The body of the method that computes a running total. */
  public String running(Call call) {
    return new JavaAggregates(this).step(call);
  }

  /**
   * A statement that carries out a response. {@code shown} are the values that a system event
   * names.
   */
  public String response(Response response, String raiser, String flag, List<Expression> shown) {
    return new JavaResponses(this).of(response, raiser, flag, shown);
  }
}
