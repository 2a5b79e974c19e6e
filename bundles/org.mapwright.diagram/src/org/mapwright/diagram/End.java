package org.mapwright.diagram;

/**
 * A box or one of its rows. The row's id alone would not do, as a view has its table's columns.
 *
 * @param row empty for the box itself
 */
public record End(String box, String row) {
  public static End of(String box) {
    return new End(box, "");
  }

  /** The id of what it stands for. */
  public String element() {
    return row.isEmpty() ? box : row;
  }
}
