package org.mapwright.connectors.excel;

import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.control.Fields;
import org.mapwright.connectors.control.NoValue;
import org.mapwright.runtime.engine.Position;
import org.mapwright.runtime.engine.RecordTypes;
import org.mapwright.runtime.source.TableFile;

/** A row of a sheet as a record, whose cells count from the left edge of the range. */
record SheetFields(Row row, int left, CellSpelling plain) implements Fields {
  @Override
  public boolean has(RecordTypes.Marker marker) {
    Cell cell = row.cell(left + marker.at() - 1);
    return (cell == null ? "" : plain.show(cell).strip()).equals(marker.text());
  }

  @Override
  public @Nullable String text(Position position, TableFile.Wanted as) throws NoValue {
    Cell cell = row.cell(left + position.at() - 1);
    return cell == null
        ? null
        : new CellSpelling(as.kind(), as.format(), plain.from1904()).spell(cell);
  }

  @Override
  public String original() {
    return plain.show(row);
  }
}
