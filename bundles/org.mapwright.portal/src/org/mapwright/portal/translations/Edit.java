package org.mapwright.portal.translations;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What someone made of one row.
 *
 * @param was the row as they last saw it; null if they added it
 * @param now null if they removed it
 */
public record Edit(@Nullable List<String> was, @Nullable List<String> now) {
  /** What became of an edit. */
  public enum Result {
    SAVED,
    /** A cell does not fit its column. */
    WRONG,
    /**
     * Someone else has changed the same cell, and their value stays until this one is confirmed.
     */
    CONFLICT
  }

  /**
   * The answer to an edit.
   *
   * @param stored the row as the file now has it, if it has it
   * @param marks for each cell, what is wrong with it, or nothing
   */
  public record Outcome(Result result, @Nullable List<String> stored, List<String> marks) {}
}
