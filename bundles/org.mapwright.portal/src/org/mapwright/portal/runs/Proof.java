package org.mapwright.portal.runs;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.mapwright.portal.access.Person;
import org.mapwright.runtime.value.Refusal;

/**
 * A run's reconciliation and control totals.
 *
 * @param totals the groups that differ first, and no more than a page can show
 */
public record Proof(List<Line> lines, List<Total> totals, long moreTotals) {
  private static final int MOST_TOTALS = 25;
  private static final List<String> FIGURES =
      List.of("read", "delivered", "rejected", "filtered", "orphaned", "unreadable");

  /** {@code figures} are what was read, and then each fate. */
  public record Line(
      String table, String measure, List<BigDecimal> figures, BigDecimal difference) {
    public boolean holds() {
      return difference.signum() == 0;
    }
  }

  /** One group of a control total. */
  public record Total(
      String name, String group, BigDecimal source, BigDecimal target, BigDecimal difference) {
    public boolean holds() {
      return difference.signum() == 0;
    }
  }

  /** A group may be a single customer, so those who may not see data get each total's sum. */
  public static Proof of(Run run, Person reader) {
    Path folder = run.archived().output();
    List<Total> totals = read(folder.resolve("totals.csv"), Proof::total);
    if (!reader.seesData()) {
      Map<String, Total> sums = new LinkedHashMap<>();
      totals.forEach(
          it ->
              sums.merge(
                  it.name,
                  new Total(it.name, "", it.source, it.target, it.difference.abs()),
                  Proof::sum));
      totals = List.copyOf(sums.values());
    }
    return new Proof(
        read(folder.resolve("reconciliation.csv"), Proof::line),
        totals.stream().sorted(Comparator.comparing(Total::holds)).limit(MOST_TOTALS).toList(),
        Math.max(0, totals.size() - MOST_TOTALS));
  }

  private static Total sum(Total a, Total b) {
    return new Total(
        a.name, "", a.source.add(b.source), a.target.add(b.target), a.difference.add(b.difference));
  }

  private static Line line(NamedCsvRecord row) {
    return new Line(
        row.getField("table"),
        row.getField("measure"),
        FIGURES.stream().map(figure -> number(row, figure)).toList(),
        number(row, "difference"));
  }

  private static Total total(NamedCsvRecord row) {
    return new Total(
        row.getField("total"),
        row.getField("group"),
        number(row, "source"),
        number(row, "target"),
        number(row, "difference"));
  }

  private static BigDecimal number(NamedCsvRecord row, String column) {
    return new BigDecimal(row.getField(column));
  }

  private static <T> List<T> read(Path file, Function<NamedCsvRecord, T> mapping) {
    if (!Files.exists(file)) {
      return List.of();
    }
    try (Stream<NamedCsvRecord> rows = CsvReader.builder().ofNamedCsvRecord(file).stream()) {
      return rows.map(mapping).toList();
    } catch (IOException e) {
      throw Refusal.of("cannot read " + file, e);
    }
  }

  public boolean holds() {
    return lines.stream().allMatch(Line::holds) && totals.stream().allMatch(Total::holds);
  }
}
