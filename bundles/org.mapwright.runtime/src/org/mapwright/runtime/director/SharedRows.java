package org.mapwright.runtime.director;

import java.util.ArrayList;
import java.util.List;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Row;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.identity.Elements;
import org.mapwright.runtime.output.CsvBuffer;
import org.mapwright.runtime.proof.Counters;
import org.mapwright.runtime.proof.Measures;
import org.mapwright.runtime.proof.Page;
import org.mapwright.runtime.report.Sink;
import org.mapwright.runtime.report.Tally;

/** Delivers the elements of an attempt once no root can change them any more. */
final class SharedRows {
  private static final int BLOCK = 1 << 18;

  private final Migration.Plan plan;
  private final Sink sink;
  private final Tally tally;
  private final Context context;
  private final Counters counters = new Counters();
  private final Measures measures;
  private final CsvBuffer block = new CsvBuffer(0);
  private final List<Row> kept = new ArrayList<>();
  private long written;

  SharedRows(Migration.Plan plan, Sink sink, Tally tally) {
    this.plan = plan;
    this.sink = sink;
    this.tally = tally;
    this.context = new Context(plan.environment());
    this.measures = new Measures(plan.environment().target(), Page.Book.TARGET, context, counters);
  }

  /** Returns the elements if the run's watch wants all, and else none. */
  List<Row> deliver(Elements elements, Page sums) {
    for (Structure structure : elements.structures()) {
      plan.progress().update("Writing " + structure.name(), 0);
      written = 0;
      elements.forEach(structure, context, this::deliver);
      flush(structure);
    }
    counters.moveTo(sums);
    return kept;
  }

  private void deliver(int root, Row element) {
    Structure structure = element.structure();
    int size = block.row(element).bytes().size();
    plan.dispatch().extend(structure, root, written + size);
    tally.add(structure, 1);
    measures.add(element);
    if (plan.watch().wantsAll()) {
      kept.add(element);
    }
    if (size > BLOCK) {
      flush(structure);
    }
  }

  private void flush(Structure structure) {
    sink.rows(structure.number(), block.bytes());
    written += block.bytes().size();
    block.bytes().resize(0);
  }
}
