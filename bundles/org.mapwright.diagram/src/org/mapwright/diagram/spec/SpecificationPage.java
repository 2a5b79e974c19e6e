package org.mapwright.diagram.spec;

import static org.mapwright.connectors.report.Html.tag;

import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.report.Html;
import org.mapwright.connectors.report.Page;
import org.mapwright.diagram.Diagram;
import org.mapwright.diagram.Diagrams;
import org.mapwright.diagram.Viewing;
import org.mapwright.diagram.drawing.Drawing;
import org.mapwright.diagram.drawing.Svg;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.model.BusinessObject;

/** The specification as a page: an overview, a chapter for each object, and the rest. */
record SpecificationPage(Specification specification, Diagrams diagrams) {
  static final List<String> SIGNERS = List.of("Business owner", "Migration lead");

  private static final List<Topic> OF_OBJECTS =
      List.of(Topic.TARGETS, Topic.EXTERNALS, Topic.SOURCES, Topic.LOGIC);
  private static final List<Topic> OF_MAPS =
      List.of(
          Topic.RULES,
          Topic.PARAMETERS,
          Topic.VALUE_SETS,
          Topic.VALUES,
          Topic.EVENTS,
          Topic.EXCLUDED,
          Topic.COLUMNS,
          Topic.COVERAGE);

  /** A chapter. Its id is a number, so that no name gets into an address. */
  private record Chapter(String title, Html content) {}

  String html() {
    List<Chapter> chapters = new ArrayList<>();
    specification.comparison().ifPresent(sentence -> chapters.add(changes(sentence)));
    if (!specification.entries(Topic.FINDINGS).isEmpty()) {
      chapters.add(chapter(Topic.FINDINGS));
    }
    chapters.add(overview());
    chapters.addAll(objects());
    OF_MAPS.forEach(topic -> chapters.add(chapter(topic)));
    chapters.add(signatures());
    return Page.of(
        "Mapping specification",
        specification.subject(),
        tag("style", Html.resource(SpecificationPage.class, "specification.css")),
        tag(
            "div.figures",
            specification.figures().entrySet().stream()
                .map(it -> Page.figure(it.getValue(), it.getKey()))),
        specification.errors() == 0
            ? null
            : tag(
                "p.note.bad",
                "The maps have errors, so this specification may be incomplete. Do not sign it yet."),
        tag(
            "ol.contents",
            IntStream.range(0, chapters.size())
                .mapToObj(
                    i ->
                        tag("li", tag("a", chapters.get(i).title()).with("href", "#c" + (i + 1))))),
        IntStream.range(0, chapters.size())
            .mapToObj(
                i ->
                    tag(
                            "section",
                            tag("h2", i + 1, ". ", chapters.get(i).title()),
                            chapters.get(i).content())
                        .with("id", "c" + (i + 1))),
        specification.contents().hidden());
  }

  private Chapter changes(String sentence) {
    List<Entry> changed = specification.changed();
    Html table =
        Html.table(
            List.of("Change", "Table", "Row", "What differs"),
            changed.stream().map(SpecificationPage::change));
    return new Chapter(
        "Changes", Html.all(tag("p.note", sentence), changed.isEmpty() ? null : table));
  }

  private static List<Object> change(Entry entry) {
    Topic topic = entry.topic();
    return List.of(
        Tables.badge(entry.revision().word()),
        topic.title(),
        entry.cells().subList(1, topic.keys()).stream()
            .filter(cell -> !cell.isEmpty())
            .collect(Collectors.joining(" › ")),
        entry.differences().stream().map(topic.header()::get).collect(Collectors.joining(", ")));
  }

  private Chapter overview() {
    Diagram order = diagrams.of(Viewing.of(Diagram.Kind.ORDER));
    return new Chapter(
        Topic.OBJECTS.title(),
        Html.all(
            figure(diagrams.of(Viewing.of(Diagram.Kind.HIERARCHY))),
            Tables.of(specification.entries(Topic.OBJECTS), 0),
            diagrams.elements().tableMappings().isEmpty()
                ? null
                : figure(diagrams.of(Viewing.of(Diagram.Kind.MAPPING))),
            order.links().isEmpty()
                ? null
                : Html.all(tag("h3", order.kind().title()), figure(order))));
  }

  private static Html figure(Diagram diagram) {
    return tag("figure", Svg.figure(Drawing.of(diagram)));
  }

  private List<Chapter> objects() {
    Map<List<String>, List<Entry>> byObject = new LinkedHashMap<>();
    for (Topic topic : Stream.concat(Stream.of(Topic.OBJECTS), OF_OBJECTS.stream()).toList()) {
      for (Entry entry : specification.entries(topic)) {
        byObject.computeIfAbsent(entry.cells().subList(0, 2), key -> new ArrayList<>()).add(entry);
      }
    }
    Map<List<String>, String> ids = new HashMap<>();
    for (BusinessObject object : diagrams.elements().objects()) {
      ids.putIfAbsent(
          List.of(Analysis.of(object).maps().of(object).name(), object.getName()),
          diagrams.elements().id(object));
    }
    return byObject.entrySet().stream()
        .map(it -> object(it.getKey().get(1), ids.get(it.getKey()), it.getValue()))
        .toList();
  }

  private Chapter object(String name, @Nullable String id, List<Entry> entries) {
    List<Html> parts = new ArrayList<>();
    if (id != null) {
      parts.add(tag("p.muted", entries.get(0).get("Comment")));
      parts.add(figure(diagrams.of(Viewing.of(Diagram.Kind.MAPPING).on(id, false))));
    }
    for (Topic topic : OF_OBJECTS) {
      boolean grouped = topic == Topic.TARGETS || topic == Topic.SOURCES;
      Multimaps.index(
              entries.stream().filter(it -> it.topic() == topic).toList(),
              it -> grouped ? ": " + it.cells().get(2) : "")
          .asMap()
          .forEach(
              (group, rows) ->
                  parts.add(
                      Html.all(
                          tag("h3", topic.title(), group),
                          Tables.of(List.copyOf(rows), grouped ? 3 : 2))));
    }
    return new Chapter(name.isEmpty() ? "Fields that nothing delivers" : name, Html.all(parts));
  }

  private Chapter chapter(Topic topic) {
    return new Chapter(topic.title(), Tables.of(specification.entries(topic), 0));
  }

  private Chapter signatures() {
    return new Chapter(
        "Sign-off",
        tag(
            "div.signatures",
            tag(
                "p",
                "The signatures apply to the specification with the fingerprint ",
                tag("code", specification.contents().fingerprint()),
                ". Any change of a rule, a status or a value gives another one."),
            Html.table(
                List.of("Role", "Name", "Date", "Signature"),
                SIGNERS.stream().map(role -> List.of(role, "", "", "")))));
  }
}
