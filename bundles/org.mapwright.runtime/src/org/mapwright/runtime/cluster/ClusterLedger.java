package org.mapwright.runtime.cluster;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.mapwright.runtime.engine.JobTable;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.proof.Ledger;
import org.mapwright.runtime.source.Shards;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.source.Staging;

/**
 * Has a cluster account for each source row, as the {@link Ledger} does: views first, from the last
 * to the first.
 */
final class ClusterLedger {
  private final Cluster cluster;
  private final Ledger ledger;
  private final Staging names;
  private final List<Shards> staged;

  /** For each table and view, the flows that may have something for it. */
  private final List<Set<Cluster.Flow>> senders;

  private final List<Round.Parts> parts = new ArrayList<>();

  ClusterLedger(Cluster cluster, Ledger ledger, Staging names, List<Shards> staged) {
    this.cluster = cluster;
    this.ledger = ledger;
    this.names = names;
    this.staged = staged;
    this.senders = staged.stream().<Set<Cluster.Flow>>map(shards -> new LinkedHashSet<>()).toList();
  }

  /** Returns the parts with its events and sums, in the order of the run. */
  List<Round.Parts> close(List<ClusterMigration.Mapped> mapped) {
    mapped.forEach(
        export ->
            export
                .spread()
                .levels()
                .forEach(shards -> senders.get(shards.source()).add(export.sent())));
    Deque<Round.Parts> sums = new ArrayDeque<>();
    for (int source = staged.size() - 1; source >= 0; source--) {
      LedgerStep step = new LedgerStep(source, staged);
      if (names.all().get(source).source() instanceof Source.View view) {
        closeView(view, step);
      } else {
        account(step);
      }
      sums.addFirst(step.sums());
    }
    parts.addAll(sums);
    return parts;
  }

  private Cluster.Flow account(LedgerStep step) {
    Cluster.Flow sent =
        cluster
            .deliver(
                List.copyOf(senders.get(step.source())),
                step.source(),
                staged.get(step.source()).count())
            .each(step);
    sent.run();
    return sent;
  }

  private void closeView(Source.View view, LedgerStep step) {
    Shards shards = staged.get(step.source());
    int width = view.inputs().size();
    senders
        .get(step.source())
        .add(
            cluster.query(
                names.of(view).map(),
                view.name() + Staging.LINEAGE,
                false,
                (task, lineage) -> LedgerStep.sendLineage(shards, width, lineage, task.post)));
    Cluster.Flow sent = account(step);
    parts.add(step.stranded());
    List<StagedRows> inputs = ledger.inputsOf(view);
    inputs.forEach(input -> senders.get(input.index()).add(sent));
    List<JobTable.Join> joins = ledger.joinsOf(view);
    for (int i = 0; i < joins.size(); i++) {
      int join = i;
      Round.Parts repeats =
          new Round.Parts(
              "repeats-" + step.source() + "-" + join,
              staged.get(inputs.get(joins.get(join).input()).index()).count());
      cluster
          .deliver(List.of(sent), LedgerStep.channelOf(join), repeats.tasks())
          .each((task, rows) -> step.reportRepeats(task, join, rows, repeats))
          .run();
      parts.add(repeats);
    }
  }
}
