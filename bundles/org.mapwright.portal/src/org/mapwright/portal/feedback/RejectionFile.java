package org.mapwright.portal.feedback;

import com.google.common.base.Ascii;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mapwright.connectors.browse.DataFiles;
import org.mapwright.connectors.browse.FoundColumn;
import org.mapwright.connectors.browse.FoundRow;
import org.mapwright.connectors.browse.FoundTable;
import org.mapwright.portal.maps.Catalogue;
import org.mapwright.portal.tracking.Feedback;
import org.mapwright.portal.tracking.Subject;
import org.mapwright.runtime.director.Owners;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Values;
import org.mapwright.runtime.wording.Figures;

/** An uploaded file of rejections, whose columns are yet to be named. */
record RejectionFile(String name, List<String> columns, List<Line> rows) {
  private static final int MOST_ROWS = 200_000;
  private static final int LONGEST_CODE = 60;
  private static final int MOST_CODES = 500;

  record Line(int number, List<String> cells) {}

  /**
   * Which column holds what, by position; -1 for none.
   *
   * @param names a root object's type, or a target table and its field with a dot between them
   */
  record Reading(int key, String names, int code, int message) {}

  /** Of a file with several tables, such as an XML document, the one with the most rows counts. */
  static RejectionFile read(String name, Path file) {
    RejectionFile largest =
        DataFiles.tables(file).stream()
            .map(table -> read(name, table))
            .max(Comparator.comparingInt(it -> it.rows.size()))
            .orElseThrow();
    if (largest.rows.isEmpty()) {
      throw new Refusal(name + " has no rows below its header.");
    }
    return largest;
  }

  private static RejectionFile read(String name, FoundTable table) {
    try (Stream<FoundRow> found = table.rows()) {
      List<Line> rows = found.limit(MOST_ROWS + 1L).map(row -> line(name, row)).toList();
      if (rows.size() > MOST_ROWS) {
        throw new Refusal(
            name + " has more than " + Figures.count(MOST_ROWS, "row") + ", which is the limit.");
      }
      return new RejectionFile(
          name, table.columns().stream().map(FoundColumn::name).toList(), rows);
    }
  }

  private static Line line(String name, FoundRow row) {
    if (row.problem() != null) {
      throw new Refusal(name + ":" + row.number() + ": " + row.problem());
    }
    return new Line(
        row.number(), row.cells().stream().map(cell -> Values.brief(cell).strip()).toList());
  }

  /** A first guess, by the columns' names. People confirm it. */
  Reading guess(Catalogue catalogue, List<String> roots) {
    int code = find("(?i).*(code|error.?no|reason.?id).*", -1);
    int message = find("(?i).*(message|text|reason|descr|error|meldung).*", code);
    for (Map.Entry<String, List<String>> table : catalogue.structures().entrySet()) {
      // The first field of a table is most often its key.
      for (String field : table.getValue().stream().limit(1).toList()) {
        int key = find("(?i)" + Pattern.quote(field), -1);
        if (key >= 0) {
          return new Reading(key, table.getKey() + "." + field, code, message);
        }
      }
    }
    for (String root : roots) {
      int key = find("(?i)" + Pattern.quote(root) + ".?(key|id|number|no)?", code);
      if (key >= 0) {
        return new Reading(key, root, code, message);
      }
    }
    return new Reading(
        Math.max(0, find("(?i).*(key|id|number|no)", code)),
        roots.isEmpty() ? "" : roots.get(0),
        code,
        message);
  }

  private int find(String pattern, int but) {
    return IntStream.range(0, columns.size())
        .filter(i -> i != but && columns.get(i).matches(pattern))
        .findFirst()
        .orElse(-1);
  }

  Set<String> keys(Reading reading) {
    return rows.stream()
        .map(row -> cell(row, reading.key))
        .filter(key -> !key.isEmpty())
        .collect(Collectors.toSet());
  }

  /**
   * A row whose value several objects deliver is an event on each. One that none does is kept too.
   */
  List<Feedback.Rejection> rejections(Reading reading, Owners owners) {
    List<Feedback.Rejection> all = new ArrayList<>();
    for (Line row : rows) {
      String key = cell(row, reading.key);
      String code =
          Feedback.PREFIX
              + Ascii.truncate(
                  cell(row, reading.code).isEmpty() ? "REJECTED" : cell(row, reading.code),
                  LONGEST_CODE,
                  "");
      String message =
          cell(row, reading.message).isEmpty()
              ? "Rejected by the target system"
              : cell(row, reading.message);
      owners
          .of(key)
          .forEach(
              root ->
                  all.add(
                      new Feedback.Rejection(
                          row.number, code, new Subject(root.type(), root.key()), message)));
      if (owners.of(key).isEmpty()) {
        all.add(
            new Feedback.Rejection(
                row.number,
                code,
                new Subject("", ""),
                "No delivered object has " + reading.names + " “" + key + "”: " + message));
      }
      if (all.size() > 2 * MOST_ROWS) {
        throw new Refusal(
            "Very many objects share the values of "
                + reading.names
                + ". Choose a field that is a key.");
      }
    }
    if (all.stream().map(Feedback.Rejection::code).distinct().count() > MOST_CODES) {
      throw new Refusal(
          "The column of codes has more than "
              + MOST_CODES
              + " different values. Choose another, or none.");
    }
    return all;
  }

  private static String cell(Line row, int column) {
    return column < 0 || column >= row.cells.size() ? "" : row.cells.get(column);
  }
}
