package org.mapwright.runtime.engine;

import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Format;

/** A column of a table, a view or a value set. */
public final class Column {
  /** What else the column is for. */
  public enum Role {
    PLAIN,
    /** Part of a value set's key. */
    KEY,
    /** The first value of a range of a value set. */
    FROM,
    /** The last value of a range. */
    TO,
    /** The export database joins on it. */
    JOINED
  }

  private final String name;
  private final DataType type;
  private final String pattern;
  private final Format format;
  private final Role role;
  private final Place place;
  private final Position position;

  public Column(String name, DataType type, String pattern, Role role, Place place) {
    this(name, type, pattern, role, place, Position.BY_NAME);
  }

  private Column(
      String name, DataType type, String pattern, Role role, Place place, Position position) {
    this.position = position;
    this.name = name;
    this.type = type;
    this.pattern = pattern;
    this.format = Format.of(type.kind(), pattern);
    this.role = role;
    this.place = place;
  }

  /** The same column, found by its position. */
  public Column at(Position where) {
    return new Column(name, type, pattern, role, place, where);
  }

  public Position position() {
    return position;
  }

  public String name() {
    return name;
  }

  public DataType type() {
    return type;
  }

  public String pattern() {
    return pattern;
  }

  public Format format() {
    return format;
  }

  public Role role() {
    return role;
  }

  public Place place() {
    return place;
  }
}
