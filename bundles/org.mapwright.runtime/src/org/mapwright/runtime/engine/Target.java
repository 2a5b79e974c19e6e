package org.mapwright.runtime.engine;

import java.util.List;

/** A place that a job sends its delivered rows to, beside the files of the run folder. */
public sealed interface Target {
  /** The structures that go there, in the order of the map. */
  List<Route> routes();

  /** Where the job says so. */
  Place place();

  /**
   * How one structure gets there.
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
