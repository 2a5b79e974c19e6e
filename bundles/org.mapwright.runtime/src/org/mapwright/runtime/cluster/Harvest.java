package org.mapwright.runtime.cluster;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.director.Outcome;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.engine.TargetEngine;
import org.mapwright.runtime.proof.Page;
import org.mapwright.runtime.proof.Reconciliation;
import org.mapwright.runtime.proof.Totals;
import org.mapwright.runtime.report.Annex;
import org.mapwright.runtime.report.Misses;
import org.mapwright.runtime.report.Sink;
import org.mapwright.runtime.report.Tally;
import org.mapwright.runtime.source.Fate;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.PartFile;
import org.mapwright.runtime.store.ValueCodec;
import org.mapwright.runtime.value.Values;

/**
 * Adds up what the tasks of a cluster have written, and passes their rows and events on as it reads
 * them.
 */
final class Harvest {
  /** The kinds from 0 up are the rows of each structure. */
  static final int EVENTS = -1;

  private static final int COUNT = -2;
  private static final int TARGET_TOTAL = -3;
  private static final int SOURCE_TOTAL = -4;
  private static final int LINE = -5;
  private static final int WITHHELD = -6;
  private static final int MISSES = -7;

  /** A line's map, table and column. */
  private static final int TITLE = 3;

  final Tally tally;
  final Totals targetTotals = new Totals();
  final Totals sourceTotals = new Totals();
  private final List<ObjectType> types;
  private final Sink sink;
  private final Misses misses = new Misses();
  private final Map<List<@Nullable Object>, BigDecimal[]> lines = new LinkedHashMap<>();

  Harvest(TargetEngine target, Sink sink) {
    this.tally = new Tally(target.structures().size());
    this.types = types(target);
    this.sink = sink;
  }

  private static List<ObjectType> types(TargetEngine target) {
    return target.roots().stream().flatMap(ObjectType::hierarchy).toList();
  }

  static void write(Outcome outcome, TargetEngine target, PartFile part) {
    for (int structure = 0; structure < outcome.rows.length; structure++) {
      Bytes rows = outcome.rows[structure];
      if (rows != null) {
        part.add(structure, rows);
      }
    }
    part.add(EVENTS, outcome.events.bytes());
    part.add(WITHHELD, outcome.withheld.bytes());
    part.add(MISSES, outcome.misses);
    write(outcome.tally, target, part);
    write(outcome.sums.of(Page.Book.TARGET), false, part);
  }

  static void write(Tally counts, TargetEngine target, PartFile part) {
    counts.forEach(types(target), (name, count) -> write(COUNT, List.of(count), name, part));
  }

  static void write(Totals totals, boolean ofSource, PartFile part) {
    totals.forEach(
        (total, group, amount) ->
            write(ofSource ? SOURCE_TOTAL : TARGET_TOTAL, List.of(total, amount), group, part));
  }

  static void write(Reconciliation.Line line, PartFile part) {
    write(
        LINE,
        List.of(line.map(), line.table(), line.column(), line.read()),
        Reconciliation.FATES.stream().map(line.byFate()::get).toList(),
        part);
  }

  private static void write(int kind, List<?> first, List<?> rest, PartFile part) {
    part.add(kind, new Bytes(0).put(ValueCodec.encode(first)).put(ValueCodec.encode(rest)));
  }

  /** Takes all parts of a run, in their order. */
  void gather(List<Round.Parts> parts, Assignment assignment) {
    parts.forEach(each -> each.read(assignment, this::take));
    sink.annex(Annex.MISSED, misses.csv());
  }

  private void take(Bytes piece, int kind) {
    if (kind >= 0) {
      sink.rows(kind, piece);
    } else if (kind == EVENTS) {
      sink.events(piece);
    } else if (kind == WITHHELD) {
      sink.annex(Annex.WITHHELD, piece);
    } else if (kind == MISSES) {
      misses.add(piece);
    } else {
      add(kind, ValueCodec.decode(piece.buffer()));
    }
  }

  private void add(int kind, List<@Nullable Object> values) {
    if (kind == COUNT) {
      tally.add(types, values.subList(1, values.size()), (Long) requireNonNull(values.get(0)));
    } else if (kind == LINE) {
      BigDecimal[] sums =
          lines.computeIfAbsent(
              values.subList(0, TITLE),
              title ->
                  Collections.nCopies(values.size() - TITLE, BigDecimal.ZERO)
                      .toArray(BigDecimal[]::new));
      Arrays.setAll(sums, i -> sums[i].add((BigDecimal) requireNonNull(values.get(TITLE + i))));
    } else {
      (kind == SOURCE_TOTAL ? sourceTotals : targetTotals)
          .add(
              Values.text(values.get(0)),
              values.subList(2, values.size()),
              (BigDecimal) requireNonNull(values.get(1)));
    }
  }

  List<Reconciliation.Line> lines() {
    List<Reconciliation.Line> all = new ArrayList<>();
    lines.forEach(
        (title, sums) -> {
          Map<Fate, BigDecimal> byFate = new EnumMap<>(Fate.class);
          Reconciliation.FATES.forEach(
              fate -> byFate.put(fate, sums[1 + Reconciliation.FATES.indexOf(fate)]));
          all.add(
              new Reconciliation.Line(
                  Values.text(title.get(0)),
                  Values.text(title.get(1)),
                  Values.text(title.get(2)),
                  sums[0],
                  byFate));
        });
    return all;
  }
}
