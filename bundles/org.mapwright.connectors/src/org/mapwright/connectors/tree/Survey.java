package org.mapwright.connectors.tree;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.FileKind;
import org.mapwright.connectors.header.Header;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Refusal;

/** Which elements a document has, and which of them repeat. */
public final class Survey implements Visitor {
  private final Document document;
  private final Node top = new Node(null, "");
  private final List<Node> all = new ArrayList<>();
  private Node current = top;

  /**
   * A repeating element.
   *
   * @param name empty for the outermost values of JSON
   * @param columns the paths from it to its values, and to the numbers that relate it to others
   */
  public record Table(String name, String path, List<List<String>> columns) {}

  private static final class Node {
    final @Nullable Node parent;
    final String name;
    final Map<String, Node> children = new LinkedHashMap<>();
    long count;
    long lastParent;
    boolean repeats;
    boolean hasValue;

    Node(@Nullable Node parent, String name) {
      this.parent = parent;
      this.name = name;
    }

    String path() {
      return parent == null ? "" : (parent.path() + "/" + name).replaceFirst("^//", "/");
    }

    @Nullable Node child(String step) {
      return children.values().stream()
          .filter(
              node -> node.name.equalsIgnoreCase(step) || node.name.equalsIgnoreCase("@" + step))
          .findFirst()
          .orElse(null);
    }
  }

  private Survey(Document document) {
    this.document = document;
  }

  public static Survey of(TableFile file, FileKind kind) throws IOException {
    return Document.open(
        file,
        kind,
        document -> {
          Survey survey = new Survey(document);
          for (boolean more = true; more; ) {
            more = document.walker().step(survey);
          }
          document.file().close();
          return survey;
        });
  }

  @Override
  public Interest enter(String name, boolean listed) throws IOException {
    Node node = current.children.get(name);
    if (node == null) {
      node = new Node(current, name);
      current.children.put(name, node);
      all.add(node);
      if (all.size() > Header.MOST_COLUMNS) {
        throw new IOException("it has more than 16,384 different elements, which is the limit");
      }
    }
    node.repeats |= listed || (node.count > 0 && node.lastParent == current.count);
    node.lastParent = current.count;
    node.count++;
    current = node;
    return Interest.CHILDREN;
  }

  @Override
  public void leave(@Nullable Kind kind, @Nullable String text) {
    current.hasValue |= kind != null;
    current = requireNonNull(current.parent);
  }

  @Override
  public void absent(String name) throws IOException {
    boolean known = current.children.containsKey(name);
    if (!known && !current.equals(top)) {
      enter(name, false);
      current.count = 0;
      leave(Kind.TEXT, null);
    }
  }

  @Override
  public void unreadable(String cause, String original) {
    current = top;
  }

  /** Parents come before their children. */
  public List<Table> tables() {
    List<Table> tables = new ArrayList<>();
    top.children.values().forEach(root -> addTable(root, 0, tables));
    return tables;
  }

  /** {@code up} is the number of levels to the parent table, or 0 if rows need no link to one. */
  private void addTable(Node row, int up, List<Table> tables) {
    List<List<String>> columns = new ArrayList<>();
    Map<Node, Integer> inner = new LinkedHashMap<>();
    addColumns(row, List.of(), columns, inner);
    if (row.repeats && !inner.isEmpty()) {
      columns.add(0, List.of("#"));
    }
    if (up > 0) {
      columns.add(
          0, Stream.concat(Collections.nCopies(up, "..").stream(), Stream.of("#")).toList());
    }
    if (!columns.isEmpty()) {
      tables.add(new Table(row.name, row.path(), columns));
    }
    inner.forEach((child, levels) -> addTable(child, row.repeats ? levels : 0, tables));
  }

  private static void addColumns(
      Node node, List<String> steps, List<List<String>> columns, Map<Node, Integer> inner) {
    // An empty element that elsewhere holds others is no value.
    boolean holder = node.children.keySet().stream().anyMatch(name -> !name.startsWith("@"));
    if (node.hasValue && !holder) {
      columns.add(steps);
    }
    for (Node child : node.children.values()) {
      if (child.repeats) {
        inner.put(child, steps.size() + 1);
      } else {
        addColumns(
            child, Stream.concat(steps.stream(), Stream.of(child.name)).toList(), columns, inner);
      }
    }
  }

  /** The element that has most of the columns, among those that end in the table's path. */
  String pathFor(TableFile file) {
    String declared = file.layout().path();
    String end =
        declared == null ? "" : Header.key("/" + String.join("/", document.split(declared)));
    Map<Node, Long> scores = new LinkedHashMap<>();
    for (Node node : all) {
      long found = file.columns().stream().filter(column -> has(node, column)).count();
      if (Header.key(node.path()).endsWith(end) && (found > 0 || declared != null)) {
        scores.put(node, 2 * found + (node.repeats ? 1 : 0));
      }
    }
    long best = scores.values().stream().mapToLong(Long::longValue).max().orElse(0);
    List<String> paths =
        all.stream()
            .filter(node -> scores.getOrDefault(node, -1L) == best)
            .map(Node::path)
            .toList();
    if (paths.size() == 1) {
      return paths.get(0);
    }
    List<String> choice = paths.isEmpty() ? tables().stream().map(Table::path).toList() : paths;
    throw new Refusal(
        file.path()
            + (paths.isEmpty() ? ": no element fits the table" : ": several elements fit the table")
            + "; declare its `path` from the top"
            + (choice.isEmpty()
                ? ""
                : ", such as "
                    + String.join(" or ", choice.subList(0, Math.min(20, choice.size())))));
  }

  private boolean has(Node row, TableFile.Wanted column) {
    Node node = row;
    for (String step : document.steps(column)) {
      if (node != null) {
        node = step.equals("..") ? node.parent : node.child(step);
      }
    }
    return node != null && node.hasValue;
  }
}
