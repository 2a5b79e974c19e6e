package org.mapwright.project.diff;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.write.WrittenTable;
import org.mapwright.project.runs.ArchivedRun;
import org.mapwright.project.runs.RunResult;
import org.mapwright.runtime.engine.FileLayout;
import org.mapwright.runtime.output.KeyFiles;
import org.mapwright.runtime.report.RunFolder;
import org.mapwright.runtime.value.Refusal;

/**
 * One side of a comparison.
 *
 * @param result empty for a folder of files that no run describes
 */
record ResultFolder(String label, Path folder, Optional<RunResult> result) {
  private static final String CSV = ".csv";

  static ResultFolder at(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new Refusal(folder + " is not a folder; name a run or an output folder");
    }
    if (!ArchivedRun.isIn(folder)) {
      ResultFolder plain = new ResultFolder(folder.toString(), folder, RunResult.in(folder));
      if (plain.result.isEmpty() && plain.tables().isEmpty()) {
        throw new Refusal(
            folder + " has no run.json and no CSV files; name a run or an output folder");
      }
      return plain;
    }
    ArchivedRun run = ArchivedRun.read(folder);
    if (!run.status().hasOutput()) {
      throw new Refusal(
          run.id() + " has no output to compare; its status is: " + run.status().words());
    }
    for (String name : run.changedFiles()) {
      throw new Refusal(
          run.output().resolve(name)
              + " was changed or removed after its run, so it no longer shows what that run wrote");
    }
    return new ResultFolder(run.id(), run.output(), run.result());
  }

  /** The file of each target table and of each generated key, by its name without the extension. */
  Map<String, Path> tables() {
    Map<String, Path> tables = new TreeMap<>();
    try (Stream<Path> files = Files.list(folder)) {
      files
          .filter(Files::isRegularFile)
          .sorted()
          .forEach(
              file -> {
                String name = String.valueOf(file.getFileName());
                if (isTable(name)) {
                  tables.put(layoutOf(file).map(FileLayout::table).orElse(stem(name)), file);
                }
              });
      return tables;
    } catch (IOException e) {
      throw Refusal.of("cannot read " + folder, e);
    }
  }

  /** How its run has written a file, unless that is plain CSV. */
  private Optional<FileLayout> layoutOf(Path file) {
    return result.map(RunResult::layouts).map(all -> all.get(String.valueOf(file.getFileName())));
  }

  /** One of its files, or the lack of one, as CSV. {@code work} takes what has to be rewritten. */
  Side side(@Nullable Path file, Path work) {
    return Optional.ofNullable(file)
        .flatMap(
            path -> layoutOf(path).map(layout -> Side.of(new WrittenTable(path, layout), work)))
        .orElseGet(() -> Side.of(file, work));
  }

  private boolean isTable(String file) {
    return result
        .map(run -> run.rows().containsKey(file) || file.endsWith(KeyFiles.SUFFIX))
        .orElseGet(
            () ->
                file.toLowerCase(Locale.ROOT).endsWith(CSV)
                    && !file.startsWith(".")
                    && !RunFolder.REPORTS.contains(stem(file)));
  }

  private static String stem(String file) {
    return file.contains(".") ? file.substring(0, file.lastIndexOf('.')) : file;
  }

  /** The files that its run wrote, and that are not there. */
  List<String> missing() {
    return result.stream()
        .flatMap(run -> run.rows().keySet().stream())
        .filter(name -> !Files.exists(folder.resolve(name)))
        .toList();
  }

  /** The key that its run declares for a file, which may have no fields. */
  Optional<List<String>> keyOf(@Nullable Path file) {
    return file == null
        ? Optional.empty()
        : result.map(RunResult::keys).map(keys -> keys.get(String.valueOf(file.getFileName())));
  }

  @Nullable Path report(String name) {
    return Files.isRegularFile(folder.resolve(name)) ? folder.resolve(name) : null;
  }

  Map<String, String> parameters() {
    return result.map(RunResult::parameters).orElse(Map.of());
  }

  /** Such as "Customer rejected". */
  Map<String, String> objectCounts() {
    Map<String, String> counts = new LinkedHashMap<>();
    result.ifPresent(
        run ->
            run.objects()
                .forEach(
                    (type, fates) ->
                        fates.forEach(
                            (fate, count) ->
                                counts.put(type + " " + fate, String.valueOf(count)))));
    return counts;
  }
}
