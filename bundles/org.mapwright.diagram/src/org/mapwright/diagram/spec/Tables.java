package org.mapwright.diagram.spec;

import static org.mapwright.connectors.report.Html.tag;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mapwright.connectors.report.Html;
import org.mapwright.connectors.report.Page;

/** Sets the rows of a topic as a table of a page. */
final class Tables {
  private static final Set<String> CODE =
      Set.of("Rule", "Lineage", "Definition", "Source columns", "Columns", "Default");
  private static final Set<String> LISTS = Set.of("Lineage", "Source columns");
  private static final Set<String> BADGES = Set.of("Status", "Use", "Level", "Severity");
  private static final Set<String> NAMES = Set.of("Field", "Column", "Event", "Name", "Object");

  private Tables() {}

  /** Leaves out the first columns, which a heading stands for, and those that are empty. */
  static Html of(List<Entry> entries, int skipped) {
    if (entries.isEmpty()) {
      return tag("p.muted", "There are none.");
    }
    Topic topic = entries.get(0).topic();
    List<Integer> columns =
        IntStream.range(skipped, topic.header().size())
            .filter(
                i ->
                    entries.stream()
                        .anyMatch(
                            it -> !it.cells().get(i).isEmpty() || !it.before().get(i).isEmpty()))
            .boxed()
            .toList();
    return tag(
        topic == Topic.TARGETS ? "table.targets" : "table",
        tag(
            "thead",
            tag(
                "tr",
                columns.stream()
                    .map(i -> tag(isNumber(topic, i) ? "th.number" : "th", topic.header().get(i))),
                topic == Topic.COVERAGE ? tag("th") : null)),
        tag("tbody", entries.stream().map(entry -> row(entry, columns))));
  }

  private static boolean isNumber(Topic topic, int column) {
    return topic == Topic.COVERAGE && column > 1;
  }

  private static Html row(Entry entry, List<Integer> columns) {
    String revision = entry.revision().word();
    List<Html> cells = new ArrayList<>();
    for (int column : columns) {
      String title = entry.topic().header().get(column);
      String before = gone(title, entry.before().get(column), entry.cells().get(column));
      boolean changed = entry.differences().contains(column);
      cells.add(
          tag(
              isNumber(entry.topic(), column) ? "td.number" : "td",
              content(title, entry.cells().get(column)),
              changed && !before.isEmpty() ? tag("del", content(title, before)) : null,
              cells.isEmpty() && !revision.isEmpty() ? tag("div", badge(revision)) : null));
    }
    if (entry.topic() == Topic.COVERAGE) {
      double open = Double.parseDouble(entry.get("Open"));
      cells.add(
          tag("td", Page.bar(1 - open / Math.max(1, Double.parseDouble(entry.get("Fields"))))));
    }
    return tag("tr", cells).with("class", revision.isEmpty() ? null : revision);
  }

  /** Of a list of lines, only those that are no longer in it, so that the change stands out. */
  private static String gone(String title, String before, String now) {
    Set<String> kept = LISTS.contains(title) ? now.lines().collect(Collectors.toSet()) : Set.of();
    return before.lines().filter(line -> !kept.contains(line)).collect(Collectors.joining("\n"));
  }

  private static Html content(String title, String text) {
    if (BADGES.contains(title)) {
      return badge(text);
    }
    if (CODE.contains(title)) {
      return Html.all(text.lines().map(line -> tag("pre", line)));
    }
    return tag(NAMES.contains(title) ? "b" : "span", text);
  }

  static Html badge(String word) {
    return tag(
        switch (word) {
          case "approved", "used", "added" -> "span.badge.good";
          case "review", "info" -> "span.badge.info";
          case "warning", "unused", "changed" -> "span.badge.warn";
          case "draft", "excluded", ObjectRows.AUTOMATIC -> "span.badge";
          default -> "span.badge.bad";
        },
        word);
  }
}
