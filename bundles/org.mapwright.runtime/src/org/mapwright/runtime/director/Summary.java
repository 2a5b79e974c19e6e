package org.mapwright.runtime.director;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.mapwright.runtime.delivery.Destination;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.proof.Reconciliation;
import org.mapwright.runtime.source.Fate;

/** A run's report as tables for people. */
public record Summary(RunReport report) {
  public String text() {
    StringBuilder out = new StringBuilder("Job " + report.job().name() + "\n");
    report
        .parameters()
        .forEach(
            (name, value) ->
                out.append("  ").append(name).append(" = ").append(value).append('\n'));
    table(objects(), 1, out);
    table(sources(), 1, out);
    table(events(), 2, out);
    table(files(), 1, out);
    table(receipts(), 1, out);
    out.append('\n');
    Reconciliation reconciliation = report.reconciliation();
    if (reconciliation.holds()) {
      long rows =
          reconciliation.lines().stream()
              .filter(Reconciliation.Line::countsRows)
              .mapToLong(line -> line.read().longValue())
              .sum();
      long totals =
          reconciliation.totals().stream().map(Reconciliation.Balance::name).distinct().count();
      out.append("Reconciled: all ").append(number(rows)).append(" source rows are accounted for");
      out.append(
              totals == 0
                  ? ""
                  : totals == 1
                      ? ", and the control total agrees"
                      : ", and the " + totals + " control totals agree")
          .append(".\n");
    }
    reconciliation
        .differences()
        .forEach(difference -> out.append("Does not reconcile: ").append(difference).append('\n'));
    report
        .excesses()
        .forEach(excess -> out.append("Too many rejections: ").append(excess).append('\n'));
    return out.toString();
  }

  private List<List<String>> objects() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Objects", "delivered", "rejected", "filtered", "orphaned"));
    report.job().target().roots().forEach(root -> objects(root, "", rows));
    return rows;
  }

  private void objects(ObjectType type, String indent, List<List<String>> rows) {
    Tally.Counts counts = report.tally().objects(type);
    rows.add(
        List.of(
            indent + type.name(),
            number(counts.of(Fate.DELIVERED)),
            number(counts.of(Fate.REJECTED) + counts.of(Fate.UNREADABLE)),
            number(counts.of(Fate.FILTERED)),
            number(counts.of(Fate.ORPHANED))));
    type.children().forEach(child -> objects(child, indent + "  ", rows));
  }

  /** Shown only if views, or rows that cannot be read, make it say more than the objects do. */
  private List<List<String>> sources() {
    List<Reconciliation.Line> tables =
        report.reconciliation().lines().stream().filter(Reconciliation.Line::countsRows).toList();
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        Stream.concat(Stream.of("Source rows"), Reconciliation.FATES.stream().map(Fate::word))
            .toList());
    boolean views =
        report.job().sources().stream()
            .flatMap(map -> map.sources().stream())
            .anyMatch(Source.View.class::isInstance);
    if (views || tables.stream().anyMatch(table -> table.of(Fate.UNREADABLE).signum() > 0)) {
      tables.forEach(
          table ->
              rows.add(
                  Stream.concat(
                          Stream.of(table.table()),
                          Reconciliation.FATES.stream()
                              .map(fate -> number(table.of(fate).longValue())))
                      .toList()));
    }
    return rows;
  }

  private List<List<String>> events() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Events", "severity", "count"));
    report
        .tally()
        .events()
        .forEach(
            (kind, count) -> rows.add(List.of(kind.code(), kind.severity().word(), number(count))));
    return rows;
  }

  private List<List<String>> files() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Files", "rows"));
    if (report.reconciliation().holds()) {
      report
          .job()
          .target()
          .structures()
          .forEach(
              structure ->
                  rows.add(
                      List.of(
                          RunFolder.fileName(structure), number(report.tally().rows(structure)))));
    }
    return rows;
  }

  private List<List<String>> receipts() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Delivered to", "added", "already there", "read back"));
    for (Destination.Receipt receipt : report.receipts()) {
      String readBack = receipt.readBack() ? number(receipt.added() + receipt.present()) : "-";
      rows.add(
          List.of(receipt.place(), number(receipt.added()), number(receipt.present()), readBack));
    }
    return rows;
  }

  private static String number(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  /** The first {@code words} columns are set to the left, the numbers after them to the right. */
  private static void table(List<List<String>> rows, int words, StringBuilder out) {
    if (rows.size() < 2) {
      return;
    }
    int[] widths = new int[rows.get(0).size()];
    Arrays.setAll(
        widths, column -> rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0));
    out.append('\n');
    for (List<String> row : rows) {
      for (int column = 0; column < widths.length; column++) {
        String gap = " ".repeat(widths[column] - row.get(column).length());
        out.append(column == 0 ? "" : "  ")
            .append(column < words ? row.get(column) + gap : gap + row.get(column));
      }
      out.append('\n');
    }
  }
}
