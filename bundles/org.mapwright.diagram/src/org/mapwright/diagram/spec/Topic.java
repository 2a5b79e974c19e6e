package org.mapwright.diagram.spec;

import com.google.common.collect.ImmutableList;
import java.util.List;

/**
 * A table of the specification. Its first columns tell its rows apart from one version to the next.
 * Those of a topic that is about objects start with the Target Map and the object.
 */
public enum Topic {
  OBJECTS("Business objects", 2, "Target Map", "Object", "Part of", "Key", "Comment"),
  TARGETS(
      "Target fields",
      4,
      "Target Map",
      "Object",
      "Structure",
      "Field",
      "Type",
      "Rule",
      "Lineage",
      "Source columns",
      "Status",
      "Comment"),
  EXTERNALS("External fields", 3, "Target Map", "Object", "Field", "Type", "Key", "Comment"),
  SOURCES(
      "Source mappings",
      4,
      "Target Map",
      "Object",
      "From",
      "Field",
      "Rule",
      "Source columns",
      "Status",
      "Comment"),
  LOGIC(
      "Conditions and checks", 5, "Target Map", "Object", "In", "Kind", "Name", "Rule", "Comment"),
  RULES("Rules and views", 3, "Map", "Kind", "Name", "Definition", "Comment"),
  PARAMETERS("Parameters", 2, "Map", "Name", "Type", "Default", "Comment"),
  VALUE_SETS("Value sets", 2, "Map", "Value set", "Kind", "Columns", "Rows", "Comment"),
  VALUES("Values", 3, "Map", "Value set", "Key", "Values"),
  EVENTS("Events", 2, "Map", "Event", "Severity", "Impact", "Message", "Fired by", "Comment"),
  EXCLUDED("Excluded columns", 3, "Map", "Table", "Column", "Type", "Reason"),
  COLUMNS("Source columns", 3, "Map", "Table", "Column", "Type", "Use", "Comment"),
  COVERAGE("Coverage", 0, "Map", "Place", "Fields", "Mapped", "Approved", "Excluded", "Open"),
  FINDINGS("Findings", 0, "Level", "Place", "Message");

  private final String title;
  private final int keys;
  private final ImmutableList<String> header;

  Topic(String title, int keys, String... header) {
    this.title = title;
    this.keys = keys;
    this.header = ImmutableList.copyOf(header);
  }

  public String title() {
    return title;
  }

  public List<String> header() {
    return header;
  }

  int keys() {
    return keys;
  }

  /** The others only sum these up. */
  public boolean isAgreed() {
    return keys > 0;
  }

  /** Whether a published Target Map has all that this table shows. */
  boolean isPublished() {
    return this == OBJECTS || this == EXTERNALS || this == PARAMETERS;
  }
}
