package org.mapwright.runtime.engine;

/**
 * A part of a fixed-width record that occurs as often as one of its fields says. Positions are
 * those of a record that has all occurrences.
 *
 * @param at the start of the first occurrence
 * @param width of one occurrence
 */
public record Repetition(int most, int at, int width, String counterName, Position counter) {
  /** Where the occurrence after so many starts. */
  public int after(int count) {
    return at + count * width;
  }
}
