package org.mapwright.project.runs;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.FileLayout;
import org.mapwright.runtime.report.RunFolder;

/**
 * What {@code run.json} says of a run that wrote its output.
 *
 * @param objects for each type, the number of each fate, such as {@code delivered}
 * @param rows by the names of the target's files
 * @param keys for each of those files, the fields of its key; null in the folders of early versions
 * @param layouts for each of them, how it is written; null if they are plain CSV
 */
public record RunResult(
    int format,
    String job,
    boolean tolerated,
    Map<String, String> parameters,
    Map<String, Map<String, Long>> objects,
    Map<String, Long> rows,
    List<EventCount> events,
    @Nullable Map<String, List<String>> keys,
    @Nullable Map<String, FileLayout> layouts) {

  /** How often an event fired. */
  public record EventCount(String code, String severity, String impact, long count) {}

  /** Empty if the folder has no {@code run.json}. */
  public static Optional<RunResult> in(Path folder) {
    Path file = folder.resolve(RunFolder.MANIFEST);
    return Files.exists(file)
        ? Optional.of(
            StoredJson.read(
                file,
                RunResult.class,
                RunFolder.FORMAT,
                "job",
                "parameters",
                "objects",
                "rows",
                "events"))
        : Optional.empty();
  }

  /** The objects of all types that had a fate, such as {@code rejected}. */
  public long count(String fate) {
    return objects.values().stream().mapToLong(fates -> fates.getOrDefault(fate, 0L)).sum();
  }

  public long rowCount() {
    return rows.values().stream().mapToLong(Long::longValue).sum();
  }

  public long eventCount() {
    return events.stream().mapToLong(EventCount::count).sum();
  }
}
