package org.mapwright.generator;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.Selects;
import org.mapwright.language.analysis.Shape;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Literals;
import org.mapwright.language.types.Type;
import org.mapwright.model.Binary;
import org.mapwright.model.Column;
import org.mapwright.model.Expression;
import org.mapwright.model.JoinKind;
import org.mapwright.model.Membership;
import org.mapwright.model.NullTest;
import org.mapwright.model.Operator;
import org.mapwright.model.Table;
import org.mapwright.model.Value;
import org.mapwright.model.View;
import org.mapwright.model.ViewColumn;
import org.mapwright.model.ViewSource;
import org.mapwright.runtime.engine.PlainJoin;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;

/** Finds out whether a view is a {@link PlainJoin}, and spells that in Java. */
final class PlainJoins {
  private static final int MOST_PARTS = 500;
  private static final Map<Operator, PlainJoin.Comparison> COMPARISONS =
      Map.of(
          Operator.EQUAL,
          PlainJoin.Comparison.EQUAL,
          Operator.NOT_EQUAL,
          PlainJoin.Comparison.UNEQUAL,
          Operator.LESS,
          PlainJoin.Comparison.LESS,
          Operator.LESS_OR_EQUAL,
          PlainJoin.Comparison.AT_MOST,
          Operator.GREATER,
          PlainJoin.Comparison.GREATER,
          Operator.GREATER_OR_EQUAL,
          PlainJoin.Comparison.AT_LEAST);

  private final Analysis analysis;
  private final View view;
  private final List<PlainJoin.Input> inputs = new ArrayList<>();
  private final List<PlainJoin.Field> picks = new ArrayList<>();

  private PlainJoins(Analysis analysis, View view) {
    this.analysis = analysis;
    this.view = view;
  }

  /** The Java expression for it; {@code null} for any other view. */
  static String of(Analysis analysis, View view) {
    PlainJoins plan = new PlainJoins(analysis, view);
    return plan.isPlain() ? plan.java() : "null";
  }

  private boolean isPlain() {
    return keepsRowsAsTheyAre()
        && view.getSources().stream().allMatch(this::join)
        && (view.getFilter() == null
            || Models.conjuncts(view.getFilter()).stream().allMatch(this::test))
        && analysis.shapes().of(view).outputs().stream().allMatch(this::pick)
        && picks.size() + Models.within(Expression.class, view.getFilter()).size() <= MOST_PARTS;
  }

  private boolean keepsRowsAsTheyAre() {
    return view.getUnions().isEmpty()
        && view.getSortKeys().isEmpty()
        && view.getLimit() == null
        && !view.isDistinct()
        && !Selects.isGrouped(view);
  }

  private boolean join(ViewSource source) {
    PlainJoin.Input input =
        new PlainJoin.Input(
            source.getKind() == JoinKind.LEFT,
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>());
    inputs.add(input);
    return source.getSource() instanceof Table
        && (input.outer() || source.getKind() == JoinKind.INNER)
        && (source.getCondition() == null
            || Models.conjuncts(source.getCondition()).stream()
                .allMatch(part -> pair(part, input)));
  }

  private boolean pair(Expression part, PlainJoin.Input input) {
    if (!(part instanceof Binary equal
        && equal.getOperator() == Operator.EQUAL
        && isColumn(equal.getLeft())
        && isColumn(equal.getRight()))) {
      return false;
    }
    List<PlainJoin.Field> sides =
        Stream.of(equal.getLeft(), equal.getRight())
            .map(this::field)
            .sorted(Comparator.comparing(PlainJoin.Field::input))
            .toList();
    input.partners().add(sides.get(0));
    input.keys().add(sides.get(1).column());
    return sides.get(0).input() < sides.get(1).input()
        && sides.get(1).input() == inputs.size() - 1
        && kind(equal.getLeft()) == kind(equal.getRight());
  }

  private boolean test(Expression part) {
    if (part instanceof NullTest test) {
      return test(
          test.getOperand(),
          test.isNegated() ? PlainJoin.Comparison.NOT_NULL : PlainJoin.Comparison.NULL,
          List.of());
    }
    if (part instanceof Membership test) {
      return test(
          test.getOperand(),
          test.isNegated() ? PlainJoin.Comparison.UNEQUAL : PlainJoin.Comparison.EQUAL,
          test.getOptions());
    }
    if (!(part instanceof Binary test
        && COMPARISONS.containsKey(test.getOperator())
        && isColumn(test.getLeft()))) {
      return false;
    }
    boolean orders =
        test.getOperator() != Operator.EQUAL && test.getOperator() != Operator.NOT_EQUAL;
    return !(orders && kind(test.getLeft()) == Kind.TEXT)
        && test(
            test.getLeft(),
            requireNonNull(COMPARISONS.get(test.getOperator())),
            List.of(test.getRight()));
  }

  private boolean test(
      Expression column, PlainJoin.Comparison comparison, List<Expression> operands) {
    if (!isColumn(column)
        || !operands.stream().allMatch(operand -> fits(Literals.behind(operand), kind(column)))) {
      return false;
    }
    List<String> values =
        operands.stream()
            .map(operand -> Values.text(Literals.value(requireNonNull(Literals.behind(operand)))))
            .toList();
    PlainJoin.Field field = field(column);
    return inputs
        .get(field.input())
        .tests()
        .add(new PlainJoin.Test(field.column(), comparison, values));
  }

  /** Databases cut a timestamp in ways of their own. */
  private boolean fits(@Nullable Expression literal, Kind kind) {
    return literal != null
        && kind != Kind.TIMESTAMP
        && analysis.types().of(literal) instanceof Type.Scalar scalar
        && (scalar.data().kind() == kind
            || (scalar.data().kind() == Kind.INTEGER && kind == Kind.DECIMAL));
  }

  private boolean pick(Shape.Output output) {
    if (output.item() instanceof ViewColumn item) {
      return isColumn(item.getValue()) && picks.add(field(item.getValue()));
    }
    return picks.add(field(requireNonNull(output.from()), output.value()));
  }

  private static boolean isColumn(Expression expression) {
    return Models.named(expression) instanceof Column;
  }

  private static Kind kind(Expression column) {
    return DeclaredTypes.data((Column) requireNonNull(Models.named(column))).kind();
  }

  private PlainJoin.Field field(Expression column) {
    return field(Selects.holder(Models.ungrouped(column)), requireNonNull(Models.named(column)));
  }

  private PlainJoin.Field field(EObject source, Value column) {
    return new PlainJoin.Field(
        view.getSources().indexOf(source), analysis.shapes().of(source).indexOf(column));
  }

  private String java() {
    return "new PlainJoin(\n    "
        + list(inputs, PlainJoins::java)
        + ",\n    "
        + list(picks, PlainJoins::java)
        + ")";
  }

  private static String java(PlainJoin.Input input) {
    return "\n        new PlainJoin.Input("
        + input.outer()
        + ", "
        + list(input.keys(), String::valueOf)
        + ", "
        + list(input.partners(), PlainJoins::java)
        + ", "
        + list(
            input.tests(),
            test ->
                "new PlainJoin.Test("
                    + test.column()
                    + ", PlainJoin.Comparison."
                    + test.comparison()
                    + ", "
                    + list(test.values(), JavaText::string)
                    + ")")
        + ")";
  }

  private static String java(PlainJoin.Field field) {
    return "new PlainJoin.Field(" + field.input() + ", " + field.column() + ")";
  }

  private static <T> String list(List<T> parts, Function<T, String> spelling) {
    return parts.stream().map(spelling).collect(Collectors.joining(", ", "List.of(", ")"));
  }
}
