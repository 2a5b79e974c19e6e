import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes THIRD-PARTY.md and licenses/ from the bundles that ship. Arguments: components.txt, the
 * folder to write to, and the folders of bundles.
 */
public final class Notices {
  private static final Pattern NOTICE =
      Pattern.compile(
          "(?i)(about\\.html|about_files/.*|(.*/)?(licen[cs]e|notice|al2\\.0)[^/]*)(?<!\\.class)");

  private final Map<Component, Set<String>> shipped = new LinkedHashMap<>();
  private final List<String> faults = new ArrayList<>();
  private final Path out;

  private record Component(
      List<String> prefixes, String name, String licence, String source, String copyright) {
    static Component parse(String line) {
      String[] cells = (line + " | ").split(" \\| ", -1);
      return new Component(List.of(cells[0].split(",")), cells[1], cells[2], cells[3], cells[4]);
    }

    /** How much of a bundle's name this component accounts for. */
    int fit(String bundle) {
      return prefixes.stream().filter(bundle::startsWith).mapToInt(String::length).max().orElse(0);
    }
  }

  private Notices(Path components, Path out) throws IOException {
    this.out = Files.createDirectories(out);
    Files.readAllLines(components).stream()
        .filter(line -> !line.startsWith("#"))
        .forEach(line -> shipped.put(Component.parse(line), new TreeSet<>()));
  }

  public static void main(String[] arguments) throws IOException {
    Notices notices = new Notices(Path.of(arguments[0]), Path.of(arguments[1]));
    for (String folder : List.of(arguments).subList(2, arguments.length)) {
      try (Stream<Path> bundles = Files.list(Path.of(folder))) {
        for (Path bundle : bundles.toList()) {
          try (FileSystem jar =
              Files.isDirectory(bundle) ? null : FileSystems.newFileSystem(bundle)) {
            notices.add(jar == null ? bundle : jar.getPath("/"));
          }
        }
      }
    }
    notices.write();
    notices.faults.forEach(fault -> System.err.println("error: " + arguments[0] + " " + fault));
    System.exit(notices.faults.isEmpty() ? 0 : 1);
  }

  private void add(Path bundle) throws IOException {
    Attributes manifest;
    try (InputStream in = Files.newInputStream(bundle.resolve("META-INF/MANIFEST.MF"))) {
      manifest = new Manifest(in).getMainAttributes();
    }
    String name = nameOf(manifest);
    if (name.startsWith("org.mapwright.")) {
      return;
    }
    Component component =
        shipped.keySet().stream().max(Comparator.comparing(it -> it.fit(name))).orElseThrow();
    if (component.fit(name) == 0) {
      faults.add("has no line for " + name + ", which ships; look up its licence, and add one");
      return;
    }
    shipped.get(component).add(name);
    try (Stream<Path> files = Files.walk(bundle)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String path = bundle.relativize(file).toString();
        if (NOTICE.matcher(path).matches()) {
          Path copy = out.resolve("licenses").resolve(name).resolve(path.replace("META-INF/", ""));
          Files.createDirectories(copy.getParent());
          Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
        }
      }
    }
  }

  private static String nameOf(Attributes manifest) {
    return String.valueOf(manifest.getValue("Bundle-SymbolicName")).split(";")[0].strip();
  }

  private void write() throws IOException {
    StringBuilder text =
        new StringBuilder(
            """
            # Third-party software

            Mapwright is under the Apache License 2.0, in LICENSE. It includes the components below, whose code is unchanged.
            `licenses/` has the texts of their licences, and under each bundle's name the notices that its jar carries.
            Where a component offers a choice of licences, this names the one that Mapwright takes.
            """);
    shipped.forEach(
        (component, bundles) -> {
          if (bundles.isEmpty()) {
            faults.add("names " + component.name + ", which does not ship");
          }
          text.append("\n## " + component.name + "\n\n")
              .append(component.copyright.isEmpty() ? "" : component.copyright + "\n\n")
              .append("- Licence: " + component.licence + "\n")
              .append("- Source: " + component.source + "\n")
              .append("- Bundles: " + String.join(", ", bundles) + "\n");
        });
    Files.writeString(out.resolve("THIRD-PARTY.md"), text);
  }
}
