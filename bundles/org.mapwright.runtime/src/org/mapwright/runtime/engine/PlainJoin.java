package org.mapwright.runtime.engine;

import java.util.List;

/**
 * A view that only picks columns from tables which are joined on equal columns, and compares some
 * with plain values. Its rows can be found without the export database.
 *
 * @param inputs in the order of the view's
 */
public record PlainJoin(List<Input> inputs, List<Field> picks) {
  /** A column of one of the inputs, both by their positions. */
  public record Field(int input, int column) {}

  /**
   * How one table takes part.
   *
   * @param outer whether a row with no partner in it stays
   * @param keys its columns that must equal the {@code partners}, which are of earlier inputs
   * @param tests the parts of the view's filter that concern it
   */
  public record Input(boolean outer, List<Integer> keys, List<Field> partners, List<Test> tests) {}

  /**
   * A demand on a column.
   *
   * @param values in the standard spelling. It must meet the comparison with one of them, or with
   *     each if that is {@link Comparison#UNEQUAL}.
   */
  public record Test(int column, Comparison comparison, List<String> values) {}

  /** As in SQL, a null meets none of these but {@link #NULL}. */
  public enum Comparison {
    EQUAL,
    UNEQUAL,
    LESS,
    AT_MOST,
    GREATER,
    AT_LEAST,
    NULL,
    NOT_NULL;

    public boolean isAboutNull() {
      return this == NULL || this == NOT_NULL;
    }

    /** {@code order} is that of the column's value against the other. */
    public boolean holds(int order) {
      return switch (this) {
        case EQUAL -> order == 0;
        case UNEQUAL -> order != 0;
        case LESS -> order < 0;
        case AT_MOST -> order <= 0;
        case GREATER -> order > 0;
        case AT_LEAST -> order >= 0;
        case NULL, NOT_NULL -> this == NOT_NULL;
      };
    }
  }
}
