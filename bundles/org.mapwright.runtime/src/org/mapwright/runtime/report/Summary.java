package org.mapwright.runtime.report;

import java.util.function.Predicate;
import java.util.stream.Stream;
import org.mapwright.runtime.delivery.Destination;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.proof.Reconciliation;
import org.mapwright.runtime.source.Fate;
import org.mapwright.runtime.wording.Figures;
import org.mapwright.runtime.wording.TextTable;

/** A run's report as tables for people. */
public record Summary(RunReport report) {
  public String text() {
    StringBuilder out = new StringBuilder(head()).append(objects(name -> true));
    out.append(sourcesSayMore() ? sources(name -> true) : "");
    out.append(events()).append(files()).append(receipts());
    out.append('\n');
    Reconciliation reconciliation = report.reconciliation();
    // A header alone is a table with no rows, and also what an extract that failed looks like.
    reconciliation.lines().stream()
        .filter(line -> line.countsRows() && line.read().signum() == 0)
        .forEach(line -> out.append("Note: ").append(line.table()).append(" has no rows.\n"));
    if (reconciliation.holds()) {
      long rows =
          reconciliation.lines().stream()
              .filter(Reconciliation.Line::countsRows)
              .mapToLong(line -> line.read().longValue())
              .sum();
      long totals =
          reconciliation.totals().stream().map(Reconciliation.Balance::name).distinct().count();
      out.append("Reconciled: all ")
          .append(Figures.count(rows))
          .append(" source rows are accounted for");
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

  /** The job, the values of its parameters, and what a trial took. */
  String head() {
    StringBuilder out = new StringBuilder("Job " + report.job().name() + "\n");
    report
        .parameters()
        .forEach(
            (name, value) ->
                out.append("  ").append(name).append(" = ").append(value).append('\n'));
    report.drift().forEach(note -> out.append("  ").append(note).append('\n'));
    if (report.trial().isTrial()) {
      out.append("  Trial run: ")
          .append(report.trial().describe())
          .append(", with what they depend on\n");
    }
    return out.toString();
  }

  String objects(Predicate<String> shown) {
    TextTable table = new TextTable(1, "Objects", "delivered", "rejected", "filtered", "orphaned");
    report.job().target().roots().forEach(root -> objects(root, "", shown, table));
    return table.section();
  }

  private void objects(ObjectType type, String indent, Predicate<String> shown, TextTable table) {
    Tally.Counts counts = report.tally().objects(type);
    if (shown.test(type.name())) {
      table.add(
          indent + type.name(),
          counts.of(Fate.DELIVERED),
          counts.of(Fate.REJECTED) + counts.of(Fate.UNREADABLE),
          counts.of(Fate.FILTERED),
          counts.of(Fate.ORPHANED));
    }
    type.children().forEach(child -> objects(child, indent + "  ", shown, table));
  }

  /**
   * Whether views, or rows that cannot be read, make the source rows say more than the objects do.
   */
  private boolean sourcesSayMore() {
    return report.job().sources().stream()
            .flatMap(map -> map.sources().stream())
            .anyMatch(Source.View.class::isInstance)
        || report.reconciliation().lines().stream()
            .anyMatch(line -> line.countsRows() && line.of(Fate.UNREADABLE).signum() > 0);
  }

  String sources(Predicate<String> shown) {
    TextTable table =
        new TextTable(
            1,
            Stream.concat(Stream.of("Source rows"), Reconciliation.FATES.stream().map(Fate::word))
                .toArray(String[]::new));
    for (Reconciliation.Line line : report.reconciliation().lines()) {
      if (line.countsRows() && shown.test(line.table())) {
        table.add(
            Stream.concat(
                    Stream.of(line.table()),
                    Reconciliation.FATES.stream().map(fate -> line.of(fate).longValue()))
                .toArray());
      }
    }
    return table.section();
  }

  private String events() {
    TextTable table = new TextTable(2, "Events", "severity", "count");
    report
        .tally()
        .events()
        .forEach((kind, count) -> table.add(kind.code(), kind.severity().word(), count));
    return table.section();
  }

  private String files() {
    TextTable table = new TextTable(1, "Files", "rows");
    if (report.reconciliation().holds()) {
      report
          .job()
          .structures()
          .forEach(
              structure ->
                  table.add(report.job().fileName(structure), report.tally().rows(structure)));
    }
    return table.section();
  }

  private String receipts() {
    boolean updates = report.receipts().stream().anyMatch(receipt -> receipt.updated() > 0);
    TextTable table =
        updates
            ? new TextTable(1, "Delivered to", "added", "updated", "already there", "read back")
            : new TextTable(1, "Delivered to", "added", "already there", "read back");
    for (Destination.Receipt receipt : report.receipts()) {
      String readBack =
          receipt.readBack()
              ? Figures.count(receipt.added() + receipt.updated() + receipt.present())
              : "-";
      if (updates) {
        table.add(receipt.place(), receipt.added(), receipt.updated(), receipt.present(), readBack);
      } else {
        table.add(receipt.place(), receipt.added(), receipt.present(), readBack);
      }
    }
    return table.section();
  }
}
