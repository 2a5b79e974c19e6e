package org.mapwright.runtime.proof;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Event;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.MapEngine;
import org.mapwright.runtime.engine.Row;
import org.mapwright.runtime.engine.RowScope;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.engine.SourceScope;
import org.mapwright.runtime.engine.Total;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Refusal;

/** Adds delivered rows to a map's control totals, on one thread. */
public final class Measures {
  private final Context context;
  private final List<Counter> counters = new ArrayList<>();

  /** By the number of the structure, once it has had a row. */
  private Counter[][] byStructure = new Counter[0][];

  private Totals totals = new Totals();

  /** Rows that follow each other are mostly of one group, and are summed before it is looked up. */
  private final class Counter {
    final Total total;
    final Total.Measure measure;
    @Nullable List<@Nullable Object> group;
    boolean grouped = true;
    BigDecimal sum = BigDecimal.ZERO;

    Counter(Total total, Total.Measure measure) {
      this.total = total;
      this.measure = measure;
    }

    void count(Item holder) {
      try {
        BigDecimal amount = measure.measuredAmount();
        if (amount != null) {
          if (grouped) {
            turnTo(measure.measuredGroup());
          }
          sum = sum.add(amount);
        }
      } catch (Failure failure) {
        holder.report(failure, total.name(), total.place());
      }
      if (!holder.getEvents().isEmpty()) {
        holder.getEvents().forEach(this::refuseIfRejecting);
      }
    }

    private void turnTo(List<@Nullable Object> next) {
      if (!next.equals(group)) {
        flush();
        group = next;
      }
      grouped = !next.isEmpty();
    }

    private void refuseIfRejecting(Event event) {
      if (event.type().severity().rejects()) {
        throw new Refusal(
            total.place()
                + ": the control total "
                + total.name()
                + " cannot be computed: "
                + event.type().message("en", event.arguments()));
      }
    }

    void flush() {
      if (group != null) {
        totals.add(total.name(), group, sum);
      }
      group = null;
      grouped = true;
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
    int structure = row.structure().number();
    if (structure >= byStructure.length || byStructure[structure] == null) {
      byStructure = Arrays.copyOf(byStructure, Math.max(byStructure.length, structure + 1));
      byStructure[structure] = countersOf(row.structure().name());
    }
    for (Counter counter : byStructure[structure]) {
      ((RowScope) counter.measure).moveToRow(row);
      counter.count(context.detach());
    }
  }

  /** What counts the row that these cells show at the time. */
  Runnable over(Source source, SourceScope.Cells cells, Predicate<Total> wanted) {
    Counter[] own =
        Stream.of(countersOf(source.name()))
            .filter(counter -> wanted.test(counter.total))
            .toArray(Counter[]::new);
    Stream.of(own).forEach(counter -> ((SourceScope) counter.measure).attachTo(cells, null));
    return () -> {
      for (Counter counter : own) {
        Item holder = context.detach();
        ((SourceScope) counter.measure).startRow(holder);
        counter.count(holder);
      }
    };
  }

  private Counter[] countersOf(String source) {
    return counters.stream()
        .filter(counter -> counter.total.source().equals(source))
        .toArray(Counter[]::new);
  }

  /** The sums since the last call. */
  public Totals take() {
    counters.forEach(Counter::flush);
    Totals taken = totals;
    totals = new Totals();
    return taken;
  }
}
