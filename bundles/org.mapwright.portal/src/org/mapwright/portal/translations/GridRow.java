package org.mapwright.portal.translations;

import com.google.gson.Gson;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.value.Kind;

/**
 * A row as the grid shows it.
 *
 * @param was the row that an edit of it starts from, as JSON
 * @param state empty, or {@code fresh}, {@code wrong} or {@code conflict}
 * @param unsaved whether it holds what someone typed and the file lacks
 */
record GridRow(
    String was,
    String state,
    boolean unsaved,
    List<Cell> cells,
    long missed,
    List<Proposal> proposals) {
  private static final Gson GSON = new Gson();

  record Cell(String column, String value, String mark, boolean fixed, boolean numeric) {}

  /** {@code cells} is the whole row, as JSON. */
  record Proposal(String label, String reason, String cells) {
    static Proposal of(Columns columns, List<String> row, String reason) {
      return new Proposal(
          IntStream.range(0, row.size())
              .filter(i -> !columns.isKey(i))
              .mapToObj(row::get)
              .collect(Collectors.joining(", ")),
          reason,
          GSON.toJson(row));
    }
  }

  static GridRow blank(Columns columns) {
    List<String> empty = Collections.nCopies(columns.size(), "");
    return new GridRow("null", "", false, cells(columns, empty, empty, false), 0, List.of());
  }

  static GridRow saved(Columns columns, List<String> row, boolean fresh) {
    String state = fresh ? "fresh" : "";
    return new GridRow(
        GSON.toJson(row),
        columns.isSound(row) ? state : "wrong",
        false,
        cells(columns, row, columns.marks(row), false),
        0,
        List.of());
  }

  static GridRow missed(Columns columns, Progress.Missed missed, List<Proposal> proposals) {
    List<String> row = Objects.requireNonNullElse(missed.stored(), missed.row());
    return new GridRow(
        GSON.toJson(missed.stored()),
        "",
        false,
        cells(columns, row, columns.marks(row), true),
        missed.events(),
        proposals);
  }

  /** An edit of an uploaded file that was not saved. What its author left alone is as it is now. */
  static GridRow refused(Columns columns, Edit edit, Edit.Outcome outcome) {
    List<String> stored = outcome.stored();
    List<String> was = edit.was();
    List<String> typed =
        Objects.requireNonNullElse(edit.now(), Objects.requireNonNullElse(stored, List.of()));
    List<String> row =
        IntStream.range(0, columns.size())
            .mapToObj(
                i ->
                    stored != null && was != null && was.get(i).equals(typed.get(i))
                        ? stored.get(i)
                        : typed.get(i))
            .toList();
    return new GridRow(
        GSON.toJson(stored),
        outcome.result().name().toLowerCase(Locale.ROOT),
        true,
        cells(columns, row, outcome.marks(), false),
        0,
        List.of());
  }

  private static List<Cell> cells(
      Columns columns, List<String> row, List<String> marks, boolean fixedKeys) {
    List<Cell> cells = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      Column column = columns.all().get(i);
      cells.add(
          new Cell(
              column.name(),
              row.get(i),
              marks.get(i),
              fixedKeys && column.role() == Column.Role.KEY,
              List.of(Kind.INTEGER, Kind.DECIMAL).contains(column.type().kind())));
    }
    return cells;
  }
}
