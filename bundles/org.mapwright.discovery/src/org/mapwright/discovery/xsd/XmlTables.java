package org.mapwright.discovery.xsd;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.xsd.Contents;
import org.mapwright.connectors.xsd.Contents.Content;
import org.mapwright.connectors.xsd.Contents.Part;
import org.mapwright.connectors.xsd.Definition;
import org.mapwright.connectors.xsd.Schemas;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.DistinctNames;
import org.mapwright.discovery.inventory.ForeignKey;
import org.mapwright.discovery.inventory.Inventory;
import org.mapwright.discovery.inventory.Notice;
import org.mapwright.discovery.inventory.Origin;
import org.mapwright.language.Words;
import org.mapwright.runtime.source.FileNames;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Refusal;

/**
 * Makes a table of a schema's root element and of each element that repeats. What occurs once
 * becomes columns of the table above it. The rows are numbered, and a part has the number of its
 * owner.
 */
public final class XmlTables {
  private static final int MOST_FIELDS = 50_000;
  private static final List<Integer> DEPTHS = List.of(40, 16, 12, 10, 8, 7, 6, 5, 4, 3, 2, 1);
  private static final int MOST_NAMED = 10;
  private static final String ROW = "row_id";
  private static final String OWNER = "parent_id";

  /** A table while its columns are gathered. */
  private record Sheet(
      String name, String path, List<DiscoveredColumn> columns, DistinctNames names) {}

  private final Path file;
  private final Schemas schemas;
  private final Contents contents;
  private final SimpleTypes types;
  private final DistinctNames names = new DistinctNames();
  private final List<DiscoveredTable> tables = new ArrayList<>();
  private final Set<Notice> notices = new LinkedHashSet<>();
  private final Deque<Definition> above = new ArrayDeque<>();
  private final List<String> endless = new ArrayList<>();
  private final List<String> tooDeep = new ArrayList<>();
  private final int deepest;
  private int steps;

  private XmlTables(Path file, Schemas schemas, int deepest) {
    this.file = file;
    this.schemas = schemas;
    this.deepest = deepest;
    schemas.notices().forEach(note -> notices.add(Notice.note(note)));
    contents =
        new Contents(
            schemas,
            name ->
                notices.add(
                    Notice.gap(file + ": the fields of " + name + ", which no file defines")));
    types = new SimpleTypes(schemas);
  }

  /**
   * Where types contain each other, as in UBL, there are millions of paths. Those nearest to the
   * root are taken.
   */
  public static Inventory read(Path file) {
    Schemas schemas = new Schemas(file);
    return DEPTHS.stream()
        .flatMap(depth -> new XmlTables(file, schemas, depth).unfold().stream())
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    file + " has more than " + MOST_FIELDS + " fields, which is the limit"));
  }

  /** Empty if there are too many fields. */
  private Optional<Inventory> unfold() {
    List<Definition> roots = schemas.roots();
    for (Definition root : roots.isEmpty() ? schemas.types() : roots) {
      table(new Part(root, root.documentation(), false, false), "/" + root.name(), null, 0);
    }
    leftOut(endless, "it can be nested without end", false);
    leftOut(
        tooDeep,
        "the schema would unfold to more than "
            + MOST_FIELDS
            + " fields or "
            + DEPTHS.get(0)
            + " levels",
        true);
    return steps > MOST_FIELDS
        ? Optional.empty()
        : Optional.of(new Inventory(tables, List.copyOf(notices)));
  }

  private void leftOut(List<String> paths, String cause, boolean isGap) {
    paths.stream()
        .limit(MOST_NAMED)
        .forEach(
            path ->
                notices.add(new Notice(file + ": " + path + " is left out, as " + cause, isGap)));
    if (paths.size() > MOST_NAMED) {
      notices.add(
          new Notice(file + ": so are " + (paths.size() - MOST_NAMED) + " more elements", isGap));
    }
  }

  /**
   * @param levels how far below the owner's element this one is
   */
  private void table(Part element, String path, @Nullable Sheet owner, int levels) {
    String name = names.take(shortestFree(List.of(path.substring(1).split("/", -1))));
    Sheet sheet = new Sheet(name, path, new ArrayList<>(), new DistinctNames(ROW, OWNER));
    sheet.columns.add(DiscoveredColumn.of(ROW, DataType.INTEGER).withPosition("path \"#\""));
    List<ForeignKey> references = List.of();
    if (owner != null) {
      sheet.columns.add(
          DiscoveredColumn.of(OWNER, DataType.INTEGER)
              .withPosition("path \"" + "../".repeat(levels) + "#\""));
      references = List.of(new ForeignKey(List.of(OWNER), owner.name, List.of(ROW), true));
    }
    Path document = Path.of(FileNames.stem(String.valueOf(file.getFileName())) + ".xml");
    Origin origin = new Origin.InFile(document, null, null, "path " + Words.quote(path), file);
    tables.add(
        new DiscoveredTable(
            name,
            element.comment(),
            Collections.unmodifiableList(sheet.columns),
            List.of(ROW),
            List.of(),
            references,
            origin));
    columns(sheet, element, List.of(), false);
  }

  /**
   * @param route the elements from the table's own down to this one
   */
  private void columns(Sheet sheet, Part element, List<String> route, boolean optional) {
    if (steps > MOST_FIELDS) {
      return;
    }
    Content content = contents.of(element.declaration());
    if (content.hasText() || (content.parts().isEmpty() && !route.isEmpty())) {
      // An element that is there may still be empty, and an empty cell has no value.
      column(
          sheet,
          element,
          route,
          optional
              || !content.hasText()
              || content.parts().stream().anyMatch(part -> !part.isAttribute()));
    }
    Optional<Definition> type = contents.typeOf(element.declaration());
    type.ifPresent(above::push);
    content.parts().forEach(part -> part(sheet, part, route, optional || part.isOptional()));
    type.ifPresent(above::remove);
  }

  private void part(Sheet sheet, Part part, List<String> route, boolean optional) {
    String name = part.declaration().name();
    List<String> longer =
        Stream.concat(route.stream(), Stream.of(part.isAttribute() ? "@" + name : name)).toList();
    String path = sheet.path + "/" + String.join("/", longer);
    steps++;
    if (part.isAttribute()) {
      column(sheet, part, longer, optional);
    } else if (contents.typeOf(part.declaration()).filter(above::contains).isPresent()) {
      endless.add(path);
    } else if (above.size() >= deepest && !contents.of(part.declaration()).hasText()) {
      tooDeep.add(path);
    } else if (part.repeats()) {
      table(part, path, sheet, longer.size());
    } else {
      columns(sheet, part, longer, optional);
    }
  }

  /** The element's name, after as many of those above it as it takes to tell it from the others. */
  private String shortestFree(List<String> steps) {
    return IntStream.rangeClosed(1, steps.size())
        .mapToObj(count -> String.join("_", steps.subList(steps.size() - count, steps.size())))
        .filter(name -> !names.has(name))
        .findFirst()
        .orElse(steps.get(steps.size() - 1));
  }

  private void column(Sheet sheet, Part part, List<String> route, boolean optional) {
    String path = route.isEmpty() ? "." : String.join("/", route);
    String name =
        sheet.names.take(
            route.isEmpty() ? part.declaration().name() : String.join("_", route).replace("@", ""));
    sheet.columns.add(
        types
            .column(name, part.declaration())
            .optional(optional)
            .withComment(part.comment())
            .withPosition(name.equals(path) ? "" : "path " + Words.quote(path)));
  }
}
