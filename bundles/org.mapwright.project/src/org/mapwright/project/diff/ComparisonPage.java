package org.mapwright.project.diff;

import static org.mapwright.connectors.report.Html.tag;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.report.Html;
import org.mapwright.connectors.report.Page;
import org.mapwright.project.diff.Comparison.Figure;
import org.mapwright.runtime.wording.Figures;

/** A comparison as one HTML file. */
final class ComparisonPage {
  private ComparisonPage() {}

  static String of(Comparison comparison) {
    return Page.of(
        "Comparison",
        comparison.before() + " → " + comparison.after(),
        tag("p.note", comparison.verdict()),
        tag(
            "div.figures",
            figure(comparison.added(), "rows added"),
            figure(comparison.removed(), "rows removed"),
            figure(comparison.changed(), "rows changed"),
            figure(comparison.events().added().count(), "events new"),
            figure(comparison.events().gone().count(), "events gone")),
        comparison.notes().stream().map(note -> tag("p.note", note + ".")),
        figures("Parameters", comparison.parameters()),
        tag("h2", "Tables"),
        Html.table(
            List.of("Table", "", "Before", "After", "Added", "Removed", "Changed"),
            comparison.tables().stream()
                .map(
                    it ->
                        List.of(
                            it.name(),
                            it.differs()
                                ? tag("span.badge.warn", "differs")
                                : tag("span.badge.good", "same"),
                            it.rowsBefore(),
                            it.rowsAfter(),
                            it.added().count(),
                            it.removed().count(),
                            it.changed().count()))),
        comparison.tables().stream().filter(TableDifference::differs).map(ComparisonPage::table),
        events(comparison.events()),
        figures("Totals", comparison.totals()));
  }

  private static Html figure(long count, String label) {
    return Page.figure(Figures.count(count), label);
  }

  private static Html table(TableDifference table) {
    return Html.all(
        tag("h3", table.name()),
        tag("p.muted", String.join("; ", table.remarks())),
        section(
            "Changed",
            table.changed(),
            List.of(
                table.key().isEmpty() ? "Row" : String.join(" | ", table.key()),
                "Field",
                "Before",
                "After"),
            row ->
                row.fields().stream()
                    .map(
                        field ->
                            List.of(
                                row.keyText(),
                                field.name(),
                                tag("td.bad", value(field.before())),
                                tag("td.good", value(field.after()))))),
        wholeRows("Added", table.added(), Figure::after),
        wholeRows("Removed", table.removed(), Figure::before));
  }

  private static Html wholeRows(String title, Rows rows, Function<Figure, @Nullable String> side) {
    List<String> header =
        rows.first().stream()
            .limit(1)
            .flatMap(row -> row.fields().stream())
            .map(Figure::name)
            .toList();
    return section(
        title,
        rows,
        header,
        row -> Stream.of(row.fields().stream().map(field -> value(side.apply(field))).toList()));
  }

  private static Html section(
      String title,
      Rows rows,
      List<String> header,
      Function<Rows.Row, Stream<? extends List<?>>> lines) {
    return rows.count() == 0
        ? Html.all()
        : Html.all(
            tag("h4", title),
            Html.table(header, rows.first().stream().flatMap(lines)),
            rows.more() == 0
                ? null
                : tag("p.muted", String.format(Locale.ROOT, "and %,d more", rows.more())));
  }

  private static Html value(@Nullable String value) {
    return value == null || value.isEmpty()
        ? tag("i.muted", value == null ? "null" : "empty")
        : Html.all(value);
  }

  private static Html events(EventDifference events) {
    List<String> header = List.of("Code", "Severity", "Object", "Message", "Source");
    Function<Rows.Row, Stream<? extends List<?>>> line =
        event ->
            Stream.of(
                List.of(
                    event.value("code"),
                    event.value("severity"),
                    EventDifference.objectOf(event),
                    event.value("message"),
                    event.value("source").isEmpty()
                        ? ""
                        : event.value("source") + ":" + event.value("line")));
    return events.differs()
        ? Html.all(
            tag("h2", "Events"),
            Html.table(
                List.of("Code", "New", "Gone"),
                events.codes().stream()
                    .map(code -> List.of(code.code(), code.added(), code.gone()))),
            section("New", events.added(), header, line),
            section("Gone", events.gone(), header, line))
        : Html.all();
  }

  private static Html figures(String title, List<Figure> figures) {
    return figures.isEmpty()
        ? Html.all()
        : Html.all(
            tag("h2", title),
            Html.table(
                List.of("", "Before", "After"),
                figures.stream()
                    .map(
                        it ->
                            List.of(
                                it.name(),
                                tag("td.number", value(it.before())),
                                tag("td.number", value(it.after()))))));
  }
}
