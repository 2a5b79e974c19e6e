package org.mapwright.runtime.source;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.engine.Event;
import org.mapwright.runtime.engine.EventType;
import org.mapwright.runtime.engine.Hazard;
import org.mapwright.runtime.engine.Origin;
import org.mapwright.runtime.engine.Severity;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.ValueCodec;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Values;

/**
 * A cell that did not convert, or a value that could not be computed, travels through views as text
 * in their {@code $fault} column, so that the object which is made of it is rejected.
 */
public final class CarriedFault {
  private static final String COMPUTED = "hazard ";

  private CarriedFault() {}

  /** The start of the fault for one of a map's hazards. SQL adds the origin of the row. */
  public static String mark(int hazard) {
    return COMPUTED + hazard + " at ";
  }

  private static Event computed(StagedRows view, String text) {
    String[] words = text.split(" ", -1);
    Hazard hazard = view.map().hazards().get(Integer.parseInt(words[1]));
    return new Event(
        EventType.of(hazard.fault(), Severity.REJECTS_ROOT),
        hazard.place(),
        view.origin(Long.parseLong(words[3])),
        new ArrayList<>(hazard.arguments()));
  }

  /**
   * Marks and reports the rows of a view that could not be computed, and that nothing has claimed.
   * Their null may be why they joined nothing, so they must not pass for filtered.
   */
  public static void reportStranded(StagedRows view, Consumer<Event> events) {
    if (view.map().hazards().isEmpty()) {
      return;
    }
    Bytes buffer = new Bytes(0);
    for (int block = 0; block < view.spool().blocks(); block++) {
      SourceRow row = new SourceRow().over(view.spool().read(block, buffer));
      while (row.advance()) {
        String text =
            view.fate(row.number()) == Fate.OPEN
                ? row.text(view.source().columns().size() + 1)
                : null;
        if (text != null && text.startsWith(COMPUTED)) {
          view.mark(row.number(), Fate.UNREADABLE.ordinal());
          events.accept(computed(view, text));
        }
      }
    }
  }

  static String encode(StagedRows table, SourceRow row, int cell, Failure failure) {
    return pack(
        List.of(table.origin(row), (long) cell, failure.fault().name()),
        failure.arguments(table.source().name() + "." + table.source().columns().get(cell).name()));
  }

  static String pack(List<Object> head, List<@Nullable Object> arguments) {
    List<@Nullable Object> parts = new ArrayList<>(head);
    parts.addAll(arguments);
    return Base64.getEncoder().encodeToString(ValueCodec.encode(parts));
  }

  static List<@Nullable Object> unpack(String text) {
    return ValueCodec.decode(
        ByteBuffer.wrap(Base64.getDecoder().decode(text)).order(ByteOrder.LITTLE_ENDIAN));
  }

  /** What the remains of an unreadable row carry. */
  static Failure incomplete(StagedRows table) {
    return new Failure(Fault.INCOMPLETE, table.source().name());
  }

  /** The event for the remains of a row, or for a view's row if one behind it had a fault. */
  static @Nullable Event of(StagedRows rows, SourceRow row, List<StagedRows> all) {
    if (!row.isReadable()) {
      return Event.of(incomplete(rows), "", rows.source().place(), rows.origin(row));
    }
    String text =
        rows.source() instanceof Source.View ? row.text(rows.source().columns().size() + 1) : null;
    if (text == null) {
      return null;
    }
    if (text.startsWith(COMPUTED)) {
      return computed(rows, text);
    }
    List<@Nullable Object> parts = unpack(text);
    long origin = (Long) requireNonNull(parts.get(0));
    Column column =
        all.get(Origin.table(origin))
            .source()
            .columns()
            .get(((Long) requireNonNull(parts.get(1))).intValue());
    EventType type = EventType.of(Fault.valueOf(Values.text(parts.get(2))), Severity.REJECTS_ROOT);
    return new Event(type, column.place(), origin, parts.subList(3, parts.size()));
  }
}
