package org.mapwright.runtime.source;

import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.Origin;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.store.Bytes;

/** The columns of one staged block of roots after the other. */
final class StagedColumns implements Feed.Columns {
  private final StagedRows table;
  private final int feed;
  private final ColumnBatch rows;
  private final SourceRow cursor = new SourceRow();

  /** The cell that has a view's fault; -1 for a table. */
  private final int fault;

  StagedColumns(StagedRows table, int feed) {
    this.table = table;
    this.feed = feed;
    this.rows = new ColumnBatch(table);
    this.fault = table.source() instanceof Source.View view ? view.columns().size() + 1 : -1;
  }

  StagedColumns over(Bytes block) {
    rows.over(block);
    return this;
  }

  @Override
  public ColumnCells column(int column) {
    return rows.column(column);
  }

  @Override
  public boolean hasFault(int index) {
    return fault >= 0 && rows.bytes()[rows.heads(fault)[index]] != RowBlock.ABSENT;
  }

  @Override
  public void identify(int index, Item root) {
    cursor.moveTo(rows.bytes(), rows.start(index));
    root.setSourceRow(table.index(), cursor.number(), cursor.start(), table.origin(cursor));
    root.setOrdinal(Origin.of(feed, cursor.number()));
  }
}
