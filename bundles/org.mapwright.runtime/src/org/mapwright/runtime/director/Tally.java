package org.mapwright.runtime.director;

import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.EventType;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.engine.Severity;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.source.Fate;

/** Counts of objects, events and rows. */
public final class Tally {
  private final IdentityHashMap<ObjectType, Counts> objects = new IdentityHashMap<>();
  private final Map<Kind, Long> events =
      new TreeMap<>(Comparator.comparing(Kind::code).thenComparing(Kind::severity));
  private final long[] rows;
  private @Nullable ObjectType lastType;
  private Counts lastCounts = new Counts();

  /** Events that are counted together. */
  public record Kind(String code, Severity severity, String impact) {}

  /** What became of the objects of one type. */
  public static final class Counts {
    private final long[] byFate = new long[Fate.values().length];
    private long faulty;

    public long of(Fate fate) {
      return byFate[fate.ordinal()];
    }

    /** Those that were rejected for a fault of their own, and not along with their root. */
    public long faulty() {
      return faulty;
    }

    public long inScope() {
      return Arrays.stream(byFate).sum() - of(Fate.FILTERED);
    }

    void add(Fate fate, boolean ownFault) {
      byFate[fate.ordinal()]++;
      faulty += ownFault ? 1 : 0;
    }
  }

  Tally(int structures) {
    rows = new long[structures];
  }

  public Counts objects(ObjectType type) {
    if (type != lastType) {
      lastType = type;
      lastCounts = objects.computeIfAbsent(type, key -> new Counts());
    }
    return lastCounts;
  }

  /** In the order of their codes. */
  public Map<Kind, Long> events() {
    return events;
  }

  public long rows(Structure structure) {
    return rows[structure.number()];
  }

  void add(EventType type) {
    events.merge(new Kind(type.code(), type.severity(), type.impact()), 1L, Long::sum);
  }

  void add(Structure structure) {
    rows[structure.number()]++;
  }

  void add(Tally other) {
    other.objects.forEach(
        (type, counts) -> {
          Counts own = objects(type);
          Arrays.setAll(own.byFate, fate -> own.byFate[fate] + counts.byFate[fate]);
          own.faulty += counts.faulty;
        });
    other.events.forEach((kind, count) -> events.merge(kind, count, Long::sum));
    Arrays.setAll(rows, structure -> rows[structure] + other.rows[structure]);
  }
}
