package org.mapwright.runtime.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Failure;

/**
 * An event that has fired.
 *
 * @param origin the source row, as {@link Origin} packs it
 */
public record Event(
    EventType type,
    Place place,
    long origin,
    List<@Nullable Object> arguments,
    @Nullable Cause cause) {
  public Event(EventType type, Place place, long origin, List<@Nullable Object> arguments) {
    this(type, place, origin, arguments, null);
  }

  /** The system event for a value that could not be computed. It rejects the root. */
  public static Event of(Failure failure, String field, Place place, long origin) {
    return new Event(
        EventType.of(failure.fault(), Severity.REJECTS_ROOT),
        place,
        origin,
        failure.arguments(field));
  }
}
