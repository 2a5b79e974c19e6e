package org.mapwright.runtime.proof;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Environment;
import org.mapwright.runtime.engine.Event;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.source.CarriedFault;
import org.mapwright.runtime.source.Fate;
import org.mapwright.runtime.source.SourceRow;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.source.Staging;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Pipeline;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;

/**
 * Reads the staged rows once more, apart from the engines, and adds up rows and amounts by the fate
 * that was marked for each. A row that no object claimed shows as a difference.
 */
public final class Ledger {
  private static final int FATES = Fate.values().length;

  private final Staging staging;
  private final Environment environment;
  private final int threads;
  private final Totals sourceTotals = new Totals();

  /** Sums over some rows of one table. */
  private static final class Page {
    final long[] rows = new long[FATES];
    final BigDecimal[][] amounts;
    final Totals totals = new Totals();
    final List<Event> events = new ArrayList<>();

    Page(int columns) {
      amounts = new BigDecimal[columns][FATES];
      Stream.of(amounts).forEach(byFate -> Arrays.fill(byFate, BigDecimal.ZERO));
    }

    void add(int column, Fate fate, @Nullable BigDecimal amount) {
      if (amount != null) {
        amounts[column][fate.ordinal()] = amounts[column][fate.ordinal()].add(amount);
      }
    }

    void add(Page other) {
      Arrays.setAll(rows, fate -> rows[fate] + other.rows[fate]);
      for (int column = 0; column < amounts.length; column++) {
        for (int fate = 0; fate < FATES; fate++) {
          amounts[column][fate] = amounts[column][fate].add(other.amounts[column][fate]);
        }
      }
    }
  }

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
    staging.readAll(
        rows,
        Staging.LINEAGE,
        0,
        lineage -> {
          Fate fate = fate(rows, lineage.number(0));
          // A row that nothing claims stays open: if its key does not convert, it was not filtered.
          for (int input = 0; input < inputs.size() && fate != Fate.FILTERED; input++) {
            inputs.get(input).mark(lineage.number(input + 1), fate.ordinal());
          }
          for (int i = 0; i < repeats.size() && fate != Fate.FILTERED; i++) {
            repeats.get(i).note(lineage);
          }
        });
    repeats.forEach(repeated -> repeated.report(view, inputs, events));
  }

  /** A row that only views read, and that is in none of their rows, is one that they filtered. */
  private Fate fate(StagedRows rows, int row) {
    Fate marked = rows.fate(row);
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
        () -> {
          return new Reader(rows, amounts)::read;
        },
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

  /** Reads blocks of one table on one thread. */
  private final class Reader {
    private final StagedRows rows;
    private final int[] amounts;
    private final Format[] formats;
    private final SourceRow row = new SourceRow();
    private final Measures measures;
    private final Runnable countTotals;

    /** A control total mostly needs an amount that has just been converted. */
    private final @Nullable BigDecimal[] converted;

    Reader(StagedRows rows, int[] amounts) {
      this.rows = rows;
      this.amounts = amounts;
      formats = rows.source().columns().stream().map(Column::format).toArray(Format[]::new);
      converted = new BigDecimal[formats.length];
      measures = new Measures(rows.map(), new Context(environment));
      countTotals = measures.over(rows.source(), this::cell);
    }

    private @Nullable Object cell(int cell, Format format) {
      return converted[cell] == null ? row.read(cell, format) : converted[cell];
    }

    Page read(int block) {
      Page page = new Page(amounts.length);
      Bytes records = rows.spool().borrow(block, block + 1);
      for (row.over(records); row.advance(); ) {
        enter(page);
      }
      staging.spare().give(records);
      // The rows of a block that was dealt as it was read are in the order of their roots.
      page.events.sort(Comparator.comparingLong(Event::origin));
      page.totals.add(measures.take());
      return page;
    }

    private void enter(Page page) {
      Fate fate = rows.fate(row.number());
      if (fate == Fate.OPEN || !row.isReadable()) {
        fate = unclaimed(page);
      }
      page.rows[fate.ordinal()]++;
      for (int i = 0; i < amounts.length && row.isReadable(); i++) {
        converted[amounts[i]] = amount(row, amounts[i], formats[amounts[i]]);
        page.add(i, fate, converted[amounts[i]]);
      }
      if (fate == Fate.DELIVERED) {
        countTotals.run();
      }
    }

    private Fate unclaimed(Page page) {
      Event unreadable = unreadable(rows, row);
      if (unreadable == null) {
        return fate(rows, row.number());
      }
      page.events.add(unreadable);
      return Fate.UNREADABLE;
    }
  }

  private static @Nullable Event unreadable(StagedRows rows, SourceRow row) {
    if (!row.isReadable()) {
      return Event.of(
          new Failure(Fault.UNREADABLE_ROW, row.text(0), row.text(1)),
          rows.source().name(),
          rows.source().place(),
          rows.origin(row));
    }
    return rows.fate(row.number()) == Fate.OPEN ? rows.unjoinable(row) : null;
  }

  /** An amount that does not convert adds nothing; an object that needs it has an event. */
  private static @Nullable BigDecimal amount(SourceRow row, int cell, Format format) {
    try {
      return (BigDecimal) row.read(cell, format);
    } catch (Failure e) {
      return null;
    }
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
