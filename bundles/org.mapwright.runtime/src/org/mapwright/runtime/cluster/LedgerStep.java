package org.mapwright.runtime.cluster;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import org.mapwright.runtime.engine.Event;
import org.mapwright.runtime.engine.JobTable;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.output.CsvBuffer;
import org.mapwright.runtime.proof.Ledger;
import org.mapwright.runtime.proof.RepeatedRows;
import org.mapwright.runtime.report.EventWriter;
import org.mapwright.runtime.report.Tally;
import org.mapwright.runtime.source.ExportDatabase;
import org.mapwright.runtime.source.Fate;
import org.mapwright.runtime.source.Shards;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Parcel;
import org.mapwright.runtime.store.PartFile;
import org.mapwright.runtime.store.Post;
import org.mapwright.runtime.store.Spool;

/**
 * Adds up one shard of a table or a view by the fates of its rows. A view passes these on to the
 * rows that it is made of.
 */
record LedgerStep(int source, List<Shards> staged) implements Cluster.Step<Iterator<Parcel>> {
  /** The rank of parcels with a view's lineage. The others have fates. */
  private static final int LINEAGE = 1;

  static void sendFate(Shards shards, int row, int fate, Post post) {
    post.to(shards.source(), shards.of(row)).putInt(row).putInt(fate);
  }

  /** Sends each row of a view's lineage to the shard that has the view's row. */
  static void sendLineage(Shards view, int inputs, ExportDatabase.Cursor lineage, Post post) {
    post.rank(LINEAGE);
    while (lineage.next()) {
      Bytes out = post.to(view.source(), view.of(lineage.number(0)));
      for (int column = 0; column <= inputs; column++) {
        out.putInt(lineage.number(column));
      }
    }
  }

  /** The channel for the rows that one of the view's joins has used. */
  static int channelOf(int join) {
    return Parcel.NEXT - 1 - join;
  }

  Round.Parts stranded() {
    return new Round.Parts("stranded-" + source, staged.get(source).count());
  }

  Round.Parts sums() {
    return new Round.Parts("sums-" + source, staged.get(source).count());
  }

  @Override
  public void run(Task task, Iterator<Parcel> parcels) {
    StagedRows rows = task.open(staged.get(source));
    rows.resetFates();
    Spool lineage = new Spool(task.scratch);
    parcels.forEachRemaining(
        parcel -> {
          if (parcel.rank() == LINEAGE) {
            lineage.add(parcel.bytes());
          } else {
            byte[] fates = (byte[]) parcel.content();
            for (int at = 0; at < fates.length; at += Long.BYTES) {
              rows.mark(Bytes.intAt(fates, at), Bytes.intAt(fates, at + Integer.BYTES));
            }
          }
        });
    Ledger ledger = new Ledger(task.staging, task.worker.environment, 1);
    if (rows.source() instanceof Source.View view) {
      report(task, stranded(), (part, events) -> ledger.reportStranded(rows, events));
      passFatesDown(task, ledger, view, lineage);
    }
    report(
        task,
        sums(),
        (part, events) -> {
          ledger.account(rows, events).forEach(line -> Harvest.write(line, part));
          Harvest.write(ledger.sourceTotals(), true, part);
        });
  }

  private void passFatesDown(Task task, Ledger ledger, Source.View view, Spool lineage) {
    StagedRows rows = task.staging.of(view);
    List<Shards> inputs =
        ledger.inputsOf(view).stream().map(input -> staged.get(input.index())).toList();
    List<JobTable.Join> joins = ledger.joinsOf(view);
    Bytes buffer = new Bytes(0);
    for (int block = 0; block < lineage.blocks(); block++) {
      ByteBuffer in = lineage.read(block, buffer).buffer();
      while (in.hasRemaining()) {
        Fate fate = ledger.fate(rows, rows.fate(in.getInt()));
        int[] used = new int[inputs.size()];
        Arrays.setAll(used, input -> in.getInt());
        for (int input = 0; input < used.length && fate != Fate.FILTERED; input++) {
          sendFate(inputs.get(input), used[input], fate.ordinal(), task.post);
        }
        for (int join = 0; join < joins.size() && fate != Fate.FILTERED; join++) {
          int input = joins.get(join).input();
          task.post.to(channelOf(join), inputs.get(input).of(used[input])).putInt(used[input]);
        }
      }
    }
  }

  /**
   * Reports the rows of one shard of an input that one of the view's joins has used more than once.
   */
  void reportRepeats(Task task, int join, Iterator<Parcel> parcels, Round.Parts name) {
    Source.View view = (Source.View) task.staging.all().get(source).source();
    Ledger ledger = new Ledger(task.staging, task.worker.environment, 1);
    RepeatedRows repeated = new RepeatedRows(ledger.joinsOf(view).get(join));
    parcels.forEachRemaining(
        parcel -> {
          for (ByteBuffer in = parcel.bytes().buffer(); in.hasRemaining(); ) {
            int row = in.getInt();
            repeated.note(column -> row);
          }
        });
    report(task, name, (part, events) -> repeated.report(view, ledger.inputsOf(view), events));
  }

  /** Writes a part with the events of some work, and their counts. */
  private void report(
      Task task, Round.Parts name, BiConsumer<PartFile, BiConsumer<String, Event>> work) {
    staged.forEach(shards -> shards.name(task.staging));
    EventWriter words = new EventWriter(task.staging, task.worker.assignment.language());
    Tally tally = new Tally(0);
    try (PartFile part = task.part(name.name())) {
      work.accept(
          part,
          (table, event) -> {
            tally.add(event.type());
            part.add(
                Harvest.EVENTS,
                new CsvBuffer(0).row(words.describe(event, table, "", "").cells()).bytes());
          });
      Harvest.write(tally, task.worker.environment.target(), part);
      part.commit();
    }
  }
}
