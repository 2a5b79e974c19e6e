package org.mapwright.runtime.engine;

import org.jspecify.annotations.Nullable;

/**
 * Where a column is in a record, if its name in a header does not tell.
 *
 * @param at its first character or byte, or its cell, from 1; 0 if it is found by name
 * @param width in characters or bytes; 0 for a cell
 * @param scale the decimal places that a zoned, packed or binary number implies
 * @param owner the marker of an earlier record, if that holds the field
 * @param path from the row's element, in XML or JSON; elsewhere its text in the header
 */
public record Position(
    int at, int width, Storage storage, int scale, @Nullable String owner, @Nullable String path) {
  public static final Position BY_NAME = cell(0);

  /** How a fixed-width field holds its value. */
  public enum Storage {
    TEXT,
    ZONED,
    PACKED,
    BINARY,
    UNSIGNED,
    FLOATING;

    /** Whether it may hold any byte. */
    public boolean isRaw() {
      return this != TEXT && this != ZONED;
    }
  }

  public static Position cell(int at) {
    return new Position(at, 0, Storage.TEXT, 0, null, null);
  }

  public static Position of(String path) {
    return new Position(0, 0, Storage.TEXT, 0, null, path);
  }

  public Position movedTo(int start) {
    return new Position(start, width, storage, scale, owner, path);
  }

  /** The last character, byte or cell. */
  public int end() {
    return at + Math.max(1, width) - 1;
  }
}
