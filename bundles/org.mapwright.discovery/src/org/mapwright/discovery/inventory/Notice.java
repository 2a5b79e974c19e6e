package org.mapwright.discovery.inventory;

/**
 * Something that the user must be told.
 *
 * @param message starts with the place
 * @param isGap whether a table or a row could not be read
 */
public record Notice(String message, boolean isGap) {
  public static Notice gap(String message) {
    return new Notice(message, true);
  }

  public static Notice note(String message) {
    return new Notice(message, false);
  }

  @Override
  public String toString() {
    return (isGap ? "not read: " : "note: ") + message;
  }
}
