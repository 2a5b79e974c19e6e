package org.mapwright.project.diff;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * How one target table differs.
 *
 * @param key the fields by which rows were paired; empty if only whole rows were
 * @param keyGuessed whether no run declared that key, so that it was taken from the data
 * @param changedFields for each field, in how many rows it changed
 */
public record TableDifference(
    String name,
    Presence presence,
    List<String> key,
    boolean keyGuessed,
    long rowsBefore,
    long rowsAfter,
    List<String> fieldsAdded,
    List<String> fieldsRemoved,
    Map<String, Long> changedFields,
    Rows added,
    Rows removed,
    Rows changed) {

  /** Which sides have the table. */
  public enum Presence {
    BOTH,
    NEW,
    GONE
  }

  public boolean differs() {
    return presence != Presence.BOTH
        || !fieldsAdded.isEmpty()
        || !fieldsRemoved.isEmpty()
        || added.count() + removed.count() + changed.count() > 0;
  }

  /** What is to be said of the table as a whole, as phrases. */
  public List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    if (presence != Presence.BOTH) {
      remarks.add(presence == Presence.NEW ? "the table is new" : "the table is gone");
    }
    remarks.add(
        key.isEmpty()
            ? "compared as whole rows, for lack of a key"
            : "by " + String.join(", ", key) + (keyGuessed ? " (guessed)" : ""));
    fieldsAdded.forEach(field -> remarks.add("the field " + field + " is new"));
    fieldsRemoved.forEach(field -> remarks.add("the field " + field + " is gone"));
    changedFields.forEach(
        (field, count) ->
            remarks.add(
                String.format(
                    Locale.ROOT,
                    "%s changed in %,d %s",
                    field,
                    count,
                    count == 1 ? "row" : "rows")));
    return remarks;
  }
}
