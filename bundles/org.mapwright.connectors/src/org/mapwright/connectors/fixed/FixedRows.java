package org.mapwright.connectors.fixed;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.mapwright.connectors.control.NoValue;
import org.mapwright.connectors.control.RecordSorter;
import org.mapwright.runtime.engine.Layout;
import org.mapwright.runtime.source.RowBlock;
import org.mapwright.runtime.source.TableFile;

/** Turns some records into rows, on one thread. */
final class FixedRows {
  private final TableFile.Wanted[] columns;
  private final Layout layout;
  private final RecordSorter sorter;
  private final Owners owners;
  private final RowBlock block;
  private final Occurrences occurrences;

  FixedRows(TableFile file, RecordSorter sorter, Owners owners, RowBlock block) {
    this.columns = file.columns().toArray(TableFile.Wanted[]::new);
    this.layout = file.layout();
    this.sorter = sorter;
    this.owners = owners;
    this.block = block;
    occurrences = new Occurrences(layout.repetitions());
  }

  void add(int line, FixedRecord record) {
    if (record.isEmpty()) {
      return;
    }
    owners.note(record);
    if (sorter.isNeeded() && !sorter.isRow(line, record, block)) {
      return;
    }
    try {
      occurrences.count(record);
    } catch (NoValue e) {
      unreadable(line, record, String.valueOf(e.getMessage()));
      return;
    }
    // Where the length is declared, the rest of a record is only unused.
    if (layout.recordWidth() == 0 && !record.isBlankAfter(occurrences.width(layout.width()))) {
      unreadable(line, record, tooLong(record));
      return;
    }
    addFields(line, record);
  }

  private void addFields(int line, FixedRecord record) {
    block.beginRow(line);
    for (TableFile.Wanted column : columns) {
      try {
        TableFile.Wanted moved = occurrences.moved(column);
        if (moved == null) {
          block.absent();
        } else {
          holder(column, record).copy(moved, block);
        }
      } catch (NoValue e) {
        block.dropRow();
        unreadable(line, record, "the field " + column.name() + " " + e.getMessage());
        return;
      }
    }
    block.endRow();
  }

  private FixedRecord holder(TableFile.Wanted column, FixedRecord record) throws NoValue {
    String owner = column.position().owner();
    return owner == null ? record : owners.last(owner);
  }

  private String tooLong(FixedRecord record) {
    return "the record has %s %s and the columns take %s; if that is right, declare the rest as an excluded column"
        .formatted(
            record.length(),
            layout.has(Layout.Option.BYTES) ? "bytes" : "characters",
            occurrences.width(layout.width()));
  }

  private void unreadable(int line, FixedRecord record, String cause) {
    List<String> remains = Stream.of(columns).map(column -> remains(column, record)).toList();
    block.unreadable(line, cause, record.original(), remains);
  }

  private String remains(TableFile.Wanted column, FixedRecord record) {
    try {
      TableFile.Wanted moved = occurrences.moved(column);
      return moved == null
          ? ""
          : Objects.requireNonNullElse(holder(column, record).text(moved.position(), moved), "");
    } catch (NoValue e) {
      return "";
    }
  }
}
