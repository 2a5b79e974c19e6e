package org.mapwright.generator.sql;

import java.util.List;

/** The columns by which rows are ordered and traced. */
final class Numbering {
  static final Sql ONE = new Sql.Cast(Sql.of(1L), SqlType.ROW);
  static final Sql ROW = new Sql.Column("", Relation.ROW, SqlType.ROW);
  static final Sql ORIGIN = new Sql.Column("", Relation.ORIGIN, SqlType.INTEGER);
  static final Sql FAULT = new Sql.Column("", Relation.FAULT, SqlType.TEXT);

  /** What a row that stands for several takes from them. */
  static final List<Query.Item> FIRST_ORIGIN_AND_FAULT =
      List.of(
          new Query.Item(Relation.ORIGIN, Sql.call("min", SqlType.INTEGER, ORIGIN)),
          new Query.Item(Relation.FAULT, Sql.call("firstFault", SqlType.TEXT, FAULT)));

  private Numbering() {}

  /** A number for each row, by keys in which no two rows are equal. */
  static Sql byPlace(List<Sql.Order> order) {
    return number("rowNumber", order);
  }

  /** A number for each row, which is the same for rows with equal keys. */
  static Sql byRank(List<Sql.Order> order) {
    return number("denseRank", order);
  }

  private static Sql number(String function, List<Sql.Order> order) {
    return new Sql.Cast(
        new Sql.Call(function, List.of(), new Sql.Over(List.of(), order, ""), Aggregates.COUNT),
        SqlType.ROW);
  }
}
