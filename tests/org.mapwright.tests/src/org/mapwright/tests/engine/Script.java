package org.mapwright.tests.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a folder of {@code cases/runs} expects, as its {@code expected.txt} says it:
 *
 * <pre>
 * # a comment
 * $ run Nightly --set year=2024 -> 1    a command with no project named, and its exit status
 * > some words                          a part of what it prints; with ! in place of >, no part
 * --- party.csv                         the whole of an output file, up to an empty line
 * --- events.csv: code,key              some columns of one, with no header and no quotes
 * --- no output
 * </pre>
 */
record Script(List<Command> commands) {
  record Command(List<String> words, int status, List<Expectation> expectations) {}

  /** A line that starts with a sign, and the lines below it. */
  record Expectation(String sign, String subject, List<String> lines) {}

  static Script read(Path file) throws IOException {
    List<Command> commands = new ArrayList<>();
    Iterator<String> lines = Files.readAllLines(file).iterator();
    while (lines.hasNext()) {
      String line = lines.next();
      if (line.startsWith("$ ")) {
        String[] parts = line.substring(2).split(" -> ", 2);
        commands.add(
            new Command(
                List.of(parts[0].split(" ")), Integer.parseInt(parts[1]), new ArrayList<>()));
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        String[] parts = line.split(" ", 2);
        commands
            .get(commands.size() - 1)
            .expectations
            .add(
                new Expectation(
                    parts[0], parts[1], parts[0].equals("---") ? paragraph(lines) : List.of()));
      }
    }
    return new Script(commands);
  }

  private static List<String> paragraph(Iterator<String> lines) {
    return Stream.generate(() -> lines.hasNext() ? lines.next() : "")
        .takeWhile(line -> !line.isEmpty())
        .toList();
  }
}
