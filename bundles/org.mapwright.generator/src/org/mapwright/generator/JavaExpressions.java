package org.mapwright.generator;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Aggregation;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.Conversions;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Literals;
import org.mapwright.language.types.Type;
import org.mapwright.language.types.Typer;
import org.mapwright.model.Access;
import org.mapwright.model.Binary;
import org.mapwright.model.Branch;
import org.mapwright.model.Builtin;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Call;
import org.mapwright.model.Choice;
import org.mapwright.model.Column;
import org.mapwright.model.Conditional;
import org.mapwright.model.Expectation;
import org.mapwright.model.Export;
import org.mapwright.model.Expression;
import org.mapwright.model.Group;
import org.mapwright.model.Let;
import org.mapwright.model.LibraryFunction;
import org.mapwright.model.MapPart;
import org.mapwright.model.Membership;
import org.mapwright.model.NullTest;
import org.mapwright.model.Operator;
import org.mapwright.model.Reference;
import org.mapwright.model.Response;
import org.mapwright.model.RowSource;
import org.mapwright.model.TargetField;
import org.mapwright.model.TypedValue;
import org.mapwright.model.Unary;
import org.mapwright.model.Value;
import org.mapwright.model.ViewColumn;
import org.mapwright.model.util.MapwrightSwitch;
import org.mapwright.runtime.value.Kind;

/**
 * Compiles the expressions of one method. A value that fails throws, and its statement reports
 * that.
 */
public final class JavaExpressions extends MapwrightSwitch<String> {
  private static final Type BOOLEAN = Type.of(Kind.BOOLEAN);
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

  /**
   * The lambda parameter that stands for an element of each list that an aggregate goes through.
   */
  final Map<List<Value>, String> elements = new HashMap<>();

  private final JavaCalls calls;

