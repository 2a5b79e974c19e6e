package org.mapwright.connectors.xml;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.mapwright.runtime.engine.Place;

/** An element or an attribute of the documents to be written, and what fills it. */
final class Node {
  final String name;
  final List<Node> attributes = new ArrayList<>();
  final List<Node> children = new ArrayList<>();
  final Place place;
  String namespace = "";

  /** The field that gives its text, of the nearest row; -1 for none. */
  int field = -1;

  /** The number of the structure, if there is one such element for each row; else -1. */
  int structure = -1;

  Node(String name, Place place) {
    this.name = name;
    this.place = place;
  }

  /** The child or attribute of one step of a path. It is added if it is not there. */
  Node step(String step, Place at) {
    List<Node> nodes = step.startsWith("@") ? attributes : children;
    String wanted = step.replace("@", "");
    for (Node node : nodes) {
      if (node.name.equals(wanted)) {
        return node;
      }
    }
    nodes.add(new Node(wanted, at));
    return nodes.get(nodes.size() - 1);
  }

  /** The structures that fill it and all below it. */
  IntStream structures() {
    return IntStream.concat(
        structure < 0 ? IntStream.empty() : IntStream.of(structure),
        children.stream().flatMapToInt(Node::structures));
  }
}
