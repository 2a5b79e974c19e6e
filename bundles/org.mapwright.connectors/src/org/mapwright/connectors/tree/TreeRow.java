package org.mapwright.connectors.tree;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.text.Typed;
import org.mapwright.runtime.source.RowBlock;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.Kind;

/**
 * A row of a document.
 *
 * @param levels what its element and those around it hold, from the top down
 * @param original null unless the row's text could not be parsed
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record TreeRow(int line, Gathered[] levels, @Nullable String original) {
  boolean isComplete() {
    for (Gathered level : levels) {
      if (level.awaited > 0 && !level.abandoned) {
        return false;
      }
    }
    return true;
  }

  /** How a table wants its rows. {@code anchors} has the level of each column. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Shape(List<TableFile.Wanted> columns, int[] anchors, boolean browsing, boolean trimmed) {}

  void addTo(RowBlock block, int number, Shape shape) {
    int[] anchors = shape.anchors;
    boolean browsing = shape.browsing;

    String fault = null;
    for (Gathered level : levels) {
      fault = level.fault == null ? fault : level.fault;
    }
    if (fault != null) {
      List<String> texts =
          IntStream.range(0, anchors.length)
              .mapToObj(i -> Objects.requireNonNullElse(text(i, shape), ""))
              .toList();
      block.unreadable(
          number, fault, original == null ? String.join("\t", texts) : original, texts);
      return;
    }
    block.beginRow(number);
    for (int i = 0; i < anchors.length; i++) {
      String text = text(i, shape);
      block.cell(text == null || (text.isEmpty() && !browsing) ? null : text);
    }
    if (browsing) {
      block.cell(kinds(anchors));
    }
    block.endRow();
  }

  private @Nullable String text(int column, Shape shape) {
    Gathered level = levels[shape.anchors[column]];
    String text = level.texts[column];
    Kind kind = level.kinds[column];
    if (text != null && kind != null && kind != Kind.TEXT) {
      return Typed.spell(text, kind, shape.columns.get(column));
    }
    return text != null && shape.trimmed ? text.strip() : text;
  }

  private String kinds(int[] anchors) {
    StringBuilder kinds = new StringBuilder();
    for (int i = 0; i < anchors.length; i++) {
      kinds.append(Objects.requireNonNullElse(levels[anchors[i]].kinds[i], Kind.TEXT).ordinal());
    }
    return kinds.toString();
  }
}
