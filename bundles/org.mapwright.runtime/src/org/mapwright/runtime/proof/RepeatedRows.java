package org.mapwright.runtime.proof;

import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Event;
import org.mapwright.runtime.engine.EventType;
import org.mapwright.runtime.engine.JobTable;
import org.mapwright.runtime.engine.Origin;
import org.mapwright.runtime.engine.Severity;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.value.Fault;

/** Finds the rows of one input of a view that a join has put into more than one joined row. */
public final class RepeatedRows {
  private final JobTable.Join join;
  private final BitSet seen = new BitSet();
  private final BitSet repeated = new BitSet();

  public RepeatedRows(JobTable.Join join) {
    this.join = join;
  }

  /** Takes a row of the view's lineage. */
  public void note(IntUnaryOperator lineage) {
    int row = lineage.applyAsInt(join.input() + 1);
    // An outer join has no row on one side.
    if (row > 0) {
      (seen.get(row) ? repeated : seen).set(row);
    }
  }

  public void report(Source.View view, List<StagedRows> inputs, BiConsumer<String, Event> events) {
    StagedRows input = inputs.get(join.input());
    EventType type = EventType.of(Fault.JOIN_MULTIPLIES, Severity.WARNING);
    List<@Nullable Object> arguments = List.of(join.table(), input.source().name());
    repeated.stream()
        .mapToLong(
            row ->
                input.source() instanceof Source.Table
                    ? Origin.of(input.index(), row)
                    : Origin.NONE)
        .forEach(
            origin ->
                events.accept(
                    input.source().name(), new Event(type, view.place(), origin, arguments)));
  }
}
