package org.mapwright.runtime.proof;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Environment;
import org.mapwright.runtime.engine.Event;
import org.mapwright.runtime.engine.JobTable;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.source.Amounts;
import org.mapwright.runtime.source.CarriedFault;
import org.mapwright.runtime.source.Fate;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.source.Staging;
import org.mapwright.runtime.store.Pipeline;
import org.mapwright.runtime.value.Values;

/**
 * Adds up rows and amounts by fate, and compares them with what was read, so that a row that no
 * object claimed shows as a difference. A row that makes just one object has been entered with it.
 * Any other may get several fates, so those are marked, and the staged rows are read once more.
 */
public final class Ledger {
  private final Staging staging;
  private final Environment environment;
  private final int threads;
  private final Page sums = new Page();

  public Ledger(Staging staging, Environment environment, int threads) {
    this.staging = staging;
    this.environment = environment;
    this.threads = threads;
  }

  /**
   * {@code events} gets, with its table's name, an event for each row that could not be read, or
   * that a join repeats.
   */
  public Reconciliation close(Page entered, BiConsumer<String, Event> events) {
    sums.add(entered);
    List<StagedRows> all = staging.all();
    for (int i = all.size() - 1; i >= 0; i--) {
      if (all.get(i).source() instanceof Source.View view) {
        reportStranded(all.get(i), events);
        passFatesDown(all.get(i), view, events);
      }
    }
    List<Reconciliation.Line> lines = new ArrayList<>();
    all.forEach(rows -> lines.addAll(account(rows, events)));
    return reconcile(lines, sums.of(Page.Book.TARGET));
  }

  /** Reports the rows of a view that could not be computed, unless an export does. */
  public void reportStranded(StagedRows view, BiConsumer<String, Event> events) {
    if (!staging.isExported(view.source())) {
      CarriedFault.reportStranded(view, event -> events.accept(view.source().name(), event));
    }
  }

  /** The control totals of the rows that have been accounted for. */
  public Totals sourceTotals() {
    return sums.of(Page.Book.SOURCE);
  }

  /** The joins of a view that should repeat no row. */
  public List<JobTable.Join> joinsOf(Source.View view) {
    return environment.joins().stream().filter(join -> join.view().equals(view.name())).toList();
  }

  public List<StagedRows> inputsOf(Source.View view) {
    return staging.inputsOf(view);
  }

  /** Compares the control totals, once all rows have been accounted for. */
  public Reconciliation reconcile(List<Reconciliation.Line> lines, Totals targetTotals) {
    List<Reconciliation.Balance> balances = new ArrayList<>();
    if (!staging.all().isEmpty()) {
      environment.target().totals().forEach(total -> compare(total.name(), targetTotals, balances));
    }
    return new Reconciliation(lines, balances);
  }

  private void passFatesDown(StagedRows rows, Source.View view, BiConsumer<String, Event> events) {
    List<RepeatedRows> repeats = joinsOf(view).stream().map(RepeatedRows::new).toList();
    List<StagedRows> inputs = inputsOf(view);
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
  public Fate fate(StagedRows rows, Fate marked) {
    if (marked != Fate.OPEN) {
      return marked;
    }
    return staging.isExported(rows.source()) ? Fate.UNACCOUNTED : Fate.FILTERED;
  }

  /** Adds up rows whose fates are all marked. */
  public List<Reconciliation.Line> account(StagedRows rows, BiConsumer<String, Event> events) {
    Source source = rows.source();
    boolean table = source instanceof Source.Table;
    if (table ? !rows.makesOneObjectEach() : isWorthReading(rows)) {
      Pipeline.<PageReader.Reading>run(
          threads,
          rows.spool().blocks(),
          () -> new PageReader(rows, fate(rows, Fate.OPEN), new Context(environment))::read,
          reading -> {
            sums.add(reading.page());
            reading.events().forEach(event -> events.accept(source.name(), event));
          });
    }
    List<Reconciliation.Line> lines = new ArrayList<>();
    if (table) {
      lines.add(line(rows, TableAccount.ROWS, "", BigDecimal.valueOf(rows.rows())));
    }
    int[] columns = Amounts.columnsOf(source);
    for (int i = 0; i < columns.length; i++) {
      int column = columns[i];
      BigDecimal read =
          rows.makesOneObjectEach()
              ? requireNonNull(rows.amounts()).get(i)
              : Stream.of(Fate.values())
                  .map(fate -> TableAccount.sum(sums, rows, column, fate))
                  .reduce(BigDecimal.ZERO, BigDecimal::add);
      lines.add(line(rows, column, source.columns().get(column).name(), read));
    }

    return lines;
  }

  /** A view has no line of its own. It may have control totals, and keys that do not convert. */
  private static boolean isWorthReading(StagedRows view) {
    return view.joined().length > 0
        || view.map().totals().stream()
            .anyMatch(total -> total.source().equals(view.source().name()));
  }

  private Reconciliation.Line line(StagedRows rows, int column, String name, BigDecimal read) {
    Map<Fate, BigDecimal> byFate = new EnumMap<>(Fate.class);
    Reconciliation.FATES.forEach(
        fate -> byFate.put(fate, TableAccount.sum(sums, rows, column, fate)));
    return new Reconciliation.Line(rows.map().name(), rows.source().name(), name, read, byFate);
  }

  private void compare(String name, Totals targetTotals, List<Reconciliation.Balance> out) {
    Map<String, BigDecimal[]> groups = new TreeMap<>();
    List<Totals> sides = List.of(sourceTotals(), targetTotals);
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
