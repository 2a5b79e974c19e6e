package org.mapwright.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RandomMapTest {
  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("mapwright.seeds", 2));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void wellTypedExpressionsCompileAndFailOnlyWithEvents(int seed, @TempDir Path project)
      throws IOException {
    Ran.write(project, new RandomMap(seed).files(8, 100));
    for (List<String> format : List.of(List.of("format"), List.of("format", "--check"))) {
      assertEquals(0, Ran.command(project, format, 1, project.resolve("out")).status());
    }
    Ran ran = Ran.run(project);
    assertEquals(0, ran.status(), ran.printed());
    List<String> events = ran.columns("events.csv", "code", "message", "map");
    assertTrue(events.stream().anyMatch(event -> event.startsWith("OVERFLOW")));
    // What the types call required is never null.
    assertEquals(
        List.of(), events.stream().filter(event -> event.startsWith("MISSING_VALUE")).toList());
    Javac.assertCompiles(project);
  }
}
