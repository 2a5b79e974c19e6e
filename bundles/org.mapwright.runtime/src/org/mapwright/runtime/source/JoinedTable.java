package org.mapwright.runtime.source;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.mapwright.runtime.engine.PlainJoin;
import org.mapwright.runtime.value.Kind;

/** How one table takes part in a {@link PlainJoin}. */
final class JoinedTable {
  final StagedRows rows;
  final PlainJoin.Input plan;
  final JoinFilter filter;

  /** The columns that the view picks, or that a later table is joined to. */
  final BitSet neededLater = new BitSet();

  /** All columns that the view reads, in their order. A fault in one is the joined row's. */
  final int[] reading;

  private final int width;

  private JoinedTable(PlainJoin join, int position, StagedRows rows, boolean swayed) {
    this.rows = rows;
    this.plan = join.inputs().get(position);
    this.filter = new JoinFilter(rows, plan, swayed);
    this.width = rows.source().columns().size();
    List<PlainJoin.Field> later = new ArrayList<>(join.picks());
    join.inputs().forEach(input -> later.addAll(input.partners()));
    later.stream()
        .filter(field -> field.input() == position)
        .forEach(field -> neededLater.set(field.column()));
    BitSet read = (BitSet) neededLater.clone();
    plan.keys().forEach(read::set);
    plan.tests().forEach(test -> read.set(test.column()));
    reading = read.stream().toArray();
  }

  static List<JoinedTable> of(PlainJoin join, List<StagedRows> tables) {
    // A cell that does not convert is null, of which only a test for null makes a yes or a no.
    boolean swayed = false;
    for (int i = 0; i < tables.size(); i++) {
      for (PlainJoin.Test test : join.inputs().get(i).tests()) {
        Kind kind = tables.get(i).source().columns().get(test.column()).type().kind();
        swayed |= test.comparison().isAboutNull() && kind != Kind.TEXT;
      }
    }
    List<JoinedTable> all = new ArrayList<>();
    for (StagedRows table : tables) {
      all.add(new JoinedTable(join, all.size(), table, swayed));
    }
    return all;
  }

  int width() {
    return width;
  }
}
