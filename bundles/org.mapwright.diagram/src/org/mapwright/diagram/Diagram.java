package org.mapwright.diagram;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What is to be drawn, as plain values.
 *
 * @param errors how many the project has, in the picture or not
 */
public record Diagram(Kind kind, String subject, List<Box> boxes, List<Link> links, int errors) {
  /** The question that a diagram answers. */
  public enum Kind {
    HIERARCHY("Business objects"),
    MAPPING("Mapping"),
    ORDER("Execution order");

    private final String title;

    Kind(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }
  }

  public Optional<Item> item(End end) {
    return boxes.stream()
        .filter(box -> box.id().equals(end.box()))
        .flatMap(box -> Stream.concat(Stream.of(box.item()), box.rows().stream()))
        .filter(item -> item.id().equals(end.element()))
        .findFirst();
  }
}
