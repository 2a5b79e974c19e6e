package org.mapwright.tests.diagram;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.mapwright.diagram.Diagram;
import org.mapwright.diagram.Diagrams;
import org.mapwright.diagram.End;
import org.mapwright.diagram.Link;
import org.mapwright.diagram.Mark;
import org.mapwright.diagram.Viewing;
import org.mapwright.diagram.tools.Tools;
import org.mapwright.language.ide.EditorServices;
import org.mapwright.language.ide.JavaSide;
import org.mapwright.language.ide.text.Change;
import org.mapwright.project.ProjectFiles;

/** The example bank in an editor's services. */
final class Bank {
  static final Path ROOT = Path.of(requireNonNull(System.getProperty("mapwright.root")));
  static final String TARGET = "bank.target.mw";
  static final String SOURCE = "bank.source.mw";
  static final String CUSTOMER = "TargetMap:CoreBank/BusinessObject:Customer";
  static final String ACCOUNT = "TargetMap:CoreBank/BusinessObject:Account";
  static final String POSTING = ACCOUNT + "/BusinessObject:Posting";

  final EditorServices services =
      new EditorServices(
          JavaSide.NONE,
          defect -> {
            throw new AssertionError(defect);
          });
  final Tools tools = new Tools(services);

  Bank() {
    ProjectFiles.read(ROOT.resolve("examples/bank"), List.of()).maps().forEach(services::setText);
  }

  String text(String file) {
    return requireNonNull(services.texts().get(file));
  }

  void type(String file, String old, String replacement) {
    assertTrue(text(file).contains(old), old);
    services.setText(file, text(file).replace(old, replacement));
  }

  /** Makes a change, and returns the lines that went, with a minus, and that came, with a plus. */
  List<String> apply(Change change) {
    List<String> lines = new ArrayList<>();
    for (String file : change.files()) {
      List<String> gone = new ArrayList<>(text(file).lines().toList());
      services.setText(file, change.applyTo(file, text(file)));
      List<String> added = text(file).lines().filter(line -> !gone.remove(line)).toList();
      gone.forEach(line -> lines.add("-" + line));
      added.forEach(line -> lines.add("+" + line));
    }
    return lines;
  }

  Diagram diagram(Viewing viewing) {
    return services
        .read(Optional.<Diagram>empty(), model -> Optional.of(new Diagrams(model).of(viewing)))
        .orElseThrow();
  }

  Diagram diagram(Diagram.Kind kind) {
    return diagram(Viewing.of(kind));
  }

  /** Such as {@code Account} or {@code Account.number}. */
  static String label(Diagram diagram, End end) {
    String box = diagram.item(End.of(end.box())).orElseThrow().name();
    return end.row().isEmpty() ? box : box + "." + diagram.item(end).orElseThrow().name();
  }

  static String label(Diagram diagram, Link link) {
    return label(diagram, link.from()) + " > " + label(diagram, link.to());
  }

  static List<String> links(Diagram diagram) {
    return diagram.links().stream().map(link -> label(diagram, link)).toList();
  }

  Link link(Diagram.Kind kind, String label) {
    Diagram diagram = diagram(kind);
    return diagram.links().stream()
        .filter(link -> label(diagram, link).equals(label))
        .findFirst()
        .orElseThrow();
  }

  /** A box or a row of the mapping diagram. */
  End end(String label) {
    Diagram diagram = diagram(Diagram.Kind.MAPPING);
    return diagram.boxes().stream()
        .flatMap(
            box ->
                Stream.concat(
                    Stream.of(End.of(box.id())),
                    box.rows().stream().map(row -> new End(box.id(), row.id()))))
        .filter(end -> label(diagram, end).equals(label))
        .findFirst()
        .orElseThrow();
  }

  Mark mark(String label) {
    return diagram(Diagram.Kind.MAPPING).item(end(label)).orElseThrow().mark();
  }
}
