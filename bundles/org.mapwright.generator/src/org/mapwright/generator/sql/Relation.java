package org.mapwright.generator.sql;

import java.util.List;

/** A table or a view in the export database, and the query that gives its rows. */
public record Relation(String name, List<Step> steps, Query query) {
  /** Numbers the rows of a table or a view, in their order. */
  public static final String ROW = "$row";

  /** The file row behind a row. */
  public static final String ORIGIN = "$origin";

  /** A cell behind a row that did not convert, or a value that could not be computed. */
  public static final String FAULT = "$fault";

  /** A named part of a query: the rows of all these selects. */
  public record Step(String name, List<Query> union) {}
}
