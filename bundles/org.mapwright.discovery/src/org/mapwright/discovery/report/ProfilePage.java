package org.mapwright.discovery.report;

import static org.mapwright.connectors.report.Html.tag;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mapwright.connectors.report.Html;
import org.mapwright.connectors.report.Page;
import org.mapwright.discovery.profile.ColumnProfile;
import org.mapwright.discovery.profile.Link;
import org.mapwright.discovery.profile.Profile;
import org.mapwright.discovery.profile.Share;
import org.mapwright.discovery.profile.TableProfile;
import org.mapwright.discovery.values.Histogram;
import org.mapwright.runtime.wording.Figures;

/** A profile as one page, with a plot for each column. */
public final class ProfilePage {
  private static final int LONGEST_VALUE = 60;
  private static final int PLOT_WIDTH = 320;
  private static final int PLOT_HEIGHT = 110;
  private static final int LABEL = 16;

  private ProfilePage() {}

  public static String of(Profile profile, String subject) {
    List<TableProfile> tables = profile.tables();
    return Page.of(
        "Profile",
        subject,
        tag("style", Html.resource(ProfilePage.class, "profile.css")),
        tag(
            "div.figures",
            Page.figure(Figures.count(tables.size()), tables.size() == 1 ? "table" : "tables"),
            Page.figure(Figures.count(tables.stream().mapToLong(TableProfile::rows).sum()), "rows"),
            Page.figure(
                Figures.count(tables.stream().mapToLong(table -> table.columns().size()).sum()),
                "columns"),
            Page.figure(
                Figures.count(tables.stream().mapToLong(TableProfile::unreadable).sum()),
                "unreadable rows")),
        profile.fewest() > 0 ? tag("p.note", Wording.hidden(profile)) : null,
        profile.notices().stream().map(notice -> tag("p.note", notice.toString())),
        tables.size() > 1 ? overview(tables) : null,
        profile.links().isEmpty() ? null : references(profile.links()),
        IntStream.range(0, tables.size()).mapToObj(i -> table(tables.get(i), i)));
  }

  private static Html overview(List<TableProfile> tables) {
    return Html.all(
        tag("h2", "Tables"),
        Html.table(
            List.of("Table", "Size", "Candidate keys"),
            IntStream.range(0, tables.size())
                .mapToObj(
                    i ->
                        List.of(
                            tag("a", tables.get(i).table().name()).with("href", "#table" + i),
                            Wording.rows(tables.get(i)),
                            Wording.keys(tables.get(i))))));
  }

  private static Html references(List<Link> links) {
    return Html.all(
        tag("h2", "References"),
        Html.table(
            List.of("Column", "Refers to", "Distinct values"),
            links.stream()
                .map(
                    link ->
                        List.of(
                            link.table() + "." + link.column(),
                            link.target() + "." + link.targetColumn(),
                            tag(
                                link.missing() == 0 ? "span.badge.good" : "span.badge.warn",
                                Wording.found(link))))));
  }

  private static Html table(TableProfile table, int number) {
    return Html.all(
        tag("h2", table.table().name()).with("id", "table" + number),
        tag("p.muted", Wording.rows(table), ". Candidate keys: ", Wording.keys(table), "."),
        table.columns().stream().map(column -> column(table, column)));
  }

  private static Html column(TableProfile table, ColumnProfile column) {
    String more = column.countsAreExact() ? "" : "+";
    return tag(
        "section.column",
        tag(
            "div",
            tag("h3", column.column().name()),
            tag(
                "p",
                tag("code", Wording.type(column)),
                " ",
                table.keys().contains(List.of(column.column().name()))
                    ? tag("span.badge.info", "key")
                    : null),
            tag("table", figures(table, column)),
            column.column().remark().isEmpty() ? null : tag("p.warn", Wording.remark(column))),
        tag(
            "div",
            tag("h4", column.bars().isEmpty() ? "Filled" : "Distribution"),
            column.bars().isEmpty() ? filled(table, column) : plot(column)),
        tag(
            "div",
            tag("h4", "Frequent values"),
            Wording.allDiffer(column, Wording.LISTED)
                ? tag("p.muted", "All values differ.")
                : shares(column.frequent(), table.rows(), more)),
        tag("div", tag("h4", "Patterns"), shares(column.patterns(), table.rows(), "")));
  }