  public JavaExpressions(Naming naming) {
    this.naming = naming;
    this.types = naming.analysis().types();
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
      return "(" + naming.javaType(wanted) + ") null";
    }
    if (actual.is(Kind.INTEGER) && wanted.is(Kind.DECIMAL)) {
      return Literals.isLiteral(expression)
          ? "BigDecimal.valueOf(" + of(expression) + ")"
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

  /**
   * The operands of something that needs all of them. If one fails, those after it still fire their
   * events.
   */
  List<String> operands(List<Expression> operands, IntFunction<Type> wanted) {
    String[] code = new String[operands.size()];
    String later = null;
    for (int i = operands.size() - 1; i >= 0; i--) {
      code[i] = as(operands.get(i), wanted.apply(i));
      if (later != null && !Literals.isLiteral(operands.get(i))) {
        code[i] =
            "rules.<"
                + naming.javaType(wanted.apply(i))
                + ">despiteFailure(() -> "
                + code[i]
                + ", () -> "
                + later
                + ")";
      }
      later = mayFire(operands.get(i)) ? code[i] : later;
    }
    return List.of(code);
  }

  static boolean mayFire(Expression expression) {
    return Models.within(Call.class, expression).stream()
        .anyMatch(
            call ->
                !call.getReactions().isEmpty() || !(call.getRoutine() instanceof LibraryFunction));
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
        ? "!" + of(unary.getOperand())
        : "Operators.negate(" + of(unary.getOperand()) + ")";
  }

  @Override
  public String caseBinary(Binary binary) {
    Type type = types.of(binary);
    List<Expression> both = List.of(binary.getLeft(), binary.getRight());
    return switch (binary.getOperator()) {
      case AND -> "(" + of(binary.getLeft()) + " && " + of(binary.getRight()) + ")";
      case OR -> "(" + of(binary.getLeft()) + " || " + of(binary.getRight()) + ")";
      case OTHERWISE ->
          "Operators.<"
              + naming.javaType(type)
              + ">otherwise("
              + as(binary.getLeft(), type)
              + ", () -> "
              + as(binary.getRight(), type)
              + ")";
      case PLUS, MINUS, TIMES, DIVIDED_BY ->
          apply(type.is(Kind.TEXT) ? "concat" : METHODS.get(binary.getOperator()), both, type);
      default -> (binary.getOperator() == Operator.NOT_EQUAL ? "!" : "") + comparison(binary, both);
    };
  }

  private String comparison(Binary binary, List<Expression> both) {
    Type type = common(both);
    if (!(binary.eContainer() instanceof Expectation)) {
      return apply(METHODS.get(binary.getOperator()), both, type);
    }
    return "Operators."
        + METHODS.get(binary.getOperator())
        + "(probe.actual("
        + as(binary.getLeft(), type)
        + "), "
        + as(binary.getRight(), type)
        + ")";
  }

  private String apply(@Nullable String method, List<Expression> operands, Type type) {
    return "Operators." + method + "(" + String.join(", ", operands(operands, i -> type)) + ")";
  }

  @Override
  public String caseNullTest(NullTest test) {
    return "((Object) ("
        + of(test.getOperand())
        + ")"
        + (test.isNegated() ? " != " : " == ")
        + "null)";
  }

  @Override
  public String caseMembership(Membership membership) {
    List<Expression> all =
        Stream.concat(Stream.of(membership.getOperand()), membership.getOptions().stream())
            .toList();
    return (membership.isNegated() ? "!" : "") + apply("among", all, common(all));
  }

  @Override
  public String caseConditional(Conditional conditional) {
    Type type = types.of(conditional);
    return "("
        + as(conditional.getCondition(), BOOLEAN)
        + " ? "
        + branch(conditional.getThen(), type)
        + " : "
        + branch(conditional.getElse(), type)
        + ")";
  }

  /** Java would unbox a null, were the other branch a primitive. */
  private String branch(@Nullable Expression value, Type type) {
    if (value == null) {
      return "(" + naming.javaType(type) + ") null";
    }
    boolean boxed =
        type.isOptional()
            && (type.is(Kind.INTEGER) || type.is(Kind.BOOLEAN))
            && types.of(value) != Type.NULL;
    return boxed ? "(" + naming.javaType(type) + ") (" + as(value, type) + ")" : as(value, type);
  }

  @Override
  public String caseChoice(Choice choice) {
    Type type = types.of(choice);
    if (choice.getSubject() == null) {
      return branches(
          choice,
          branch -> branch.getOptions().stream().map(this::of).collect(Collectors.joining(" || ")));
    }
    Type compared =
        common(
            Stream.concat(
                    Stream.of(choice.getSubject()),
                    choice.getBranches().stream().flatMap(branch -> branch.getOptions().stream()))
                .toList());
    String subject = locals.fresh("subject");
    return "Operators.<"
        + naming.javaType(compared)
        + ", "
        + naming.javaType(type)
        + ">using("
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
    StringBuilder code = new StringBuilder("(");
    choice
        .getBranches()
        .forEach(
            branch ->
                code.append(condition.apply(branch))
                    .append(" ? ")
                    .append(branch(branch.getValue(), type))
                    .append("\n    : "));
    return code.append(branch(choice.getElse(), type)).append(')').toString();
  }

  @Override
  public String caseReference(Reference reference) {
    return element(reference).orElseGet(() -> whole(reference));
  }

  @Override
  public String caseAccess(Access access) {
    return element(access).orElseGet(() -> whole(access));
  }

  private Optional<String> element(Expression name) {
    return types.natural(name) instanceof Type.Many && Aggregation.meansElement(name)
        ? Optional.ofNullable(elements.get(Models.path(name)))
        : Optional.empty();
  }

  /** What a name or a path stands for outside any aggregate over it. */
  String whole(Expression name) {
    return name instanceof Access access ? member(access) : value((Reference) name);
  }

  private String member(Access access) {
    Type receiver = types.of(access.getReceiver());
    String method =
        receiver instanceof Type.RowOf row && row.holder() instanceof Export export
            ? naming.column(export, access.getValue())
            : naming.method(access.getValue());
    if (!receiver.isOptional()) {
      return of(access.getReceiver()) + "." + method + "()";
    }
    String type = naming.javaType(receiver);
    Type result = types.natural(access);
    String code =
        "Operators.<"
            + type
            + ", "
            + naming.javaType(result)
            + ">ifPresent("
            + of(access.getReceiver())
            + ", "
            + type
            + "::"
            + method
            + ")";
    return result instanceof Type.Many
        ? "Operators.<" + naming.javaType(result) + ">otherwise(" + code + ", List::of)"
        : code;
  }

  private String value(Reference reference) {
    Value value = reference.getValue();
    EObject owner = value.eContainer();
    if (value instanceof Builtin) {
      return value.getName().equals("position") ? "itemPosition()" : value.getName() + "()";
    }
    if (value instanceof RowSource) {
      String way = up(reference, ((Type.RowOf) types.of(reference)).holder());
      return way.isEmpty() ? "this" : way.substring(0, way.length() - 1);
    }
    if (value instanceof Column || value instanceof ViewColumn || value instanceof TargetField) {
      return naming.column(naming.analysis().shapes().holders(reference).get(0), value) + "()";
    }
    return declared(reference, value, owner);
  }

  private String declared(Reference reference, Value value, EObject owner) {
    if (owner instanceof MapPart) {
      return "rules." + naming.method(value) + "()";
    }
    if (owner instanceof BusinessObject || owner instanceof Export) {
      return up(reference, owner) + naming.method(value) + "()";
    }
    return local(value) + (value instanceof Let let && let.isMutable() ? ".get()" : "");
  }

  /** The way from the class of an expression to that of an object or export above it. */
  private static String up(EObject from, EObject owner) {
    StringBuilder way = new StringBuilder();
    for (EObject at = from; at != owner; at = at.eContainer()) {
      if (at instanceof BusinessObject || at instanceof Export) {
        way.append("parent().");
      }
    }
    return way.toString();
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
