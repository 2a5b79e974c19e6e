package org.mapwright.runtime.engine;

import java.util.List;
import java.util.Map;

/** A place that a job sends its delivered rows to, once they are mapped into plain CSV. */
public sealed interface Target {
  /**
   * The files of the run folder, in another format.
   *
   * @param widths those that the map declares, by {@code table.field}
   */
  record InFiles(OutputFormat format, Map<String, Integer> widths) implements Target {}

  /**
   * How one structure gets to a target. Routes are in the order of the map.
   *
   * @param name of the table or the procedure
   */
  record Route(String structure, String name, boolean procedure) {}

  /**
   * Tables and procedures of a database.
   *
   * @param creating whether tables that are missing are created
   */
  record InDatabase(Database database, boolean creating, List<Route> routes, Place place)
      implements Target {}

  /** A delivery that the user has written. */
  record InJava(String className, List<Route> routes, Place place) implements Target {}
}
