package org.mapwright.generator;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Aggregation;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.Shape;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Literals;
import org.mapwright.language.types.Signatures;
import org.mapwright.language.types.Type;
import org.mapwright.model.Access;
import org.mapwright.model.Binary;
import org.mapwright.model.Branch;
import org.mapwright.model.Call;
import org.mapwright.model.Choice;
import org.mapwright.model.Conditional;
import org.mapwright.model.Constant;
import org.mapwright.model.Expression;
import org.mapwright.model.Group;
import org.mapwright.model.LibraryFunction;
import org.mapwright.model.Membership;
import org.mapwright.model.NullTest;
import org.mapwright.model.Operator;
import org.mapwright.model.Parameter;
import org.mapwright.model.Reference;
import org.mapwright.model.Unary;
import org.mapwright.model.Value;
import org.mapwright.model.ViewColumn;
import org.mapwright.model.ViewSource;
import org.mapwright.model.util.MapwrightSwitch;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;

/**
 * Prints the typed expressions of a view as DuckDB SQL. Nothing that a user wrote is passed
 * through.
 */
public final class DuckDbExpressions extends MapwrightSwitch<String> {
  private static final Pattern ARGUMENT = Pattern.compile("\\{(\\d)}");
  private static final Map<Operator, String> SIGNS =
      Map.ofEntries(
          Map.entry(Operator.OR, "OR"),
          Map.entry(Operator.AND, "AND"),
          Map.entry(Operator.EQUAL, "="),
          Map.entry(Operator.NOT_EQUAL, "<>"),
          Map.entry(Operator.LESS, "<"),
          Map.entry(Operator.LESS_OR_EQUAL, "<="),
          Map.entry(Operator.GREATER, ">"),
          Map.entry(Operator.GREATER_OR_EQUAL, ">="),
          Map.entry(Operator.PLUS, "+"),
          Map.entry(Operator.MINUS, "-"),
          Map.entry(Operator.TIMES, "*"));

  private final Analysis analysis;
  private final BiFunction<ViewSource, Value, String> columns;

  /** {@code columns} spells a column of one of the view's sources. */
  public DuckDbExpressions(Analysis analysis, BiFunction<ViewSource, Value, String> columns) {
    this.analysis = analysis;
    this.columns = columns;
  }

