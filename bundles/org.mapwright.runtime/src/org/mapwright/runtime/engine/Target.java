package org.mapwright.runtime.engine;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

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

  /** An XML document for each root element, in the run folder. It has all structures, in order. */
  record InXml(List<Element> elements, Place place) implements Target {}

  /**
   * Where a structure's rows stand in XML.
   *
   * @param schema the XSD, from the project's folder; empty for none
   * @param link the field that holds the enclosing element's key; -1 for none
   * @param owner the number of that element's structure
   * @param fields the path of each, or {@link #UNWRITTEN}
   */
  record Element(
      String structure,
      String path,
      String schema,
      int link,
      int owner,
      List<String> fields,
      Place place) {
    public static final String UNWRITTEN = "#";
    private static final String NAME = "[\\p{L}_][\\p{L}\\p{Nd}\\p{M}_.·-]*+";
    public static final Pattern PATH = Pattern.compile("(?:/" + NAME + ")++");
    public static final Pattern FIELD_PATH = Pattern.compile("\\.|(?:" + NAME + "/)*+@?" + NAME);
  }

  /** A delivery that the user has written. */
  record InJava(String className, List<Route> routes, Place place) implements Target {}
}
