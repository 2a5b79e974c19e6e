package org.mapwright.sirius;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.mapwright.diagram.Box;
import org.mapwright.diagram.Diagram;
import org.mapwright.diagram.Item;
import org.mapwright.diagram.Link;

/** A diagram, indexed for the many small questions that Sirius asks. */
final class Picture {
  private final Map<String, Box> boxes = new LinkedHashMap<>();
  private final Map<String, Item> items = new HashMap<>();
  private final ListMultimap<String, Link> links;

  private final Diagram diagram;

  Picture(Diagram diagram) {
    this.diagram = diagram;
    for (Box box : diagram.boxes()) {
      boxes.put(box.id(), box);
      items.put(box.id(), box.item());
      box.rows().forEach(row -> items.put(row.id(), row));
    }
    links = Multimaps.index(diagram.links(), link -> link.item().id());
    diagram.links().forEach(link -> items.putIfAbsent(link.item().id(), link.item()));
  }

  Diagram diagram() {
    return diagram;
  }

  Stream<Item> boxes() {
    return boxes.values().stream().map(Box::item);
  }

  Stream<Item> rows(String box) {
    return Stream.ofNullable(boxes.get(box)).flatMap(found -> found.rows().stream());
  }

  Optional<Item> item(String id) {
    return Optional.ofNullable(items.get(id));
  }

  Stream<Link> links() {
    return links.values().stream();
  }

  /** Those that an element makes. */
  Stream<Link> links(String maker) {
    return links.get(maker).stream();
  }
}
