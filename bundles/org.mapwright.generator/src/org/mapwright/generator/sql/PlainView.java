package org.mapwright.generator.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.Selects;
import org.mapwright.model.Expression;
import org.mapwright.model.JoinKind;
import org.mapwright.model.Operator;
import org.mapwright.model.Table;
import org.mapwright.model.View;
import org.mapwright.runtime.engine.Criterion;
import org.mapwright.runtime.engine.Criterion.Operand;
import org.mapwright.runtime.engine.PlainJoin;
import org.mapwright.runtime.engine.PlainJoin.Field;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;

/** Reads a {@link PlainJoin} off a view's SQL. What could fail is guarded there, and not plain. */
final class PlainView {
  /** More would not fit into one method of the engine. */
  private static final int MOST_PARTS = 500;

  /** The view has something that only the database can do. */
  private static final class NotPlain extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final Analysis analysis;
  private final View view;
  private final SelectPlan select;
  private final List<Query.From> from;

  PlainView(Analysis analysis, View view, SelectPlan select) {
    this.analysis = analysis;
    this.view = view;
    this.select = select;
    this.from = select.joined().from();
  }

  Optional<PlainJoin> find() {
    int width = analysis.shapes().of(view).outputs().size();
    try {
      require(keepsRowsAsTheyAre() && width + tests() <= MOST_PARTS);
      return Optional.of(
          new PlainJoin(
              IntStream.range(0, from.size()).mapToObj(this::input).toList(),
              IntStream.range(0, width).mapToObj(i -> column(select.value(i))).toList(),
              select.joined().filter().stream()
                  .flatMap(PlainView::conjuncts)
                  .map(this::of)
                  .toList(),
              select.joined().isSwayed()));
    } catch (NotPlain e) {
      return Optional.empty();
    }
  }

  private static void require(boolean plain) {
    if (!plain) {
      throw new NotPlain();
    }
  }

  private boolean keepsRowsAsTheyAre() {
    return view.getUnions().isEmpty()
        && view.getSortKeys().isEmpty()
        && view.getLimit() == null
        && !view.isDistinct()
        && !Selects.isGrouped(view)
        && view.getSources().stream().allMatch(source -> source.getSource() instanceof Table);
  }

  private int tests() {
    return Models.within(Expression.class, view.getFilter()).size()
        + view.getSources().stream()
            .mapToInt(source -> Models.within(Expression.class, source.getCondition()).size())
            .sum();
  }

  private static Stream<Sql> conjuncts(Sql condition) {
    return condition instanceof Sql.Junction junction && junction.operator() == Operator.AND
        ? junction.conditions().stream().flatMap(PlainView::conjuncts)
        : Stream.of(condition);
  }

  private PlainJoin.Input input(int position) {
    Query.From source = from.get(position);
    List<Field> keys = new ArrayList<>();
    List<Field> partners = new ArrayList<>();
    List<Criterion> terms = new ArrayList<>();
    for (Sql part : Stream.ofNullable(source.on()).flatMap(PlainView::conjuncts).toList()) {
      Criterion term = of(part);
      if (term.isOnlyOf(position) || term.fields().allMatch(field -> field.input() < position)) {
        terms.add(term);
      } else {
        require(term instanceof Criterion.Paired pair && pair.order() == 0);
        term.fields().forEach(field -> (field.input() == position ? keys : partners).add(field));
      }
    }
    boolean outer = source.kind() == JoinKind.LEFT;
    require((outer || source.kind() == JoinKind.INNER) && keys.isEmpty() == (position == 0));
    return new PlainJoin.Input(
        outer,
        keys,
        partners,
        terms,
        List.copyOf(select.joined().reading(view.getSources().get(position))));
  }

  private Criterion of(Sql condition) {
    if (condition instanceof Sql.Junction junction) {
      return new Criterion.Junction(
          junction.operator() == Operator.AND,
          junction.conditions().stream().map(this::of).toList());
    }
    if (condition instanceof Sql.Not not) {
      return new Criterion.Not(of(not.condition()));
    }
    if (condition instanceof Sql.Comparison comparison) {
      return comparison(comparison);
    }
    if (condition instanceof Sql.In in) {
      return compared(in.value(), 0, in.options());
    }
    if (condition instanceof Sql.IsNull test) {
      return negated(new Criterion.IsNull(field(test.value())), test.negated());
    }
    return condition instanceof Sql.Test test
        ? like(test.call())
        : compared(condition, 0, List.of(Sql.of(true)));
  }

  private static Criterion negated(Criterion criterion, boolean negated) {
    return negated ? new Criterion.Not(criterion) : criterion;
  }

  private Criterion like(Sql.Call call) {
    require(call.function().equals("like") || call.function().equals("notLike"));
    List<Sql> arguments = call.arguments();
    return negated(
        new Criterion.Like(field(arguments.get(0)), operand(arguments.get(1), Kind.TEXT)),
        call.function().equals("notLike"));
  }

  private Criterion comparison(Sql.Comparison test) {
    return switch (test.operator()) {
      case EQUAL -> ordered(test, 0);
      case LESS -> ordered(test, -1);
      case GREATER -> ordered(test, 1);
      case NOT_EQUAL -> new Criterion.Not(ordered(test, 0));
      case GREATER_OR_EQUAL -> new Criterion.Not(ordered(test, -1));
      case LESS_OR_EQUAL -> new Criterion.Not(ordered(test, 1));
      default -> throw new NotPlain();
    };
  }

  private Criterion ordered(Sql.Comparison test, int order) {
    if (!(bare(test.right()) instanceof Sql.Column right)) {
      return compared(test.left(), order, List.of(test.right()));
    }
    if (!(bare(test.left()) instanceof Sql.Column left)) {
      return compared(right, -order, List.of(test.left()));
    }
    require(left.type().kind() == right.type().kind());
    return new Criterion.Paired(field(left), order, field(right));
  }

  private Criterion compared(Sql column, int order, List<Sql> operands) {
    Kind kind = bare(column).type().kind();
    return new Criterion.Compared(
        field(column), order, operands.stream().map(it -> operand(it, kind)).toList());
  }

  private static Operand operand(Sql operand, Kind kind) {
    Sql value = bare(operand);
    require(value.type().is(kind) || (value.type().is(Kind.INTEGER) && kind == Kind.DECIMAL));
    if (value instanceof Sql.Parameter parameter) {
      return new Operand(parameter.name(), true);
    }
    if (value instanceof Sql.Literal literal && literal.value() != null) {
      return new Operand(Values.text(literal.value()), false);
    }
    throw new NotPlain();
  }

  /** A cast changes nothing that a comparison sees, though it may add decimal places. */
  private static Sql bare(Sql value) {
    return value instanceof Sql.Cast cast ? bare(cast.value()) : value;
  }

  private Field field(Sql value) {
    return column(bare(value));
  }

  private Field column(Sql value) {
    return select.joined().field(value).orElseThrow(NotPlain::new);
  }
}
