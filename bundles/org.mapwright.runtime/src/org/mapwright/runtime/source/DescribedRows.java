package org.mapwright.runtime.source;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.descriptor.Descriptor;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.value.Failure;

/** The rows of a source's file, validated and brought into the unified table's columns. */
final class DescribedRows implements FileRows {
  private final FileRows rows;
  private final List<Descriptor.Field> fields;
  private final int width;

  /** For each field, its place in the table and among the file's cells; -1 for none. */
  private final int[] targets;

  private final int[] cells;

  DescribedRows(Descriptor descriptor, FileRows rows, List<Column> columns) {
    this.rows = rows;
    fields = descriptor.fields();
    width = columns.size();
    List<String> names = columns.stream().map(Column::name).toList();
    targets = fields.stream().mapToInt(field -> names.indexOf(field.target())).toArray();
    cells = new int[fields.size()];
    int read = 0;
    for (int i = 0; i < cells.length; i++) {
      cells[i] = fields.get(i).isRead() ? read++ : -1;
    }
  }

  @Override
  public @Nullable Piece next() {
    Piece piece = rows.next();
    return piece == null ? null : block -> unify(piece, block);
  }

  private void unify(Piece piece, RowBlock block) {
    RowBlock own = new RowBlock(1 << 16);
    piece.parseInto(own);
    for (SourceRow row = new SourceRow().over(own.bytes()); row.advance(); ) {
      if (row.isReadable()) {
        add(row, block);
      } else {
        String[] remains = row.hasRemains() ? convert(row, 2, new ArrayList<>()) : new String[0];
        block.unreadable(
            row.number(),
            requireNonNull(row.text(0)),
            Objects.toString(row.text(1), ""),
            List.of(remains));
      }
    }
  }

  private void add(SourceRow row, RowBlock block) {
    List<String> failures = new ArrayList<>();
    String[] texts = convert(row, 0, failures);
    if (failures.isEmpty()) {
      block.beginRow(row.number());
      for (String text : texts) {
        block.cell(text.isEmpty() ? null : text);
      }
      block.endRow();
    } else {
      block.unreadable(row.number(), String.join("", failures), "", List.of(texts));
    }
  }

  private String[] convert(SourceRow row, int firstCell, List<String> failures) {
    String[] texts = new String[width];
    Arrays.fill(texts, "");
    for (int i = 0; i < targets.length; i++) {
      Descriptor.Field field = fields.get(i);
      try {
        String text = field.unify(cells[i] < 0 ? null : row.text(firstCell + cells[i]));
        if (targets[i] >= 0) {
          texts[targets[i]] = text;
        }
      } catch (Failure failure) {
        failures.add(Unreadable.cause(field.title(), failure));
      }
    }
    return texts;
  }

  @Override
  public int lastNumber() {
    return rows.lastNumber();
  }

  @Override
  public boolean isNumberedByLine() {
    return rows.isNumberedByLine();
  }

  @Override
  public IntUnaryOperator lines() {
    return rows.lines();
  }

  @Override
  public double progress() {
    return rows.progress();
  }

  @Override
  public void close() {
    rows.close();
  }
}
