package org.mapwright.portal.translations;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.engine.ValueTable;
import org.mapwright.runtime.store.Regions;

/**
 * The rows of one translation while edits are merged into them. Each edit says what its author saw,
 * so it changes only the cells that they changed, and never one that someone else has changed
 * since.
 */
final class Sheet {
  private final Columns columns;

  /** By their numbers in the file; a removed row keeps its place, as null. */
  private final List<@Nullable List<String>> rows;

  private final Map<List<String>, List<Integer>> byIdentity = new HashMap<>();

  Sheet(Columns columns, List<List<String>> saved) {
    this.columns = columns;
    this.rows = new ArrayList<>();
    saved.forEach(row -> put(rows.size(), row));
  }

  List<@Nullable List<String>> slots() {
    return rows;
  }

  List<List<String>> rows() {
    return rows.stream().filter(Objects::nonNull).toList();
  }

  Optional<List<String>> find(List<String> like) {
    int at = locate(like);
    return at < 0 ? Optional.empty() : Optional.ofNullable(rows.get(at));
  }

  /** Of rows that a file has twice, the one that is the same in all cells. */
  private int locate(List<String> like) {
    List<Integer> found = places(like);
    return found.stream()
        .filter(at -> like.equals(rows.get(at)))
        .findFirst()
        .orElse(found.isEmpty() ? -1 : found.get(0));
  }

  private List<Integer> places(List<String> row) {
    return byIdentity.computeIfAbsent(columns.identity(row), identity -> new ArrayList<>(1));
  }

  private void put(int at, @Nullable List<String> row) {
    if (at == rows.size()) {
      rows.add(null);
    }
    List<String> old = rows.set(at, row);
    if (old != null) {
      places(old).remove(Integer.valueOf(at));
    }
    if (row != null) {
      places(row).add(at);
    }
  }

  Edit.Outcome apply(Edit edit) {
    List<String> was = edit.was();
    List<String> now = edit.now();
    int at = was == null ? -1 : locate(was);
    if (now == null) {
      return remove(at, was);
    }
    if (was != null && at >= 0) {
      return merge(at, was, now);
    }
    int twin = locate(now);
    if (twin >= 0) {
      List<String> stored = requireNonNull(rows.get(twin));
      List<String> filled =
          IntStream.range(0, now.size())
              .mapToObj(i -> (columns.isKey(i) ? stored : now).get(i))
              .toList();
      return merge(twin, columns.unfilled(stored), filled);
    }
    return was == null
        ? store(rows.size(), now)
        : new Edit.Outcome(
            Edit.Result.CONFLICT, null, inFirstCell("Someone else has removed this row"));
  }

  private Edit.Outcome remove(int at, @Nullable List<String> was) {
    if (at >= 0 && !Objects.equals(rows.get(at), was)) {
      return new Edit.Outcome(
          Edit.Result.CONFLICT,
          rows.get(at),
          inFirstCell("Someone else has changed this row, so it was not removed"));
    }
    if (at >= 0) {
      put(at, null);
    }
    return new Edit.Outcome(Edit.Result.SAVED, null, inFirstCell(""));
  }

  private Edit.Outcome merge(int at, List<String> was, List<String> now) {
    List<String> stored = requireNonNull(rows.get(at));
    List<String> merged = new ArrayList<>(stored);
    List<String> marks = inFirstCell("");
    for (int i = 0; i < merged.size(); i++) {
      if (!now.get(i).equals(was.get(i))) {
        merged.set(i, now.get(i));
        if (!stored.get(i).equals(was.get(i)) && !stored.get(i).equals(now.get(i))) {
          marks.set(
              i,
              stored.get(i).isEmpty()
                  ? "This has been emptied meanwhile"
                  : "“" + stored.get(i) + "” is saved here already");
        }
      }
    }
    return marks.stream().allMatch(String::isEmpty)
        ? store(at, merged)
        : new Edit.Outcome(Edit.Result.CONFLICT, stored, marks);
  }

  private Edit.Outcome store(int at, List<String> row) {
    List<String> marks = columns.isSound(row) ? inFirstCell(clash(at, row)) : columns.marks(row);
    if (!marks.stream().allMatch(String::isEmpty)) {
      return new Edit.Outcome(Edit.Result.WRONG, at < rows.size() ? rows.get(at) : null, marks);
    }
    put(at, row);
    return new Edit.Outcome(Edit.Result.SAVED, row, marks);
  }

  /** Why a run would refuse the set with this row in that place; empty if it would not. */
  private String clash(int at, List<String> row) {
    if (places(row).stream().anyMatch(other -> other != at)) {
      return "Another row has this key";
    }
    if (!columns.hasRanges() || columns.isToDo(row)) {
      return "";
    }
    ValueTable table = table(at);
    boolean soundBefore = table.overlap().isEmpty();
    return table
        .add(columns.values(row), "")
        .or(() -> soundBefore ? table.overlap() : Optional.empty())
        .map(clash -> "With this row, " + clash.cause())
        .orElse("");
  }

  /** The rows as a run would have them, but for one. */
  private ValueTable table(int without) {
    ValueTable table =
        new ValueTable(columns.all().stream().map(Column::role).toList(), Regions.HEAP);
    for (int i = 0; i < rows.size(); i++) {
      List<String> row = rows.get(i);
      if (i != without && row != null && !columns.isToDo(row) && columns.isSound(row)) {
        table.add(columns.values(row), "");
      }
    }
    return table;
  }

  /** Says whether a run would now find what a row of missed values stands for. */
  Predicate<List<String>> finder() {
    if (!columns.hasRanges()) {
      return missed -> find(missed).filter(row -> !columns.isToDo(row)).isPresent();
    }
    ValueTable table = table(-1);
    return missed -> columns.isSound(missed) && table.find(columns.lookup(missed)) != null;
  }

  private List<String> inFirstCell(String mark) {
    List<String> marks = new ArrayList<>(Collections.nCopies(columns.size(), ""));
    marks.set(0, mark);
    return marks;
  }
}