  private static List<Html> figures(TableProfile table, ColumnProfile column) {
    Map<String, String> figures = new LinkedHashMap<>();
    long nulls = column.counts().nulls();
    figures.put(
        "nulls",
        Figures.count(nulls)
            + (nulls == 0 ? "" : " (" + Wording.percent((double) nulls / table.rows()) + ")"));
    figures.put("distinct", Wording.distinct(column));
    figures.put("length", Wording.length(column));
    ColumnProfile.Range range = column.range();
    if (range != null) {
      figures.put("min", Wording.value(range.least(), LONGEST_VALUE));
      figures.put("max", Wording.value(range.greatest(), LONGEST_VALUE));
      Optional.ofNullable(column.mean())
          .ifPresent(mean -> figures.put("mean", mean.toPlainString()));
      Optional.ofNullable(range.sum()).ifPresent(sum -> figures.put("sum", sum.toPlainString()));
    }
    return figures.entrySet().stream()
        .map(
            figure ->
                tag(
                    "tr",
                    tag("td.muted", figure.getKey()),
                    tag("td", figure.getValue()).with("title", figure.getValue())))
        .toList();
  }

  private static Html filled(TableProfile table, ColumnProfile column) {
    ColumnProfile.Counts counts = column.counts();
    return shares(
        Stream.of(
                new Share("with a value", counts.values() - counts.blanks()),
                new Share("only blanks", counts.blanks()),
                new Share("null", counts.nulls()))
            .filter(share -> share.count() > 0)
            .toList(),
        table.rows(),
        "");
  }

  private static Html shares(List<Share> shares, long rows, String more) {
    return tag(
        "table",
        shares.stream()
            .limit(Wording.LISTED)
            .map(
                share ->
                    tag(
                        "tr",
                        tag("td", Wording.value(share.value(), LONGEST_VALUE))
                            .with("title", share.value()),
                        tag("td.number", Figures.count(share.count()), more),
                        tag("td.share", Page.bar((double) share.count() / rows)))));
  }

  /** Bars stand where their numbers are, so that hidden ones leave a gap. */
  private static Html plot(ColumnProfile column) {
    List<Histogram.Bar> bars = column.bars();
    BigDecimal first = bars.get(0).from();
    BigDecimal last = bars.get(bars.size() - 1).to();
    double scale = PLOT_WIDTH / last.subtract(first).doubleValue();
    long tallest = bars.stream().mapToLong(Histogram.Bar::count).max().orElse(1);
    int floor = LABEL + PLOT_HEIGHT;
    Stream<Html> rectangles =
        bars.stream()
            .filter(bar -> bar.count() > 0)
            .map(
                bar -> {
                  long height = Math.max(1, PLOT_HEIGHT * bar.count() / tallest);
                  return tag(
                          "rect",
                          tag(
                              "title",
                              Wording.edge(column, bar.from()),
                              " to below ",
                              Wording.edge(column, bar.to()),
                              ": ",
                              Figures.count(bar.count())))
                      .with("x", Math.round(bar.from().subtract(first).doubleValue() * scale))
                      .with("y", floor - height)
                      .with(
                          "width",
                          Math.max(
                              1,
                              Math.round(bar.to().subtract(bar.from()).doubleValue() * scale) - 1))
                      .with("height", height);
                });
    return tag(
            "svg",
            tag("text", "up to ", Figures.count(tallest, "row")).with("y", LABEL - 5),
            rectangles,
            tag("line").with("x2", PLOT_WIDTH).with("y1", floor).with("y2", floor),
            tag("text", Wording.edge(column, first)).with("y", floor + LABEL - 2),
            tag("text", Wording.edge(column, last))
                .with("x", PLOT_WIDTH)
                .with("y", floor + LABEL - 2)
                .with("text-anchor", "end"))
        .with("viewBox", "0 0 " + PLOT_WIDTH + " " + (floor + LABEL))
        .with("role", "img")
        .with("aria-label", "Distribution of " + column.column().name());
  }
}
