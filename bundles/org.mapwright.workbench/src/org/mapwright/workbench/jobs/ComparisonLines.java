package org.mapwright.workbench.jobs;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.project.diff.Comparison;
import org.mapwright.project.diff.Comparison.Figure;
import org.mapwright.project.diff.EventDifference;
import org.mapwright.project.diff.Rows;
import org.mapwright.project.diff.TableDifference;
import org.mapwright.runtime.wording.Figures;
import org.mapwright.workbench.results.Report;
import org.mapwright.workbench.widgets.Heading;
import org.mapwright.workbench.widgets.Line;
import org.mapwright.workbench.widgets.Tone;

/** A comparison as a tree: tables, their rows and those rows' fields; events; totals. */
final class ComparisonLines {
  private static final List<Heading> COLUMNS =
      List.of(new Heading("Difference", 5), new Heading("Before", 3), new Heading("After", 3));

  private ComparisonLines() {}

  static Report report(Comparison comparison) {
    EventDifference events = comparison.events();
    Function<Rows.Row, String> event =
        row -> row.value("code") + " " + EventDifference.objectOf(row);
    List<Line> lines =
        Stream.of(
                ArchiveLines.section(
                    "Notes", comparison.notes().stream().map(note -> Line.of("info", note))),
                ArchiveLines.section(
                    "Parameters",
                    comparison.parameters().stream().map(figure -> figure("parameter", figure))),
                ArchiveLines.section(
                    "Tables", comparison.tables().stream().map(ComparisonLines::table)),
                ArchiveLines.section(
                    "Events",
                    Stream.concat(
                        rows(
                            events.added(),
                            row ->
                                Line.of("add", event.apply(row), "", row.value("message"))
                                    .toned(2, Tone.BAD)),
                        rows(
                            events.gone(),
                            row ->
                                Line.of("remove", event.apply(row), row.value("message"))
                                    .toned(1, Tone.GOOD)))),
                ArchiveLines.section(
                    "Totals", comparison.totals().stream().map(figure -> figure("total", figure))))
            .filter(section -> !section.children().isEmpty())
            .toList();
    return new Report(
        comparison.differs() ? Tone.DOUBTFUL : Tone.GOOD, comparison.verdict(), COLUMNS, lines);
  }

  private static Line table(TableDifference table) {
    Line line =
        Line.of(
            table.differs() ? "warning" : "ok",
            table.name(),
            Figures.count(table.rowsBefore(), "row"),
            Figures.count(table.rowsAfter(), "row"));
    return table.differs()
        ? line.over(
            Stream.of(
                    table.remarks().stream()
                        .map(remark -> Line.of("info", remark).toned(0, Tone.QUIET)),
                    rows(table.changed(), ComparisonLines::changed),
                    rows(
                        table.added(),
                        row -> Line.of("add", row.keyText(), "", "added").over(fields(row))),
                    rows(
                        table.removed(),
                        row -> Line.of("remove", row.keyText(), "removed").over(fields(row))))
                .flatMap(lines -> lines)
                .toList())
        : line;
  }

  private static Line changed(Rows.Row row) {
    Figure first = row.fields().get(0);
    return row.fields().size() == 1
        ? figure(
            "mapping",
            new Figure(row.keyText() + ": " + first.name(), first.before(), first.after()))
        : Line.of("mapping", row.keyText() + ": " + Figures.count(row.fields().size(), "field"))
            .over(fields(row));
  }

  private static List<Line> fields(Rows.Row row) {
    return row.fields().stream().map(field -> figure("target_field", field)).toList();
  }

  private static Stream<Line> rows(Rows rows, Function<Rows.Row, Line> line) {
    return Stream.concat(
        rows.first().stream().map(line),
        rows.more() == 0
            ? Stream.empty()
            : Stream.of(
                Line.of("", "and " + Figures.count(rows.more()) + " more").toned(0, Tone.QUIET)));
  }

  private static Line figure(String icon, Figure figure) {
    return Line.of(icon, figure.name(), shown(figure.before()), shown(figure.after()));
  }

  private static String shown(@Nullable String value) {
    return value == null ? "" : value.isEmpty() ? "\"\"" : value;
  }
}
