package org.mapwright.tests.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mapwright.tests.commands.Invocation;

/** Holds the rerun of a project to a full run of a copy, which remembers nothing. */
final class Reruns {
  private static final Pattern SPARED = Pattern.compile("The rerun took ([\\d,]+) root object");

  private Reruns() {}

  static void copy(Path from, Path to) throws IOException {
    Files.createDirectories(to.resolve("in"));
    for (String part : List.of("", "in")) {
      for (Path file : filesOf(from.resolve(part))) {
        Files.copy(file, to.resolve(part).resolve(file.getFileName()));
      }
    }
  }

  static List<Path> filesOf(Path place) throws IOException {
    try (Stream<Path> all = Files.list(place)) {
      return all.filter(Files::isRegularFile)
          .filter(file -> !file.getFileName().toString().startsWith("."))
          .sorted()
          .toList();
    }
  }

  static Invocation run(Path project, Object... options) {
    Invocation run =
        Invocation.mapwright(
            Stream.concat(Stream.of("run", project), Stream.of(options)).toArray());
    assertTrue(run.status() < 2, run.err());
    return run;
  }

  /** Returns how many roots the rerun did not map. The copy is made beside the project. */
  static int equalAFullRun(Path project, Object... options) throws IOException {
    Invocation rerun =
        run(project, Stream.concat(Stream.of(options), Stream.of("--rerun")).toArray());
    Path fresh = Files.createTempDirectory(project.getParent(), "fresh");
    copy(project, fresh);
    assertEquals(run(fresh, options).status(), rerun.status());
    assertEquals(output(fresh), output(project));
    Matcher spared = SPARED.matcher(rerun.out());
    return spared.find() ? Integer.parseInt(spared.group(1).replace(",", "")) : 0;
  }

  private static Map<String, String> output(Path project) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    for (Path file : filesOf(project.resolve("out"))) {
      texts.put(file.getFileName().toString(), Files.readString(file));
    }
    return texts;
  }

  /** Changes the rows of an input file, below its header. */
  static void edit(Path project, String file, Consumer<List<String>> change) throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(project.resolve("in").resolve(file)));
    change.accept(lines.subList(1, lines.size()));
    Files.write(project.resolve("in").resolve(file), lines);
  }
}
