package org.mapwright.runtime.source;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Criterion;
import org.mapwright.runtime.engine.PlainJoin;
import org.mapwright.runtime.value.Wildcards;

/** Holds the rows that some columns are at to criteria, one criterion at a time, on one thread. */
final class JoinFilter {
  /**
   * The verdicts. That of {@code and} is the greatest of its parts, that of {@code or} the least.
   */
  static final int HOLDS = 0;

  /** A joined row with this verdict stays only if it has a fault, to be rejected. */
  static final int UNKNOWN = 1;

  static final int FAILS = 2;

  /** Gives each of the first rows its verdict. */
  @FunctionalInterface
  interface Judge {
    void judge(int size, int[] verdicts);
  }

  private final Function<PlainJoin.Field, ColumnCells> columns;
  private final Map<String, @Nullable String> parameters;
  private final @Nullable Judge judge;
  private int[] all = new int[0];

  /**
   * {@code swayed} says that a fault can make a criterion false, so that none has the last word.
   */
  JoinFilter(
      List<Criterion> criteria,
      Function<PlainJoin.Field, ColumnCells> columns,
      Map<String, @Nullable String> parameters,
      boolean swayed) {
    this.columns = columns;
    this.parameters = parameters;
    Judge whole = criteria.isEmpty() ? null : junction(true, criteria);
    judge =
        whole != null && swayed
            ? both(false, whole, (size, verdicts) -> Arrays.fill(verdicts, 0, size, UNKNOWN))
            : whole;
  }

  /** The verdicts are good until the next call. */
  int[] judge(int size) {
    all = ColumnBatch.room(all, size);
    if (judge != null) {
      judge.judge(size, all);
    }
    return all;
  }

  /** With no branch, which the processor would guess wrong as often as right. */
  static int verdict(int order, int wanted) {
    return FAILS * ((order - wanted | wanted - order) >>> 31);
  }

  private Judge of(Criterion criterion) {
    if (criterion instanceof Criterion.Compared test) {
      List<@Nullable String> operands =
          test.operands().stream().<@Nullable String>map(it -> it.in(parameters)).toList();
      return new ValueJudge(columns.apply(test.column()), test.order(), operands);
    }
    if (criterion instanceof Criterion.Paired test) {
      return paired(columns.apply(test.column()), test.order(), columns.apply(test.other()));
    }
    if (criterion instanceof Criterion.Like test) {
      return like(columns.apply(test.column()), test.pattern().in(parameters));
    }
    if (criterion instanceof Criterion.IsNull test) {
      return isNull(columns.apply(test.column()));
    }
    if (criterion instanceof Criterion.Junction test) {
      return junction(test.needsAll(), test.parts());
    }
    return not(of(((Criterion.Not) criterion).part()));
  }

  private Judge junction(boolean needsAll, List<Criterion> parts) {
    return parts.stream().map(this::of).reduce((a, b) -> both(needsAll, a, b)).orElseThrow();
  }

  private static Judge both(boolean needsAll, Judge first, Judge second) {
    int[][] spare = {new int[0]};
    return (size, verdicts) -> {
      int[] others = ColumnBatch.room(spare[0], size);
      spare[0] = others;
      first.judge(size, verdicts);
      second.judge(size, others);
      for (int row = 0; row < size; row++) {
        verdicts[row] =
            needsAll ? Math.max(verdicts[row], others[row]) : Math.min(verdicts[row], others[row]);
      }
    };
  }

  private static Judge not(Judge part) {
    return (size, verdicts) -> {
      part.judge(size, verdicts);
      for (int row = 0; row < size; row++) {
        verdicts[row] = FAILS - verdicts[row];
      }
    };
  }

  private static Judge isNull(ColumnCells cells) {
    return (size, verdicts) -> {
      for (int row = 0; row < size; row++) {
        verdicts[row] = cells.isNull(row) ? HOLDS : FAILS;
      }
    };
  }

  private static Judge paired(ColumnCells cells, int order, ColumnCells others) {
    return (size, verdicts) -> {
      for (int row = 0; row < size; row++) {
        verdicts[row] =
            cells.isNull(row) || others.isNull(row)
                ? UNKNOWN
                : verdict(cells.order(row, others), order);
      }
    };
  }

  private static Judge like(ColumnCells cells, @Nullable String pattern) {
    return (size, verdicts) -> {
      for (int row = 0; row < size; row++) {
        if (pattern == null || cells.isNull(row)) {
          verdicts[row] = UNKNOWN;
        } else {
          verdicts[row] = Wildcards.fit(cells.text(row), pattern) ? HOLDS : FAILS;
        }
      }
    };
  }
}
