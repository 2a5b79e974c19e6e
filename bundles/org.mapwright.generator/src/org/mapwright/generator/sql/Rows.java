package org.mapwright.generator.sql;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.model.Expression;

/**
 * The rows that a select list is computed on: joined rows, or their groups. Ask for the fault and
 * the query last, as they depend on what has been read.
 */
sealed interface Rows permits JoinedRows, GroupedRows {
  /** A value that each row has ready; null for one that must be computed. */
  @Nullable Sql known(Expression expression);

  /** The numbers that tell the rows apart, and give their order. */
  List<Query.Item> identity();

  /** Where a row goes that lacks one of those numbers. */
  Sql.Nulls absent();

  Sql origin();

  Sql fault();

  Query select(List<Query.Item> items);
}
