package org.mapwright.generator;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mapwright.generator.sql.MapPlan;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.model.View;
import org.mapwright.runtime.engine.Criterion;
import org.mapwright.runtime.engine.PlainJoin;

/** Spells a {@link PlainJoin} in Java. */
final class PlainJoins {
  private PlainJoins() {}

  /** The Java expression for a view that is one; {@code null} for any other. */
  static String of(Analysis analysis, View view) {
    return MapPlan.of(analysis, analysis.maps().of(view))
        .plainJoin(view)
        .map(PlainJoins::join)
        .orElse("null");
  }

  private static String join(PlainJoin join) {
    return create(
        "PlainJoin",
        "\n    " + list(join.inputs(), PlainJoins::input),
        "\n    " + list(join.picks(), PlainJoins::field),
        "\n    " + list(join.filter(), PlainJoins::criterion),
        join.swayed());
  }

  private static String input(PlainJoin.Input input) {
    return "\n        "
        + create(
            "PlainJoin.Input",
            input.outer(),
            list(input.keys(), PlainJoins::field),
            list(input.partners(), PlainJoins::field),
            list(input.terms(), PlainJoins::criterion),
            list(input.reading(), String::valueOf));
  }

  private static String criterion(Criterion criterion) {
    String type = "Criterion." + criterion.getClass().getSimpleName();
    if (criterion instanceof Criterion.Compared test) {
      return create(
          type, field(test.column()), test.order(), list(test.operands(), PlainJoins::operand));
    }
    if (criterion instanceof Criterion.Paired test) {
      return create(type, field(test.column()), test.order(), field(test.other()));
    }
    if (criterion instanceof Criterion.Like test) {
      return create(type, field(test.column()), operand(test.pattern()));
    }
    if (criterion instanceof Criterion.IsNull test) {
      return create(type, field(test.column()));
    }
    if (criterion instanceof Criterion.Junction test) {
      return create(type, test.needsAll(), list(test.parts(), PlainJoins::criterion));
    }
    return create(type, criterion(((Criterion.Not) criterion).part()));
  }

  private static String operand(Criterion.Operand operand) {
    return create("Criterion.Operand", JavaText.string(operand.text()), operand.isParameter());
  }

  private static String field(PlainJoin.Field field) {
    return create("PlainJoin.Field", field.input(), field.column());
  }

  private static String create(String type, Object... arguments) {
    return Stream.of(arguments)
        .map(String::valueOf)
        .collect(Collectors.joining(", ", "new " + type + "(", ")"));
  }

  private static <T> String list(List<T> parts, Function<T, String> spelling) {
    return parts.stream().map(spelling).collect(Collectors.joining(", ", "List.of(", ")"));
  }
}
