package org.mapwright.tests.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mapwright.project.Project;
import org.mapwright.runtime.testing.TestResult;

/** Evaluates conditions as the tests of a map, through the compiler and the generated engine. */
final class MapCalls {
  private MapCalls() {}

  /** For each condition, why it does not hold; empty if it does. */
  static List<String> failures(List<String> conditions, Path project) throws IOException {
    Files.writeString(
        project.resolve("map.mw"),
        IntStream.range(0, conditions.size())
            .mapToObj(i -> "test \"" + i + "\" { expect " + conditions.get(i) + " }\n")
            .collect(Collectors.joining("", "target map Library {\n", "}\n")));
    return Project.open(project).test("").stream()
        .map(TestResult::failures)
        .map(lines -> String.join("\n", lines))
        .toList();
  }
}
