package org.mapwright.runtime.report;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.output.CsvBuffer;
import org.mapwright.runtime.output.EventRecord;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.ValueCodec;
import org.mapwright.runtime.value.Values;

/** Counts the values that lookups of translations did not find, whether or not an event said so. */
public final class Misses {
  /** Frequent values come early, so those that come after so many others are left out. */
  private static final int MOST_VALUES = 100_000;

  private final Map<ByteBuffer, long[]> counts = new LinkedHashMap<>();

  /** Appends what one root has missed, in the form that {@link #add} takes. */
  public static void write(List<Context.Miss> misses, Bytes out) {
    for (Context.Miss miss : misses) {
      if (!miss.item().isOutOfScope()) {
        byte[] values = ValueCodec.encode(miss.cause().values());
        byte[] set = ValueCodec.encode(List.of(miss.cause().name()));
        out.putInt(set.length + values.length).put(set).put(values);
      }
    }
  }

  /** Is called in the order of the roots, so that threads cannot matter. */
  public void add(Bytes misses) {
    for (int at = 0; at < misses.size(); ) {
      int from = at + Integer.BYTES;
      at = from + Bytes.intAt(misses.array(), at);
      long[] count = counts.get(ByteBuffer.wrap(misses.array(), from, at - from));
      if (count != null) {
        count[0]++;
      } else if (counts.size() < MOST_VALUES) {
        counts.put(ByteBuffer.wrap(Arrays.copyOfRange(misses.array(), from, at)), new long[] {1});
      }
    }
  }

  /** The most frequent first. */
  public Bytes csv() {
    CsvBuffer csv = new CsvBuffer(0);
    counts.entrySet().stream()
        .sorted(Comparator.comparingLong(miss -> -miss.getValue()[0]))
        .forEach(miss -> csv.row(List.of(spell(miss.getKey()), miss.getValue()[0])));
    return csv.bytes();
  }

  private static String spell(ByteBuffer miss) {
    List<@Nullable Object> parts =
        ValueCodec.decode(miss.duplicate().order(ByteOrder.LITTLE_ENDIAN));
    return EventRecord.spell(Values.text(parts.get(0)), parts.subList(1, parts.size()));
  }
}
