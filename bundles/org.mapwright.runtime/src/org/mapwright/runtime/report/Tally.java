package org.mapwright.runtime.report;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.EventType;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.engine.Severity;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.source.Fate;
import org.mapwright.runtime.value.Values;

/** Counts of objects, events and rows. */
public final class Tally {
  private final IdentityHashMap<ObjectType, Counts> objects = new IdentityHashMap<>();
  private final Map<Kind, Long> events =
      new TreeMap<>(Comparator.comparing(Kind::code).thenComparing(Kind::severity));
  private final long[] rows;
  private long spared;

  /** Events that are counted together. */
  public record Kind(String code, Severity severity, String impact) {
    /** {@code rest} is the number of the severity, and the impact. */
    public static Kind of(String code, List<@Nullable Object> rest) {
      return new Kind(code, Severity.values()[number(rest.get(0))], Values.text(rest.get(1)));
    }
  }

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

    public void add(Fate fate, long count) {
      byFate[fate.ordinal()] += count;
    }

    public void addFaulty(long count) {
      faulty += count;
    }
  }

  public Tally(int structures) {
    rows = new long[structures];
  }

  public Counts objects(ObjectType type) {
    return objects.computeIfAbsent(type, key -> new Counts());
  }

  /** In the order of their codes. */
  public Map<Kind, Long> events() {
    return events;
  }

  public long rows(Structure structure) {
    return rows[structure.number()];
  }

  /** The roots that a rerun did not have to map. It is in no file, which must not tell. */
  public long spared() {
    return spared;
  }

  public void addSpared() {
    spared++;
  }

  /** Tells each count that is not zero, by a name that {@link #add(List, List, long)} takes. */
  public void forEach(List<ObjectType> types, ObjLongConsumer<List<@Nullable Object>> action) {
    objects.forEach(
        (type, counts) -> {
          for (int fate = 0; fate < counts.byFate.length; fate++) {
            tell(action, counts.byFate[fate], "objects", types.indexOf(type), fate);
          }
          tell(action, counts.faulty, "faulty", types.indexOf(type), 0);
        });
    for (int structure = 0; structure < rows.length; structure++) {
      tell(action, rows[structure], "rows", structure, 0);
    }
    events.forEach(
        (kind, count) ->
            action.accept(
                Arrays.asList("events", (long) kind.severity.ordinal(), kind.impact, kind.code),
                count));
  }

  private static void tell(
      ObjLongConsumer<List<@Nullable Object>> action,
      long count,
      String what,
      long first,
      long second) {
    if (count != 0) {
      action.accept(Arrays.asList(what, first, second), count);
    }
  }

  public void add(List<ObjectType> types, List<@Nullable Object> name, long count) {
    int first = number(name.get(1));
    switch (Values.text(name.get(0))) {
      case "objects" -> objects(types.get(first)).byFate[number(name.get(2))] += count;
      case "faulty" -> objects(types.get(first)).faulty += count;
      case "rows" -> rows[first] += count;
      default -> add(Kind.of(Values.text(name.get(3)), name.subList(1, 3)), count);
    }
  }

  private static int number(@Nullable Object value) {
    return ((Long) requireNonNull(value)).intValue();
  }

  public void add(EventType type) {
    add(new Kind(type.code(), type.severity(), type.impact()), 1);
  }

  public void add(Kind kind, long count) {
    events.merge(kind, count, Long::sum);
  }

  public void add(Structure structure, long count) {
    rows[structure.number()] += count;
  }

  public void add(Tally other) {
    other.objects.forEach(
        (type, counts) -> {
          Counts own = objects(type);
          Arrays.setAll(own.byFate, fate -> own.byFate[fate] + counts.byFate[fate]);
          own.faulty += counts.faulty;
        });
    spared += other.spared;
    other.events.forEach((kind, count) -> events.merge(kind, count, Long::sum));
    Arrays.setAll(rows, structure -> rows[structure] + other.rows[structure]);
  }
}
