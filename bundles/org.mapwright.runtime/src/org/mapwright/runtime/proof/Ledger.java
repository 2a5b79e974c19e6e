package org.mapwright.runtime.proof;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Environment;
import org.mapwright.runtime.engine.Event;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.source.CarriedFault;
import org.mapwright.runtime.source.Fate;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.source.Staging;
import org.mapwright.runtime.store.Pipeline;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;

/**
 * Reads the staged rows once more, apart from the engines, and adds up rows and amounts by the fate
 * that was marked for each. A row that no object claimed shows as a difference.
 */
public final class Ledger {
  private final Staging staging;
  private final Environment environment;
  private final int threads;
  private final Totals sourceTotals = new Totals();

  public Ledger(Staging staging, Environment environment, int threads) {
    this.staging = staging;
    this.environment = environment;
    this.threads = threads;
  }

  /**
   * {@code events} gets, with its table's name, an event for each row that could not be read, or
   * that a join repeats.
   */
  public Reconciliation close(Totals targetTotals, BiConsumer<String, Event> events) {
    List<StagedRows> all = staging.all();
    for (int i = all.size() - 1; i >= 0; i--) {
      if (all.get(i).source() instanceof Source.View view) {
        if (!staging.isExported(view)) {
          CarriedFault.reportStranded(all.get(i), event -> events.accept(view.name(), event));
        }
        passFatesDown(all.get(i), view, events);
      }
    }
    List<Reconciliation.Line> lines = new ArrayList<>();
    all.forEach(rows -> account(rows, lines, events));
    List<Reconciliation.Balance> balances = new ArrayList<>();
    if (!all.isEmpty()) {
      environment.target().totals().forEach(total -> compare(total.name(), targetTotals, balances));
    }
    return new Reconciliation(lines, balances);
  }

  private void passFatesDown(StagedRows rows, Source.View view, BiConsumer<String, Event> events) {
    List<RepeatedRows> repeats =
        environment.joins().stream()
            .filter(join -> join.view().equals(view.name()))
            .map(RepeatedRows::new)
            .toList();
    List<StagedRows> inputs =
        view.inputs().stream().map(name -> staging.of(rows.map(), name)).toList();
    staging.readLineage(
        rows,
        lineage -> {
          Fate fate = fate(rows, rows.fate(lineage.applyAsInt(0)));
          // A row that nothing claims stays open: if its key does not convert, it was not filtered.
          for (int input = 0; input < inputs.size() && fate != Fate.FILTERED; input++) {
            inputs.get(input).mark(lineage.applyAsInt(input + 1), fate.ordinal());
          }
          for (int i = 0; i < repeats.size() && fate != Fate.FILTERED; i++) {
            repeats.get(i).note(lineage);
          }
        });
    repeats.forEach(repeated -> repeated.report(view, inputs, events));
  }

  /** A row that only views read, and that is in none of their rows, is one that they filtered. */
  private Fate fate(StagedRows rows, Fate marked) {
    if (marked != Fate.OPEN) {
      return marked;
    }
    return staging.isExported(rows.source()) ? Fate.UNACCOUNTED : Fate.FILTERED;
  }

  private void account(
      StagedRows rows, List<Reconciliation.Line> lines, BiConsumer<String, Event> events) {
    Source source = rows.source();
    boolean table = source instanceof Source.Table;
    int[] amounts =
        IntStream.range(0, source.columns().size())
            .filter(i -> table && source.columns().get(i).type().kind() == Kind.DECIMAL)
            .toArray();
    Page sum = new Page(amounts.length);
    Pipeline.<Page>run(
        threads,
        rows.spool().blocks(),
        () -> new PageReader(rows, amounts, fate(rows, Fate.OPEN), new Context(environment))::read,
        page -> {
          sum.add(page);
          sourceTotals.add(page.totals);
          page.events.forEach(event -> events.accept(source.name(), event));
        });
    if (table) {
      lines.add(
          line(
              rows,
              "",
              BigDecimal.valueOf(rows.rows()),
              fate -> BigDecimal.valueOf(sum.rows[fate])));
    }
    for (int i = 0; i < amounts.length; i++) {
      BigDecimal[] byFate = sum.amounts[i];
      lines.add(
          line(
              rows,
              source.columns().get(amounts[i]).name(),
              Stream.of(byFate).reduce(BigDecimal.ZERO, BigDecimal::add),
              fate -> byFate[fate]));
    }
  }

  private static Reconciliation.Line line(
      StagedRows rows, String column, BigDecimal read, IntFunction<BigDecimal> sums) {
    Map<Fate, BigDecimal> byFate = new EnumMap<>(Fate.class);
    Reconciliation.FATES.forEach(fate -> byFate.put(fate, sums.apply(fate.ordinal())));
    return new Reconciliation.Line(rows.map().name(), rows.source().name(), column, read, byFate);
  }

  private void compare(String name, Totals targetTotals, List<Reconciliation.Balance> out) {
    Map<String, BigDecimal[]> groups = new TreeMap<>();
    List<Totals> sides = List.of(sourceTotals, targetTotals);
    for (int i = 0; i < sides.size(); i++) {
      int side = i;
      sides
          .get(side)
          .of(name)
          .forEach(
              (group, amount) -> {
                BigDecimal[] sums =
                    groups.computeIfAbsent(
                        Values.key(group.stream().map(Values::normal).toList()),
                        key -> new BigDecimal[] {BigDecimal.ZERO, BigDecimal.ZERO});
                sums[side] = sums[side].add(amount);
              });
    }
    if (groups.isEmpty()) {
      out.add(new Reconciliation.Balance(name, "", BigDecimal.ZERO, BigDecimal.ZERO));
    }
    groups.forEach(
        (group, sums) -> out.add(new Reconciliation.Balance(name, group, sums[0], sums[1])));
  }
}
