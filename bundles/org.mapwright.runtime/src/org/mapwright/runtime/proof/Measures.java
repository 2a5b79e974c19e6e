package org.mapwright.runtime.proof;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Event;
import org.mapwright.runtime.engine.MapEngine;
import org.mapwright.runtime.engine.Row;
import org.mapwright.runtime.engine.RowScope;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.engine.SourceScope;
import org.mapwright.runtime.engine.Total;
import org.mapwright.runtime.value.Refusal;

/** Adds delivered rows to a map's control totals, on one thread. */
public final class Measures {
  private static final Counter[] NONE = new Counter[0];

  private final Context context;
  private final List<Counter> counters = new ArrayList<>();
  private @Nullable Object lastSource;
  private Counter[] ofLastSource = NONE;
  private final IdentityHashMap<Object, Counter[]> bySource = new IdentityHashMap<>();
  private Totals totals = new Totals();

  /** Rows that follow each other are mostly of one group, and are summed before it is looked up. */
  private final class Counter implements Runnable {
    final Total total;
    final Total.Measure measure;
    @Nullable List<@Nullable Object> group;
    BigDecimal sum = BigDecimal.ZERO;

    Counter(Total total, Total.Measure measure) {
      this.total = total;
      this.measure = measure;
    }

    @Override
    public void run() {
      BigDecimal amount = measure.measuredAmount();
      if (amount != null) {
        List<@Nullable Object> next = measure.measuredGroup();
        if (!Objects.equals(next, group)) {
          flush();
          group = next;
        }
        sum = sum.add(amount);
      }
    }

    void flush() {
      if (group != null) {
        totals.add(total.name(), group, sum);
      }
      group = null;
      sum = BigDecimal.ZERO;
    }
  }

  public Measures(MapEngine map, Context context) {
    this.context = context;
    map.totals()
        .forEach(
            total -> counters.add(new Counter(total, total.measure().apply(context.rules(map)))));
  }

  public void add(Row row) {
    for (Counter counter : countersOf(row.structure(), row.structure().name())) {
      ((RowScope) counter.measure).moveToRow(row);
      count(counter);
    }
  }

  void add(Source source, SourceScope.Cells row) {
    for (Counter counter : countersOf(source, source.name())) {
      SourceScope scope = (SourceScope) counter.measure;
      scope.attachTo(row, null);
      scope.startRow(context.detachedItem());
      count(counter);
    }
  }

  /** The sums since the last call. */
  public Totals take() {
    counters.forEach(Counter::flush);
    Totals taken = totals;
    totals = new Totals();
    return taken;
  }

  private Counter[] countersOf(Object source, String name) {
    if (source != lastSource) {
      lastSource = source;
      ofLastSource =
          bySource.computeIfAbsent(
              source,
              key ->
                  counters.stream()
                      .filter(counter -> counter.total.source().equals(name))
                      .toArray(Counter[]::new));
    }
    return ofLastSource;
  }

  private void count(Counter counter) {
    Total total = counter.total;
    List<Event> events = context.detached(total.name(), total.place(), counter);
    for (int i = 0; i < events.size(); i++) {
      Event event = events.get(i);
      if (event.type().severity().rejects()) {
        throw new Refusal(
            total.place()
                + ": the control total "
                + total.name()
                + " cannot be computed: "
                + event.type().message("en", event.arguments()));
      }
    }
  }
}
