package org.mapwright.tests.language;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.resource.XtextResource;
import org.mapwright.language.Workspace;
import org.mapwright.language.format.MapFormatter;

/** The maps that the tests of the language read. */
final class Cases {
  static final Path ROOT = Path.of(requireNonNull(System.getProperty("mapwright.root")));
  static final Path FOLDER = ROOT.resolve("tests/org.mapwright.tests/cases");

  private Cases() {}

  /** A project with every construct of the grammar, and no finding. */
  static Map<String, String> bank() throws IOException {
    return texts(FOLDER.resolve("checks/sound/bank"));
  }

  /** The text of one file, or of each in a folder, by its name. */
  static Map<String, String> texts(Path project) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    for (Path file : Files.isDirectory(project) ? list(project) : List.of(project)) {
      texts.put(file.getFileName().toString(), Files.readString(file));
    }
    return texts;
  }

  static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    }
  }

  static XtextResource parse(String text) {
    return requireNonNull(new Workspace(Map.of("map.mw", text)).files().get("map.mw"));
  }

  /** All tokens and comments, with the blanks within a comment left out. */
  static List<String> tokens(String text) {
    List<String> tokens = new ArrayList<>();
    for (ILeafNode leaf : parse(text).getParseResult().getRootNode().getLeafNodes()) {
      if (!leaf.getText().isBlank()) {
        tokens.add(leaf.isHidden() ? leaf.getText().replaceAll("\\s", "") : leaf.getText());
      }
    }
    return tokens;
  }

  static String format(String text) {
    return MapFormatter.format(parse(text));
  }
}
