package org.mapwright.runtime.proof;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Event;
import org.mapwright.runtime.engine.MapEngine;
import org.mapwright.runtime.engine.Row;
import org.mapwright.runtime.engine.RowScope;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.engine.SourceScope;
import org.mapwright.runtime.engine.Total;
import org.mapwright.runtime.source.SourceRow;
import org.mapwright.runtime.value.Refusal;

/** Adds delivered rows to a map's control totals, on one thread. */
public final class Measures {
  private final Context context;
  private final Map<String, List<Counter>> bySource = new HashMap<>();

  private record Counter(Total total, Total.Measure measure) {}

  public Measures(MapEngine map, Context context) {
    this.context = context;
    for (Total total : map.totals()) {
      bySource
          .computeIfAbsent(total.source(), name -> new ArrayList<>())
          .add(new Counter(total, total.measure().apply(context.rules(map))));
    }
  }

  boolean concern(Source source) {
    return bySource.containsKey(source.name());
  }

  public void add(Row row, Totals totals) {
    List<Counter> counters = bySource.getOrDefault(row.structure().name(), List.of());
    for (int i = 0; i < counters.size(); i++) {
      ((RowScope) counters.get(i).measure).moveToRow(row);
      add(counters.get(i), totals);
    }
  }

  void add(Source source, SourceRow row, Totals totals) {
    List<Counter> counters = bySource.getOrDefault(source.name(), List.of());
    for (int i = 0; i < counters.size(); i++) {
      SourceScope scope = (SourceScope) counters.get(i).measure;
      scope.attachTo(row, null);
      scope.startRow(null);
      add(counters.get(i), totals);
    }
  }

  private void add(Counter counter, Totals totals) {
    Total total = counter.total;
    List<Event> events =
        context.detached(
            total.name(),
            total.place(),
            () -> {
              BigDecimal amount = counter.measure.measuredAmount();
              if (amount != null) {
                totals.add(total.name(), counter.measure.measuredGroup(), amount);
              }
            });
    for (Event event : events) {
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
