package org.mapwright.connectors.excel;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What the sheets of a workbook share.
 *
 * @param sheets the part of each sheet, by its name, in the order of the tabs
 * @param names the cells of each defined name
 * @param styles how numbers are shown, by the style number of a cell
 * @param from1904 whether days are counted from 1904, as on old Macs, and not from 1900
 */
record Workbook(
    Map<String, String> sheets,
    Map<String, String> names,
    SharedStrings strings,
    List<NumberStyle> styles,
    boolean from1904) {
  static Workbook read(Archive archive) throws IOException {
    String name =
        linked(archive.links(""), "/officeDocument")
            .orElseThrow(() -> damaged("it has no list of sheets"));
    List<Archive.Link> links = archive.links(name);
    Map<String, String> sheets = new LinkedHashMap<>();
    Map<String, String> names = new HashMap<>();
    boolean from1904 = false;
    for (Part part = archive.part(name); part.nextInside(0); ) {
      if (part.name().equals("workbookPr")) {
        from1904 |= Set.of("1", "true").contains(part.attribute("date1904"));
      } else if (part.name().equals("definedName")) {
        names.put(part.attribute("name"), part.text());
      } else if (part.name().equals("sheet")) {
        sheets.put(part.attribute("name"), sheetPart(links, part.attribute("id")));
      }
    }
    Optional<String> strings = linked(links, "/sharedStrings");
    Optional<String> styles = linked(links, "/styles");
    return new Workbook(
        Collections.unmodifiableMap(sheets),
        names,
        strings.isPresent() ? SharedStrings.read(archive.part(strings.get())) : new SharedStrings(),
        styles.isPresent() ? styles(archive.part(styles.get())) : List.of(),
        from1904);
  }

  static IOException damaged(String detail) {
    return new IOException("the workbook is damaged (" + detail + ")");
  }

  NumberStyle style(int index) {
    return index >= 0 && index < styles.size() ? styles.get(index) : NumberStyle.GENERAL;
  }

  private static Optional<String> linked(List<Archive.Link> links, String type) {
    return links.stream()
        .filter(link -> link.type().endsWith(type))
        .map(Archive.Link::part)
        .findFirst();
  }

  /** Empty for a tab without cells, such as a chart. */
  private static String sheetPart(List<Archive.Link> links, String id) {
    return linked(links.stream().filter(link -> link.id().equals(id)).toList(), "/worksheet")
        .orElse("");
  }

  private static List<NumberStyle> styles(Part part) throws IOException {
    Map<String, NumberStyle> custom = new HashMap<>();
    List<NumberStyle> styles = new ArrayList<>();
    while (part.nextInside(0)) {
      int outer = part.depth();
      if (part.name().equals("numFmts")) {
        while (part.nextInside(outer, "numFmt")) {
          custom.put(part.attribute("numFmtId"), NumberStyle.of(part.attribute("formatCode")));
        }
      } else if (part.name().equals("cellXfs")) {
        while (part.nextInside(outer, "xf")) {
          styles.add(custom.computeIfAbsent(part.attribute("numFmtId"), NumberStyle::builtIn));
        }
      }
    }
    return List.copyOf(styles);
  }
}
