package org.mapwright.tests.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mapwright.language.Workspace;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Shape;
import org.mapwright.language.types.Type;
import org.mapwright.model.View;

/**
 * Makes one project of many selects, each of which is delivered to a file of its own. They read the
 * tables of {@code cases/sql}, whose other files hold cases like this one:
 *
 * <pre>
 * ## A title
 * view other = select ...     any number of these
 * select ...
 * ----
 * 1,Ann                       the rows as CSV; a row of one null is written as the empty set
 * ! OVERFLOW staff.csv:3      the events
 * </pre>
 */
final class ViewCases {
  private static final Path FOLDER = Ran.CASES.resolveSibling("sql");

  record Case(String name, String title, String views, String select, List<String> expected) {
    /** What a run gave, as the case would write it. */
    List<String> in(Ran ran) {
      Stream<String> rows =
          ran.file(name + ".csv").lines().skip(1).map(row -> row.isEmpty() ? "∅" : row);
      Stream<String> events =
          ran.columns("events.csv", "object", "code", "source", "line").stream()
              .map(event -> event.split(",", -1))
              .filter(
                  cells ->
                      cells[0].equalsIgnoreCase(name) || views.contains("view " + cells[0] + " "))
              .map(cells -> "! " + cells[1] + " " + cells[2] + ":" + cells[3]);
      return Stream.concat(rows, events).toList();
    }
  }

  private ViewCases() {}

  static List<Case> written() throws IOException {
    List<Case> cases = new ArrayList<>();
    for (String file : List.of("joins.txt", "differences.txt", "faults.txt")) {
      for (String text :
          Files.readString(FOLDER.resolve(file)).substring("## ".length()).split("\n## ", -1)) {
        String[] halves = text.split("\n----\n", 2);
        int title = halves[0].indexOf('\n');
        int select = halves[0].indexOf("\nselect");
        cases.add(
            new Case(
                "case" + cases.size(),
                halves[0].substring(0, title),
                halves[0].substring(title, select),
                halves[0].substring(select),
                halves[1].strip().lines().toList()));
      }
    }
    return cases;
  }

  /** Writes the project, with one job. */
  static Path project(Path folder, List<Case> cases) throws IOException {
    Files.createDirectories(folder);
    Ran.copy(FOLDER.resolve("in"), folder.resolve("in"));
    StringBuilder source = new StringBuilder(Files.readString(FOLDER.resolve("tables.txt")));
    cases.forEach(
        it ->
            source
                .append(it.views)
                .append("\nview ")
                .append(it.name)
                .append(" =")
                .append(it.select)
                .append('\n'));
    Analysis analysis = new Workspace(Map.of("map.mw", maps("", source))).analysis();
    Map<String, View> views = analysis.maps().sources().iterator().next().named(View.class);
    StringBuilder target = new StringBuilder();
    for (Case each : cases) {
      List<Shape.Output> columns = analysis.shapes().of(views.get(each.name)).outputs();
      target.append(
          "structure %1$s { %2$s }\nobject C%3$s { key external id: text %4$s deliver %1$s { %5$s } }\n"
              .formatted(
                  each.name,
                  each(columns, "`%s`: %s?", " "),
                  each.name.substring(1),
                  each(columns, "external `%s`: %s?", " "),
                  each(columns, "`%1$s` = `%1$s`", " ")));
      source.append(
          "export C%s from %s { id = %s %s }\n"
              .formatted(
                  each.name.substring(1),
                  each.name,
                  each(columns, "(toText(`%s`) otherwise 'null')", " + '/' + "),
                  each(columns, "`%1$s` = `%1$s`", " ")));
    }
    Ran.write(
        folder, Map.of("map.mw", maps(target, source), "job.mw", "job All {\n  run Cases\n}\n"));
    return folder;
  }

  private static String maps(CharSequence target, CharSequence source) {
    return "source map Cases for Results {\n"
        + source
        + "}\ntarget map Results {\n"
        + target
        + "}\n";
  }

  private static String each(List<Shape.Output> columns, String pattern, String separator) {
    return columns.stream()
        .map(
            column ->
                pattern.formatted(
                    column.name(),
                    column.type() instanceof Type.Scalar type ? type.data().kind().word() : "text"))
        .collect(Collectors.joining(separator));
  }
}
