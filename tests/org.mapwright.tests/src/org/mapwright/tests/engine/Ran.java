package org.mapwright.tests.engine;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mapwright.cli.Main;

/**
 * A command that has run in this process: its exit status, what it printed, and the files that it
 * wrote.
 */
record Ran(int status, String printed, Map<String, String> files) {
  static final Path CASES =
      Path.of(
          requireNonNull(System.getProperty("mapwright.root")),
          "tests/org.mapwright.tests/cases/runs");

  /** The first word is the command; a run writes to the folder {@code out}. */
  static Ran command(Path project, List<String> words, int threads, Path out) throws IOException {
    List<String> arguments = new ArrayList<>(words);
    arguments.add(1, project.toString());
    if (words.get(0).equals("run")) {
      arguments.addAll(List.of("--threads", Integer.toString(threads), "--out", out.toString()));
    }
    StringWriter text = new StringWriter();
    PrintWriter printer = new PrintWriter(text);
    int status = Main.run(printer, printer, arguments.toArray(String[]::new));
    return new Ran(status, text.toString().replace(project + "/", ""), filesIn(out));
  }

  static Map<String, String> filesIn(Path out) throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> entries = Files.isDirectory(out) ? Files.list(out) : Stream.empty()) {
      for (Path file :
          entries.filter(entry -> !entry.getFileName().toString().startsWith(".")).toList()) {
        files.put(file.getFileName().toString(), Files.readString(file));
      }
    }
    return files;
  }

  static Ran run(Path project) throws IOException {
    return command(project, List.of("run"), 2, project.resolve("out"));
  }

  static void write(Path project, Map<String, String> files) throws IOException {
    for (Map.Entry<String, String> file : files.entrySet()) {
      Path path = project.resolve(file.getKey());
      Files.createDirectories(requireNonNull(path.getParent()));
      Files.writeString(path, file.getValue());
    }
  }

  static void copy(Path project, Path copy) throws IOException {
    try (Stream<Path> all = Files.walk(project)) {
      for (Path path : all.toList()) {
        Files.copy(path, copy.resolve(project.relativize(path)));
      }
    }
  }

  String file(String name) {
    return requireNonNull(files.get(name), () -> name + " was not written:\n" + printed);
  }

  /** For each row of a file, these columns with commas between them. */
  List<String> columns(String name, String... columns) {
    List<String> rows = new ArrayList<>();
    for (NamedCsvRecord row : CsvReader.builder().ofNamedCsvRecord(file(name))) {
      rows.add(Stream.of(columns).map(row::getField).collect(Collectors.joining(",")));
    }
    return rows;
  }
}
