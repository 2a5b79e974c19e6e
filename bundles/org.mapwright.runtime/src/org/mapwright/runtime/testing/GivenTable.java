package org.mapwright.runtime.testing;

import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.MapTest;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.source.RowBlock;
import org.mapwright.runtime.source.TableReader;

/** The rows that a test gives for a table, in place of its file. */
final class GivenTable implements TableReader {
  private final Iterator<Piece> pieces;
  private int line;

  GivenTable(Source.Table table, List<MapTest.Rows> given) {
    pieces =
        given.stream()
            .filter(rows -> rows.name().equals(table.name()))
            .<Piece>map(
                rows ->
                    block ->
                        rows.cells()
                            .forEach(
                                cells -> add(Scenario.spread(rows, cells, table.columns()), block)))
            .iterator();
  }

  private void add(@Nullable String[] cells, RowBlock block) {
    block.beginRow(++line);
    for (String cell : cells) {
      block.cell(cell == null || cell.isEmpty() ? null : cell);
    }
    block.endRow();
  }

  @Override
  public @Nullable Piece next() {
    return pieces.hasNext() ? pieces.next() : null;
  }

  @Override
  public double progress() {
    return 0;
  }

  @Override
  public void close() {}
}
