package org.mapwright.tests.examples;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.mapwright.tests.commands.Invocation;

/** Runs Mapwright as a user does, on copies of the repository's projects. */
final class CommandLine {
  static final Path ROOT = Invocation.ROOT;
  static final Path EXAMPLES = ROOT.resolve("examples");

  /** What earlier runs may have left in an example. */
  private static final Set<String> WRITTEN = Set.of("out", "keys");

  private CommandLine() {}

  /** Returns the standard output of a command that must exit with 0. */
  static String succeed(Object... arguments) {
    return Invocation.mapwright(arguments).exits(0).out();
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
