package org.mapwright.runtime.proof;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
  private final Page.Book book;
  private final Context context;
  private final Counters counters;
  private final List<Counter> all = new ArrayList<>();

  /** By the number of the structure, once it has had a row. */
  private Counter[][] byStructure = new Counter[0][];

  /** One total. */
  final class Counter {
    final Total total;
    private final Total.Measure measure;
    private final Map<List<@Nullable Object>, Counters.Sum> byGroup = new HashMap<>();
    private Counters.@Nullable Sum only;

    private Counter(Total total, Total.Measure measure) {
      this.total = total;
      this.measure = measure;
    }

    /** Counts the row that its cells show at the time. */
    void countSourceRow() {
      Item holder = context.detach();
      ((SourceScope) measure).startRow(holder);
      count(holder);
    }

    private void count(Item holder) {
      try {
        BigDecimal amount = measure.measuredAmount();
        if (amount != null) {
          counters.add(only == null ? sumOf(measure.measuredGroup()) : only, amount);
        }
      } catch (Failure failure) {
        holder.report(failure, total.name(), total.place());
      }
      if (holder.hasEvents()) {
        holder.getEvents().forEach(this::refuseIfRejecting);
      }
    }

    private Counters.Sum sumOf(List<@Nullable Object> group) {
      Counters.Sum sum = byGroup.get(group);
      if (sum == null) {
        sum = counters.sum(book, total.name(), group);
        byGroup.put(group, sum);
        only = group.isEmpty() ? sum : null;
      }
      return sum;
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
  }

  public Measures(MapEngine map, Page.Book book, Context context, Counters counters) {
    this.book = book;
    this.context = context;
    this.counters = counters;
    map.totals()
        .forEach(total -> all.add(new Counter(total, total.measure().apply(context.rules(map)))));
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

  /** The totals of a source, which read these cells. */
  Counter[] over(Source source, SourceScope.Cells cells) {
    Counter[] own = countersOf(source.name());
    Stream.of(own).forEach(counter -> ((SourceScope) counter.measure).attachTo(cells, null));
    return own;
  }

  private Counter[] countersOf(String source) {
    return all.stream()
        .filter(counter -> counter.total.source().equals(source))
        .toArray(Counter[]::new);
  }
}
