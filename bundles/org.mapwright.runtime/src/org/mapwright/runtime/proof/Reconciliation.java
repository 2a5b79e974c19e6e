package org.mapwright.runtime.proof;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.output.EventRecord;
import org.mapwright.runtime.output.OutputFile;
import org.mapwright.runtime.source.Fate;
import org.mapwright.runtime.value.Values;

/** Where every source row and amount went, and how the control totals compare. */
public record Reconciliation(List<Line> lines, List<Balance> totals) {
  /** The fates that must add up to what was read. */
  public static final List<Fate> FATES =
      List.of(Fate.DELIVERED, Fate.REJECTED, Fate.FILTERED, Fate.ORPHANED, Fate.UNREADABLE);

  private static final int MOST_SHOWN = 20;

  /**
   * The rows of a table, or the sum of one of its amounts.
   *
   * @param column empty for the rows
   */
  public record Line(
      String map, String table, String column, BigDecimal read, Map<Fate, BigDecimal> byFate) {
    public boolean countsRows() {
      return column.isEmpty();
    }

    public BigDecimal of(Fate fate) {
      return byFate
          .getOrDefault(fate, BigDecimal.ZERO)
          .setScale(read.scale(), RoundingMode.UNNECESSARY);
    }

    BigDecimal difference() {
      return FATES.stream().map(this::of).reduce(read, BigDecimal::subtract);
    }

    String measure() {
      return countsRows() ? "rows" : "sum(" + column + ")";
    }
  }

  /** One group of a control total. */
  public record Balance(String name, String group, BigDecimal source, BigDecimal target) {
    BigDecimal difference() {
      return target.subtract(source);
    }
  }

  public boolean holds() {
    return differences().isEmpty();
  }

  public List<String> differences() {
    Stream<String> rows =
        lines.stream()
            .filter(line -> line.difference().signum() != 0)
            .map(
                line ->
                    line.table()
                        + ": "
                        + Values.text(line.difference())
                        + " of "
                        + line.measure()
                        + " "
                        + Values.text(line.read)
                        + " not accounted for");
    List<String> all =
        Stream.concat(
                rows,
                totals.stream()
                    .filter(total -> total.difference().signum() != 0)
                    .map(
                        total ->
                            "control total "
                                + total.name
                                + (total.group.isEmpty() ? "" : " for " + total.group)
                                + ": source "
                                + Values.text(total.source)
                                + ", target "
                                + Values.text(total.target)
                                + ", difference "
                                + Values.text(total.difference())))
            .toList();
    return all.size() <= MOST_SHOWN
        ? all
        : Stream.concat(
                all.stream().limit(MOST_SHOWN),
                Stream.of("and " + (all.size() - MOST_SHOWN) + " more"))
            .toList();
  }

  public void writeFates(Path file) {
    List<String> header = new ArrayList<>(List.of("map", "table", "measure", "read"));
    FATES.forEach(fate -> header.add(fate.word()));
    header.add("difference");
    OutputFile.writeCsv(
        file,
        header,
        lines.stream()
            .map(
                line -> {
                  List<Object> cells =
                      new ArrayList<>(List.of(line.map, line.table, line.measure(), line.read));
                  FATES.forEach(fate -> cells.add(line.of(fate)));
                  cells.add(line.difference());
                  return cells;
                }));
  }

  public void writeTotals(Path file) {
    OutputFile.writeCsv(
        file,
        List.of("total", "group", "source", "target", "difference"),
        totals.stream()
            .map(
                total ->
                    Arrays.<@Nullable Object>asList(
                        total.name,
                        EventRecord.inert(total.group),
                        total.source,
                        total.target,
                        total.difference())));
  }
}
