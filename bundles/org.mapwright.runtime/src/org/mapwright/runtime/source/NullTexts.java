package org.mapwright.runtime.source;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;

/**
 * Empties the text cells that stand for no value by their column's format. Views and joins take a
 * text as it was read, and so must never meet one.
 */
final class NullTexts {
  /** The cause and the original text, which stand before what remains of an unreadable row. */
  private static final int BEFORE_REMAINS = 2;

  /** For each column; null if it has no such texts. */
  private final @Nullable Format[] formats;

  private boolean any;

  NullTexts(List<Column> columns) {
    formats = new Format[columns.size()];
    for (int i = 0; i < formats.length; i++) {
      Column column = columns.get(i);
      if (column.type().kind() == Kind.TEXT && !column.format().nulls().isEmpty()) {
        formats[i] = column.format();
        any = true;
      }
    }
  }

  /** Any thread. */
  void removeFrom(Bytes records) {
    if (!any) {
      return;
    }
    int out = 0;
    for (int at = 0; at < records.size(); ) {
      int size = Bytes.intAt(records.array(), at);
      int end = move(records.array(), at, at + size, out);
      records.setInt(out, end - out);
      at += size;
      out = end;
    }
    records.resize(out);
  }

  /** Moves a record towards the front, and returns its new end. */
  private int move(byte[] all, int from, int to, int place) {
    int column = RowBlock.number(all, from) > 0 ? 0 : -BEFORE_REMAINS;
    System.arraycopy(all, from, all, place, RowBlock.HEADER);
    int out = place + RowBlock.HEADER;
    for (int at = from + RowBlock.HEADER; at < to; column++) {
      int end = RowBlock.cellEnd(all, at);
      Format format = column < 0 ? null : formats[column];
      if (format != null && format.standsForNull(all, RowBlock.textStart(all, at), end)) {
        all[out++] = RowBlock.ABSENT;
      } else {
        System.arraycopy(all, at, all, out, end - at);
        out += end - at;
      }
      at = end;
    }
    return out;
  }
}
