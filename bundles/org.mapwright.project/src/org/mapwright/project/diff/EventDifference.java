package org.mapwright.project.diff;

import java.util.List;

/**
 * The events that are new, and those that are gone. Their rows have the fields of {@code
 * events.csv}. An event that only moved to another line of a map or a file is the same event.
 */
public record EventDifference(List<ByCode> codes, Rows added, Rows gone) {
  static final EventDifference NONE =
      new EventDifference(List.of(), new Rows(0, List.of()), new Rows(0, List.of()));

  /** How many events of one code are new, and how many are gone. */
  public record ByCode(String code, long added, long gone) {}

  public boolean differs() {
    return !codes.isEmpty();
  }

  /** The object of an event, with the way to its child. */
  public static String objectOf(Rows.Row event) {
    String root = (event.value("object") + " " + event.value("key")).strip();
    return event.value("child").isEmpty() ? root : root + " / " + event.value("child");
  }
}
