package org.mapwright.diagram;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A box with a heading and rows.
 *
 * @param counts of a run, if the box is an object that took part in it
 */
public record Box(Item item, List<Item> rows, Form form, @Nullable Counts counts) {
  /** How much of it is shown. */
  public enum Form {
    OPEN,
    COLLAPSED,
    /** Outside the focus, and there only because a link leads to it. */
    CONTEXT
  }

  /** What became of the objects of one type. */
  public record Counts(long delivered, long rejected) {}

  public String id() {
    return item.id();
  }

  public List<Item> shownRows() {
    return form == Form.OPEN ? rows : List.of();
  }
}