  public static String name(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  public static String string(String text) {
    return "'"
        + text.replace("'", "''")
            .replace("\0", "' || chr(0) || '")
            .replace("\r", "' || chr(13) || '")
            .replace("\n", "' || chr(10) || '")
        + "'";
  }

  public String of(Expression expression) {
    return Literals.isLiteral(expression)
        ? value(Literals.value(expression))
        : doSwitch(expression);
  }

  /** A column of the view's result. */
  public String of(Shape.Output output) {
    return output.item() instanceof ViewColumn column
        ? of(column.getValue())
        : columns.apply(requireNonNull(output.from()), output.value());
  }

  private static String value(@Nullable Object value) {
    if (value instanceof String text) {
      return text.chars().anyMatch(c -> c < ' ') ? "(" + string(text) + ")" : string(text);
    }
    if (value instanceof LocalDate || value instanceof LocalDateTime) {
      return (value instanceof LocalDate ? "DATE " : "TIMESTAMP ") + string(Values.text(value));
    }
    if (value instanceof Long) {
      return "CAST(" + value + " AS BIGINT)";
    }
    return value == null ? "NULL" : "(" + Values.text(value) + ")";
  }

  private static String type(DataType type) {
    return switch (type.kind()) {
      case TEXT -> "VARCHAR";
      case INTEGER -> "BIGINT";
      case DECIMAL -> "DECIMAL(" + type.size() + ", " + type.scale() + ")";
      case DATE, TIMESTAMP, BOOLEAN -> type.kind().name();
    };
  }

  @Override
  public String caseGroup(Group group) {
    return of(group.getInner());
  }

  @Override
  public String caseReference(Reference reference) {
    if (reference.getValue() instanceof Constant constant) {
      return value(Literals.value(constant.getValue(), DeclaredTypes.data(constant)));
    }
    if (reference.getValue() instanceof Parameter parameter) {
      return "CAST(getvariable("
          + string(parameter.getName())
          + ") AS "
          + type(DeclaredTypes.data(parameter))
          + ")";
    }
    return columns.apply(
        (ViewSource) analysis.shapes().holders(reference).get(0), reference.getValue());
  }

  @Override
  public String caseAccess(Access access) {
    return columns.apply(
        (ViewSource) ((Type.RowOf) analysis.types().of(access.getReceiver())).holder(),
        access.getValue());
  }

  @Override
  public String caseUnary(Unary unary) {
    return (unary.getOperator() == Operator.NOT ? "(NOT " : "(- ") + of(unary.getOperand()) + ")";
  }

  @Override
  public String caseBinary(Binary binary) {
    String left = of(binary.getLeft());
    String right = of(binary.getRight());
    Type type = analysis.types().of(binary);
    if (binary.getOperator() == Operator.OTHERWISE) {
      return "coalesce(" + left + ", " + right + ")";
    }
    // DuckDB computes in 18 digits, and overflows, unless an operand is wider.
    if (type.is(Kind.DECIMAL)
        && analysis.types().of(binary.getLeft()) instanceof Type.Scalar operand
        && operand.data().scale() != DataType.ANY) {
      left =
          "CAST("
              + left
              + " AS "
              + type(DataType.DECIMAL.sized(DeclaredTypes.MOST_DIGITS, operand.data().scale()))
              + ")";
    }
    return "("
        + left
        + " "
        + (type.is(Kind.TEXT) ? "||" : SIGNS.get(binary.getOperator()))
        + " "
        + right
        + ")";
  }

  @Override
  public String caseNullTest(NullTest test) {
    return "(" + of(test.getOperand()) + (test.isNegated() ? " IS NOT NULL)" : " IS NULL)");
  }

  @Override
  public String caseMembership(Membership membership) {
    return "("
        + of(membership.getOperand())
        + (membership.isNegated() ? " NOT IN " : " IN ")
        + list(membership.getOptions(), ", ")
        + ")";
  }

  private String list(List<Expression> values, String separator) {
    return values.stream().map(this::of).collect(Collectors.joining(separator, "(", ")"));
  }

  @Override
  public String caseConditional(Conditional conditional) {
    return "CASE WHEN "
        + of(conditional.getCondition())
        + " THEN "
        + of(conditional.getThen())
        + " ELSE "
        + of(conditional.getElse())
        + " END";
  }

  @Override
  public String caseChoice(Choice choice) {
    StringBuilder sql = new StringBuilder("CASE");
    for (Branch branch : choice.getBranches()) {
      String condition =
          choice.getSubject() == null
              ? list(branch.getOptions(), " OR ")
              : of(choice.getSubject()) + " IN " + list(branch.getOptions(), ", ");
      sql.append(" WHEN ").append(condition).append(" THEN ").append(of(branch.getValue()));
    }
    return sql + (choice.getElse() == null ? "" : " ELSE " + of(choice.getElse())) + " END";
  }

  @Override
  public String caseCall(Call call) {
    LibraryFunction function = (LibraryFunction) call.getRoutine();
    String sql =
        ARGUMENT
            .matcher(function.getSql())
            .replaceAll(
                argument ->
                    Matcher.quoteReplacement(
                        call.isStar() ? "*" : argument(call, Integer.parseInt(argument.group(1)))));
    String filtered =
        call.getFilter() == null ? sql : sql + " FILTER (WHERE " + of(call.getFilter()) + ")";
    return function.isAggregate() && function.getName().equals("sum")
        ? "coalesce(" + filtered + ", 0)"
        : filtered;
  }

  private String argument(Call call, int index) {
    Expression argument = call.getArguments().get(index);
    // A sum of integers has 128 bits, which DuckDB's functions on texts and dates do not take.
    if (Models.named(argument) instanceof ViewColumn
        && !Aggregation.isAggregate(call)
        && analysis.types().of(argument).is(Kind.INTEGER)) {
      return "CAST(" + of(argument) + " AS BIGINT)";
    }
    boolean widened =
        analysis.types().of(argument).is(Kind.DATE)
            && Signatures.passed(call, index, analysis.types()).is(Kind.TIMESTAMP);
    return widened ? "CAST(" + of(argument) + " AS TIMESTAMP)" : of(argument);
  }
}
