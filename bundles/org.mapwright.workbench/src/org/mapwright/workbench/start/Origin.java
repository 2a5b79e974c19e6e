package org.mapwright.workbench.start;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mapwright.project.Starter;
import org.mapwright.runtime.value.Refusal;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.BundleWiring;

/** What a new project starts from. */
public record Origin(
    String name, String title, String description, String icon, Consumer<Path> writer) {
  public static final Origin STARTER =
      new Origin(
          "my-migration",
          "A small working migration",
          "Customers and their orders, with a translation, an event and a test. It runs as it is.",
          "add",
          Starter::write);
  static final Origin EMPTY =
      new Origin(
          "my-migration",
          "Empty maps",
          "A Target Map, a Source Map and a job, with nothing in them yet.",
          "map",
          folder -> copy("empty/", folder));

  /** Those that the build put into this bundle. */
  static List<Origin> examples() {
    return entries("examples/").stream()
        .map(path -> path.replaceFirst("/.*", ""))
        .distinct()
        .map(
            name ->
                new Origin(
                    name,
                    "Example: " + name,
                    describe("examples/" + name + "/"),
                    "object",
                    folder -> copy("examples/" + name + "/", folder)))
        .toList();
  }

  static List<Origin> all() {
    return Stream.concat(Stream.of(STARTER, EMPTY), examples().stream()).toList();
  }

  private static List<String> entries(String folder) {
    return FrameworkUtil.getBundle(Origin.class)
        .adapt(BundleWiring.class)
        .listResources(
            folder, "*", BundleWiring.LISTRESOURCES_LOCAL | BundleWiring.LISTRESOURCES_RECURSE)
        .stream()
        .filter(path -> !path.endsWith("/"))
        .map(path -> path.substring(folder.length()))
        .sorted()
        .toList();
  }

  /** The first sentence of an example's README or, failing that, of its Target Map's comment. */
  private static String describe(String folder) {
    return entries(folder).stream()
        .filter(path -> path.equals("README.md") || path.endsWith("target.mw"))
        .findFirst()
        .map(
            path ->
                new String(read(folder + path), UTF_8)
                    .lines()
                    .dropWhile(line -> line.isBlank() || line.startsWith("#"))
                    .takeWhile(line -> !line.isBlank())
                    .map(line -> line.replaceAll("^// |`", ""))
                    .collect(Collectors.joining(" "))
                    .replaceFirst("\\. .*", "."))
        .orElse("");
  }

  private static byte[] read(String path) {
    try (InputStream in = requireNonNull(Origin.class.getResourceAsStream("/" + path), path)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw Refusal.of("cannot read " + path, e);
    }
  }

  private static void copy(String from, Path folder) {
    try {
      Files.createDirectories(folder.resolve("in"));
      for (String path : entries(from)) {
        Files.createDirectories(requireNonNull(folder.resolve(path).getParent()));
        Files.write(folder.resolve(path), read(from + path), StandardOpenOption.CREATE_NEW);
      }
    } catch (IOException e) {
      throw Refusal.of("cannot write " + folder, e);
    }
  }
}
