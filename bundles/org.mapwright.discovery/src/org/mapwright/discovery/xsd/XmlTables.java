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
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.DistinctNames;
import org.mapwright.discovery.inventory.ForeignKey;
import org.mapwright.discovery.inventory.Inventory;
import org.mapwright.discovery.inventory.Notice;
import org.mapwright.discovery.inventory.Origin;
import org.mapwright.discovery.xsd.Contents.Content;
import org.mapwright.discovery.xsd.Contents.Part;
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
  private static final int MOST_COLUMNS = 200_000;
  private static final int DEEPEST = 40;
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
  private int steps;

  private XmlTables(Path file) {
    this.file = file;
    schemas = new Schemas(file);
    notices.addAll(schemas.notices());
    contents =
        new Contents(
            schemas,
            name ->
                notices.add(
                    Notice.gap(file + ": the fields of " + name + ", which no file defines")));
    types = new SimpleTypes(schemas);
  }

  public static Inventory read(Path file) {
    XmlTables reader = new XmlTables(file);
    List<Definition> roots = reader.schemas.roots();
    for (Definition root : roots.isEmpty() ? reader.schemas.types() : roots) {
      reader.table(new Part(root, root.documentation(), false, false), "/" + root.name(), null, 0);
    }
    return new Inventory(reader.tables, List.copyOf(reader.notices));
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
    Origin origin = new Origin.InFile(document, null, null, "path " + Words.quote(path));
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
    if (++steps > MOST_COLUMNS) {
      throw new Refusal(
          file + " unfolds to more than " + MOST_COLUMNS + " fields, which is the limit");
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
    if (part.isAttribute()) {
      column(sheet, part, longer, optional);
    } else if (contents.typeOf(part.declaration()).filter(above::contains).isPresent()
        || above.size() > DEEPEST) {
      notices.add(
          Notice.note(file + ": " + path + " is left out, as it can be nested without end"));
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
