package org.mapwright.generator.sql;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.Selects;
import org.mapwright.language.analysis.Shapes;
import org.mapwright.model.Binary;
import org.mapwright.model.Call;
import org.mapwright.model.Column;
import org.mapwright.model.Expression;
import org.mapwright.model.Group;
import org.mapwright.model.Membership;
import org.mapwright.model.Operator;
import org.mapwright.model.Select;
import org.mapwright.model.Table;
import org.mapwright.model.Unary;
import org.mapwright.model.Value;
import org.mapwright.model.ViewColumn;
import org.mapwright.model.ViewSource;
import org.mapwright.runtime.engine.PlainJoin;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Kind;

/** The FROM and WHERE of one select. */
final class JoinedRows implements Rows {
  /** The functions that are only comparisons. */
  private static final Set<String> RANGES = Set.of("between", "notBetween");

  private final MapPlan map;
  private final Select select;
  private final Guards guards;
  private final Expressions expressions;
  private final Map<ViewSource, Set<Integer>> read = new HashMap<>();
  private final Map<Sql, PlainJoin.Field> fields = new HashMap<>();
  private final List<Query.From> from;
  private final @Nullable Sql filter;

  JoinedRows(MapPlan map, Select select) {
    this.map = map;
    this.select = select;
    this.guards = map.guards(Selects.view(select).getName());
    this.expressions = new Expressions(map.analysis(), guards, this::known);
    this.from = select.getSources().stream().map(this::from).toList();
    this.filter = select.getFilter() == null ? null : expressions.of(select.getFilter());
  }

  private Query.From from(ViewSource source) {
    List<Sql> conjuncts = new ArrayList<>();
    for (Expression part :
        source.getCondition() == null
            ? List.<Expression>of()
            : Models.conjuncts(source.getCondition())) {
      conjuncts.add(
          conjuncts.isEmpty()
              ? joining(part)
              : guards.under(Sql.all(conjuncts), () -> joining(part)));
    }
    return new Query.From(
        source.getSource().getName(),
        false,
        alias(source),
        source.getKind(),
        conjuncts.isEmpty() ? null : Sql.all(conjuncts));
  }

  /**
   * Rows on which this cannot be computed are joined, to be rejected. But what overflows equals
   * nothing.
   */
  private Sql joining(Expression conjunct) {
    int before = guards.found().size();
    Sql condition = expressions.of(conjunct);
    boolean equality =
        condition instanceof Sql.Comparison comparison && comparison.operator() == Operator.EQUAL;
    Stream<Sql> failures =
        guards.found().stream()
            .skip(before)
            .filter(guard -> !equality || guard.fault() != Fault.OVERFLOW)
            .map(Guards.Guard::fails);
    return Sql.any(Stream.concat(Stream.of(condition), failures).toList());
  }

  private static String alias(ViewSource source) {
    return Shapes.qualifier(source).getName();
  }

  @Override
  public @Nullable Sql known(Expression expression) {
    return Selects.isColumn(expression)
        ? column((ViewSource) Selects.holder(expression), requireNonNull(Models.named(expression)))
        : null;
  }

  Sql column(ViewSource source, Value column) {
    int index = map.analysis().shapes().of(source).indexOf(column);
    read.computeIfAbsent(source, key -> new TreeSet<>()).add(index);
    Sql value = map.column(source.getSource(), alias(source), column);
    fields.put(value, new PlainJoin.Field(select.getSources().indexOf(source), index));
    return value;
  }

  /** Empty unless the value is just one of these columns. */
  Optional<PlainJoin.Field> field(Sql value) {
    return Optional.ofNullable(fields.get(value));
  }

  /** The places of the columns that have been read of a source, in their order. */
  Set<Integer> reading(ViewSource source) {
    return read.getOrDefault(source, Set.of());
  }

  List<Query.From> from() {
    return from;
  }

  /** As it was written, with no regard to faults. */
  Optional<Sql> filter() {
    return Optional.ofNullable(filter);
  }

  @Override
  public List<Query.Item> identity() {
    List<ViewSource> inputs = Shapes.inputs(Selects.view(select));
    return select.getSources().stream()
        .map(source -> new Query.Item("$from" + (inputs.indexOf(source) + 1), row(source)))
        .toList();
  }

  private static Sql row(ViewSource source) {
    return new Sql.Column(alias(source), Relation.ROW, SqlType.ROW);
  }

  @Override
  public Sql.Nulls absent() {
    return select.getSources().stream().anyMatch(Selects::keepsOwnRows)
        ? Sql.Nulls.LAST
        : Sql.Nulls.ANYWHERE;
  }

  @Override
  public Sql origin() {
    return Sql.coalesce(select.getSources().stream().map(this::origin).toList());
  }

  private Sql origin(ViewSource source) {
    return source.getSource() instanceof Table table
        ? new Sql.Arithmetic(Sql.of(map.origin(table)), Operator.PLUS, row(source), SqlType.INTEGER)
        : new Sql.Column(alias(source), Relation.ORIGIN, SqlType.INTEGER);
  }

  @Override
  public Sql fault() {
    return Sql.coalesce(
        Stream.concat(
                select.getSources().stream().map(this::fault), guards.fault(origin()).stream())
            .toList());
  }

  private Sql fault(ViewSource source) {
    String name =
        source.getSource() instanceof Table table
            ? map.faultColumn(table, reading(source))
            : Relation.FAULT;
    return new Sql.Column(alias(source), name, SqlType.TEXT);
  }

  /** Whether each row belongs here for certain, and each of its cells is either right or null. */
  boolean faultsAreLocal() {
    return filter == null
        && guards.found().isEmpty()
        && select.getSources().stream().allMatch(source -> source.getSource() instanceof Table);
  }

  @Override
  public Query select(List<Query.Item> items) {
    return new Query(items, from, filter == null ? null : keeping(filter), List.of());
  }

  /**
   * A row whose filter a fault may have swayed stays, to be rejected. A filter that no fault can
   * make false can still say no.
   */
  private Sql keeping(Sql condition) {
    Sql faulty = new Sql.IsNull(fault(), true);
    return Sql.any(
        List.of(
            condition,
            isSwayed() ? faulty : Sql.all(List.of(faulty, Sql.untrue(new Sql.Not(condition))))));
  }

  boolean isSwayed() {
    return !guards.found().isEmpty()
        || Models.within(Expression.class, select.getFilter()).stream().anyMatch(this::canMislead);
  }

  /**
   * A table's text is never converted. Any other bad cell is null, which operators pass on as
   * unknown; but a call, a choice or a test for null makes a value of it.
   */
  private boolean canMislead(Expression part) {
    if (!(Models.named(part) instanceof Column)) {
      return Models.named(part) instanceof ViewColumn;
    }
    EObject outer = part.eContainer();
    while (passesOnNull(outer)) {
      outer = outer.eContainer();
    }
    return outer != select && !map.analysis().types().of(part).is(Kind.TEXT);
  }

  private static boolean passesOnNull(EObject expression) {
    return expression instanceof Group
        || expression instanceof Unary
        || expression instanceof Membership
        || (expression instanceof Call call && RANGES.contains(call.getRoutine().getName()))
        || (expression instanceof Binary binary && binary.getOperator() != Operator.OTHERWISE);
  }
}
