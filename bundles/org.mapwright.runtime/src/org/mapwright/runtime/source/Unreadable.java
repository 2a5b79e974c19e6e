package org.mapwright.runtime.source;

import java.util.List;
import java.util.stream.Stream;
import org.mapwright.runtime.engine.Event;
import org.mapwright.runtime.engine.Place;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;

/** The events of a row that is staged as unreadable: one for the row, or one for each bad value. */
public final class Unreadable {
  /** Leads each failed value in a cause. No cause in words starts with it. */
  private static final String MARK = "\0";

  private Unreadable() {}

  /** A cause, or a part of one, for a field whose value fails its descriptor. */
  static String cause(String field, Failure failure) {
    return MARK + CarriedFault.pack(List.of(failure.fault().name()), failure.arguments(field));
  }

  public static List<Event> events(StagedRows rows, SourceRow row) {
    String table = rows.source().name();
    Place place = rows.source().place();
    String cause = String.valueOf(row.text(0));
    if (!cause.startsWith(MARK)) {
      Failure failure = new Failure(Fault.UNREADABLE_ROW, cause, row.text(1));
      return List.of(Event.of(failure, table, place, rows.origin(row)));
    }
    return Stream.of(cause.substring(1).split(MARK, -1))
        .map(CarriedFault::unpack)
        .map(
            parts ->
                Event.of(
                    new Failure(
                        Fault.valueOf(String.valueOf(parts.get(0))),
                        parts.subList(2, parts.size()).toArray()),
                    table + ": " + parts.get(1),
                    place,
                    rows.origin(row)))
        .toList();
  }
}
