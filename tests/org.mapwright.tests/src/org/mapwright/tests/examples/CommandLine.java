package org.mapwright.tests.examples;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.mapwright.cli.Main;

/** Runs Mapwright as a user does, on copies of the repository's projects. */
final class CommandLine {
  static final Path ROOT = Path.of(requireNonNull(System.getProperty("mapwright.root")));
  static final Path EXAMPLES = ROOT.resolve("examples");

  /** What earlier runs may have left in an example. */
  private static final Set<String> WRITTEN = Set.of("out", "keys");

  private CommandLine() {}

  /** Returns the standard output of a command that must exit with 0. */
  static String succeed(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
    int status = Main.run(new PrintWriter(out, true), new PrintWriter(err, true), words);
    assertEquals(0, status, () -> String.join(" ", words) + "\n" + out + err);
    return out.toString();
  }

  /** Copies an example into the folder, and returns the copy. */
  static Path copy(String example, Path folder) throws IOException {
    Path original = EXAMPLES.resolve(example);
    Path copy = folder.resolve(example);
    try (Stream<Path> files = Files.walk(original)) {
      for (Path file : files.filter(Files::isRegularFile).map(original::relativize).toList()) {
        if (!WRITTEN.contains(file.getName(0).toString())) {
          Files.createDirectories(requireNonNull(copy.resolve(file).getParent()));
          Files.copy(original.resolve(file), copy.resolve(file));
        }
      }
    }
    return copy;
  }
}
