package org.mapwright.connectors.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.dhatim.fastexcel.StyleSetter;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/**
 * Styles the cells of a sheet. Those that look alike and stand below each other are styled at once,
 * as the library takes longer to look up a style than to write a cell.
 */
final class StyleRuns {
  private static final class Run {
    private @Nullable String format;
    private @Nullable String colour;
    private int first;
    private int rows;
  }

  private final Worksheet sheet;
  private final boolean wrapped;
  private final List<Run> columns = new ArrayList<>();

  StyleRuns(Worksheet sheet, boolean wrapped) {
    this.sheet = sheet;
    this.wrapped = wrapped;
  }

  /** Rows must come in their order. */
  void add(int row, int column, @Nullable String format, @Nullable String colour) {
    while (columns.size() <= column) {
      columns.add(new Run());
    }
    Run run = columns.get(column);
    if (run.first + run.rows != row
        || !Objects.equals(run.format, format)
        || !Objects.equals(run.colour, colour)) {
      apply(column);
      run.first = row;
      run.format = format;
      run.colour = colour;
    }
    run.rows++;
  }

  /** Must come before the sheet writes its rows. */
  void apply() {
    for (int column = 0; column < columns.size(); column++) {
      apply(column);
    }
  }

  private void apply(int column) {
    Run run = columns.get(column);
    if (run.rows > 0 && (run.format != null || run.colour != null || wrapped)) {
      StyleSetter style =
          sheet
              .range(run.first, column, run.first + run.rows - 1, column)
              .style()
              .format(run.format)
              .fillColor(run.colour);
      (wrapped ? style.wrapText(true).verticalAlignment("top") : style).set();
    }
    run.first += run.rows;
    run.rows = 0;
  }
}
