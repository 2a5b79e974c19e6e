package org.mapwright.connectors.excel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The cells of a row that are not empty, from left to right. */
record Row(int number, List<Cell> cells) {
  /** One text for each column, up to the last cell. */
  List<String> texts(Function<Cell, String> spelling) {
    List<String> texts = new ArrayList<>();
    for (Cell cell : cells) {
      texts.addAll(Collections.nCopies(cell.column() - texts.size(), ""));
      texts.add(spelling.apply(cell));
    }
    return texts;
  }

  @Nullable Cell cell(int column) {
    for (int i = Math.min(column, cells.size() - 1);
        i >= 0 && cells.get(i).column() >= column;
        i--) {
      if (cells.get(i).column() == column) {
        return cells.get(i);
      }
    }
    return null;
  }

  boolean isBlank() {
    for (Cell cell : cells) {
      if (cell.type() != Cell.Type.TEXT || !cell.stored().isBlank()) {
        return false;
      }
    }
    return true;
  }
}
