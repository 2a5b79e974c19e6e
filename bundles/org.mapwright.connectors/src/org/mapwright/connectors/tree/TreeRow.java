package org.mapwright.connectors.tree;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.text.Typed;
import org.mapwright.runtime.engine.Layout;
import org.mapwright.runtime.source.RowBlock;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.Kind;

/** A row of a document. Once it is settled, any thread may add it to a block. */
final class TreeRow {
  private final int line;
  private final Gathered own;

  /** What the elements around it hold, from the top down. */
  private final Gathered[] around;

  /** Null unless the row's text could not be parsed. */
  private final @Nullable String original;

  /** How a table wants its rows. */
  record Shape(List<TableFile.Wanted> columns, boolean browsing, boolean trimmed) {
    Shape(TableFile file) {
      this(
          file.columns(),
          file.layout().has(Layout.Option.BROWSING),
          file.layout().has(Layout.Option.TRIMMED));
    }
  }

  TreeRow(int line, Gathered own, Gathered[] around, @Nullable String original) {
    this.line = line;
    this.own = own;
    this.around = around;
    this.original = original;
  }

  int line() {
    return line;
  }

  /** Goes on without the values that have not come yet. */
  void abandon() {
    for (Gathered level : around) {
      level.abandoned = level.awaited > 0;
    }
  }

  /**
   * Takes over the values of the elements around it, unless some are still to come.
   *
   * @param anchors the level of each column
   */
  boolean settle(int[] anchors) {
    for (Gathered level : around) {
      if (level.awaited > 0 && !level.abandoned) {
        return false;
      }
    }
    for (int level = around.length - 1; level >= 0; level--) {
      own.adopt(around[level], anchors, level);
    }
    return true;
  }

  void addTo(RowBlock block, int number, Shape shape) {
    int width = own.texts.length;
    String fault = own.fault;
    if (fault != null) {
      List<String> texts =
          IntStream.range(0, width)
              .mapToObj(i -> Objects.requireNonNullElse(text(i, shape), ""))
              .toList();
      block.unreadable(
          number, fault, original == null ? String.join("\t", texts) : original, texts);
      return;
    }
    block.beginRow(number);
    for (int i = 0; i < width; i++) {
      String text = text(i, shape);
      block.cell(text == null || (text.isEmpty() && !shape.browsing) ? null : text);
    }
    if (shape.browsing) {
      block.cell(kinds());
    }
    block.endRow();
  }

  private @Nullable String text(int column, Shape shape) {
    String text = own.texts[column];
    Kind kind = own.kinds[column];
    if (text != null && kind != null && kind != Kind.TEXT) {
      return Typed.spell(text, kind, shape.columns.get(column));
    }
    return text != null && shape.trimmed ? text.strip() : text;
  }

  private String kinds() {
    StringBuilder kinds = new StringBuilder();
    for (Kind kind : own.kinds) {
      kinds.append(Objects.requireNonNullElse(kind, Kind.TEXT).ordinal());
    }
    return kinds.toString();
  }
}
