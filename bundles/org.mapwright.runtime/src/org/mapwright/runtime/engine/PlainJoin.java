package org.mapwright.runtime.engine;

import java.util.List;

/**
 * A view that only picks columns from tables which are joined on equal columns, and compares some,
 * with nothing computed. Its rows can be found without the export database.
 *
 * @param inputs in the order of the view's
 * @param filter all of which a row has to meet
 * @param swayed whether a cell that does not convert can make the filter false
 */
public record PlainJoin(
    List<Input> inputs, List<Field> picks, List<Criterion> filter, boolean swayed) {
  /** A column of one of the inputs, both by their positions. */
  public record Field(int input, int column) {}

  /**
   * How one table takes part.
   *
   * @param outer whether a row with no partner in it stays
   * @param keys its columns that must equal the {@code partners}, which are of earlier inputs
   * @param terms what else partners have to meet; each is of this input alone, or of earlier ones
   * @param reading all its columns that the view reads. A fault in one is the joined row's.
   */
  public record Input(
      boolean outer,
      List<Field> keys,
      List<Field> partners,
      List<Criterion> terms,
      List<Integer> reading) {}
}
