package org.mapwright.portal.translations;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.report.WorkbookWriter;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Values;

/** What the cells of a value set's rows mean. A cell is text, as the set's file spells it. */
record Columns(List<Column> all, Predicate<String> fitsFile) {
  Columns(List<Column> all) {
    this(all, any -> true);
  }

  int size() {
    return all.size();
  }

  /** Whether a column is one by which rows are found. */
  boolean isKey(int column) {
    return all.get(column).role() != Column.Role.PLAIN;
  }

  boolean hasRanges() {
    return all.stream().anyMatch(column -> column.role() == Column.Role.FROM);
  }

  private IntStream results() {
    return IntStream.range(0, size()).filter(i -> !isKey(i));
  }

  /** Whether a run leaves the row out, as nobody has filled it in. */
  boolean isToDo(List<String> row) {
    return results().allMatch(i -> row.get(i).isEmpty())
        && results().anyMatch(i -> !all.get(i).type().isOptional());
  }

  private @Nullable Object value(int column, String cell) {
    Format format = all.get(column).format();
    return all.get(column).type().fit(cell.isEmpty() ? format.absent() : format.read(cell));
  }

  /** For each cell, what is wrong with it, or nothing. */
  List<String> marks(List<String> row) {
    boolean toDo = isToDo(row);
    return IntStream.range(0, size())
        .mapToObj(i -> toDo && !isKey(i) ? "" : mark(i, row.get(i)))
        .toList();
  }

  private String mark(int column, String cell) {
    try {
      value(column, cell);
      if (!fitsFile.test(cell)) {
        return "The file's encoding lacks a character of this";
      }
      return cell.length() > WorkbookWriter.LONGEST_TEXT ? "This is too long for a cell" : "";
    } catch (Failure failure) {
      return failure.describe(all.get(column).name());
    }
  }

  boolean isSound(List<String> row) {
    return marks(row).stream().allMatch(String::isEmpty);
  }

  /** The values of a row that is sound and not to do. */
  List<@Nullable Object> values(List<String> row) {
    List<@Nullable Object> values = new ArrayList<>();
    IntStream.range(0, size()).forEach(i -> values.add(value(i, row.get(i))));
    return values;
  }

  /**
   * What makes two rows the same one, however they are spelled. With no key, that is every cell.
   */
  List<String> identity(List<String> row) {
    boolean keyless = results().count() == size();
    return IntStream.range(0, size())
        .filter(i -> keyless || isKey(i))
        .mapToObj(i -> normal(i, row.get(i)))
        .toList();
  }

  private String normal(int column, String cell) {
    try {
      return Values.text(Values.normal(value(column, cell)));
    } catch (Failure failure) {
      return cell; // A wrong cell is the same as itself, so that its row can be mended.
    }
  }

  /** The row with only its keys. */
  List<String> unfilled(List<String> row) {
    return IntStream.range(0, size()).mapToObj(i -> isKey(i) ? row.get(i) : "").toList();
  }

  /** The positions of what a lookup is given: the keys, and then the start of each range. */
  private List<Integer> arguments() {
    return Stream.of(Column.Role.KEY, Column.Role.FROM)
        .flatMap(role -> IntStream.range(0, size()).filter(i -> all.get(i).role() == role).boxed())
        .toList();
  }

  /** The row that a lookup missed, yet to be filled in. Empty if the set has changed since. */
  Optional<List<String>> rowFor(List<@Nullable String> wanted) {
    List<Integer> positions = arguments();
    if (wanted.size() != positions.size()) {
      return Optional.empty();
    }
    List<String> row = new ArrayList<>(Collections.nCopies(size(), ""));
    Iterator<Integer> ends =
        IntStream.range(0, size()).filter(i -> all.get(i).role() == Column.Role.TO).iterator();
    for (int i = 0; i < wanted.size(); i++) {
      int at = positions.get(i);
      row.set(at, spell(at, Values.text(wanted.get(i))));
      if (all.get(at).role() == Column.Role.FROM) {
        int end = ends.next();
        row.set(end, spell(end, Values.text(wanted.get(i))));
      }
    }
    return Optional.of(row);
  }

  /** What a lookup would be given to find this row, which is sound. */
  @Nullable Object[] lookup(List<String> row) {
    return arguments().stream().map(i -> value(i, row.get(i))).toArray();
  }

  private String spell(int column, String standard) {
    Column it = all.get(column);
    try {
      Object value =
          it.pattern().isEmpty()
              ? null
              : Format.of(it.type().kind(), Format.STANDARD).read(standard);
      if (value instanceof LocalDate date) {
        return it.format().spell(date.atStartOfDay());
      }
      return value == null
          ? standard
          : it.format().spell(value instanceof Long whole ? BigDecimal.valueOf(whole) : value);
    } catch (Failure failure) {
      return standard; // The column's type has changed since the run; the cell is then marked.
    }
  }
}
