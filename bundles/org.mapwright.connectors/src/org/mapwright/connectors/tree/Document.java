package org.mapwright.connectors.tree;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.mapwright.connectors.FileKind;
import org.mapwright.connectors.text.TextFile;
import org.mapwright.runtime.source.TableFile;

/** An open file of XML or JSON. */
record Document(TextFile file, Walker walker, boolean json) {
  /** Builds something on an open document. */
  interface Use<T> {
    T of(Document document) throws IOException;
  }

  /** Closes the file again only if the use fails. */
  static <T> T open(TableFile table, FileKind kind, Use<T> use) throws IOException {
    String encoding =
        table.encoding() == null && kind == FileKind.XML
            ? XmlWalker.statedEncoding(table.path())
            : table.encoding();
    return TextFile.open(
        new TableFile(table.path(), encoding, null, List.of()),
        file -> {
          Walker walker =
              switch (kind) {
                case XML -> new XmlWalker(file);
                case JSON -> JsonWalker.document(file);
                default -> JsonWalker.lines(file);
              };
          return use.of(new Document(file, walker, kind != FileKind.XML));
        });
  }

  /** The names from the top down to an element. Prefixes are dropped, as XML is read without. */
  List<String> steps(String absolutePath) {
    List<String> steps = new ArrayList<>(json ? List.of(JsonWalker.TOP) : List.of());
    steps.addAll(split(absolutePath));
    return steps;
  }

  List<String> split(String path) {
    return Stream.of(path.split("/"))
        .filter(step -> !step.isEmpty() && !step.equals("."))
        .map(step -> json ? step : step.replaceFirst("^(@?)[^:]*:", "$1"))
        .toList();
  }

  /** From the row's element to a column. */
  List<String> steps(TableFile.Wanted column) {
    String path = column.position().path();
    return path == null && json ? List.of(column.name()) : split(column.label());
  }
}
