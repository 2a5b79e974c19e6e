package org.mapwright.generator.sql;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.model.JoinKind;

/** One SELECT. The order of its rows is left open; a column numbers them. */
public record Query(List<Item> items, List<From> from, @Nullable Sql where, List<Sql> groups) {
  /** A column of the result. */
  public record Item(String name, Sql value) {
    /** This column, as a query that reads only this one names it. */
    Sql.Column column() {
      return new Sql.Column("", name, value.type());
    }

    Item passedOn() {
      return new Item(name, column());
    }
  }

  /**
   * What a query reads. The first is joined to nothing.
   *
   * @param isStep whether it is a step of the same {@link Relation}, and no table or view
   * @param alias may be empty
   */
  public record From(
      String relation, boolean isStep, String alias, JoinKind kind, @Nullable Sql on) {
    static From table(String relation, String alias) {
      return new From(relation, false, alias, JoinKind.INNER, null);
    }

    static From step(String name) {
      return new From(name, true, "", JoinKind.INNER, null);
    }
  }
}
