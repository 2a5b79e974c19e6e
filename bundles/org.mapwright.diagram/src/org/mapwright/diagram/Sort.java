package org.mapwright.diagram;

/** What a box, a row or a link stands for. */
public enum Sort {
  ROOT("Root object"),
  CHILD("Child object"),
  STRUCTURE("Target structure"),
  TABLE("Source table"),
  VIEW("View"),
  VALUE_SET("Value set"),
  RULE("Rule"),
  KEY("Key"),
  FIELD("Field"),
  /** From an object to its child. */
  CONTAINS("Has child"),
  RELATIONSHIP("Relationship"),
  /** A relationship the other way round: from what must be complete to what waits for it. */
  PRECEDES("Runs before"),
  DELIVERS("Delivers"),
  /** From a table or a view to what reads its rows. */
  FEEDS("Feeds"),
  /** From one value to another. */
  FLOW("Value");

  private final String words;

  Sort(String words) {
    this.words = words;
  }

  public String words() {
    return words;
  }
}
