package org.mapwright.runtime.engine;

import java.util.List;

/**
 * A target table in the scope of a job.
 *
 * @param fields those in the scope, in the order of the structure
 * @param objects the types of object that deliver its rows, and those above them
 * @param sources the source tables that those are made of
 * @param steps how its rows are made, in words
 * @param joins those that should repeat no row
 */
public record JobTable(
    String name,
    List<String> fields,
    List<String> objects,
    List<String> sources,
    List<String> steps,
    List<Join> joins) {
  /** An input of a view, by its position, whose rows should each be in one joined row at most. */
  public record Join(String table, String view, int input) {}

  /** The lines of a text that comes in pieces, as generated code spells a long list. */
  public static List<String> lines(String... pieces) {
    return String.join("", pieces).lines().toList();
  }
}
