package org.mapwright.project.runs;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.mapwright.project.ProjectFiles;
import org.mapwright.runtime.output.FolderLock;
import org.mapwright.runtime.output.Folders;
import org.mapwright.runtime.output.OutputFolder;
import org.mapwright.runtime.report.RunFolder;
import org.mapwright.runtime.value.Refusal;

/**
 * A run in the archive, as it was when it was looked up.
 *
 * @param record the stored form; {@link #status} also knows whether its process is still there
 */
public record ArchivedRun(Path folder, RunRecord record, RunStatus status) {
  static final String RECORD = "record.json";
  static final String BORROWED = "borrowed/";
  static final String DEFINITION = "definition";
  static final String OUTPUT = "output";

  /** Holds what concerns a run in progress. A folder with one is no part of a project's maps. */
  static final String STATE = ".mapwright";

  static final String LOCK = STATE + "/lock";
  static final String PROGRESS = STATE + "/progress.json";
  static final String CANCEL = STATE + "/cancel";

  /** How far a run is: {@code done} goes from 0 to 1 within each phase. */
  public record Step(int format, String phase, double done) {}

  /** Reads a folder of an archive. */
  public static ArchivedRun read(Path folder) {
    RunRecord record = recordIn(folder);
    if (record.status() == RunStatus.RUNNING && !isLocked(folder)) {
      // It may have ended between the two looks.
      RunRecord last = recordIn(folder);
      return new ArchivedRun(
          folder, last, last.status() == RunStatus.RUNNING ? RunStatus.INTERRUPTED : last.status());
    }
    return new ArchivedRun(folder, record, record.status());
  }

  /** Whether a folder is one of an archive's. */
  public static boolean isIn(Path folder) {
    return Files.isRegularFile(folder.resolve(RECORD))
        && Files.isDirectory(folder.resolve(DEFINITION));
  }

  private static RunRecord recordIn(Path folder) {
    Path file = folder.resolve(RECORD);
    String[] needed =
        "job status started startedBy message definition trial input output parameters inputs files"
            .split(" ", -1);
    RunRecord record = StoredJson.read(file, RunRecord.class, RunRecord.FORMAT, needed);
    if (!record.isSound()) {
      throw new Refusal(file + " is damaged: its status, a time or a file's name cannot be");
    }
    return record;
  }

  private static boolean isLocked(Path folder) {
    try {
      return FolderLock.isHeld(folder.resolve(LOCK));
    } catch (IOException e) {
      throw Refusal.of("cannot read " + folder, e);
    }
  }

  /** The time of its start in UTC, and its job. Ids sort as the runs were started. */
  public String id() {
    return String.valueOf(folder.getFileName());
  }

  public String job() {
    return record.job();
  }

  public Instant started() {
    return Instant.parse(record.started());
  }

  public Optional<Instant> finished() {
    return Optional.ofNullable(record.finished()).map(Instant::parse);
  }

  public Optional<Duration> duration() {
    return finished().map(end -> Duration.between(started(), end));
  }

  /** Its duration in words; empty if it has not ended. */
  public String took() {
    return duration()
        .map(time -> String.format(Locale.ROOT, "%.1f s", time.toMillis() / 1e3))
        .orElse("");
  }

  /** Its status in words, with how far it is if it runs. */
  public String standing() {
    return status.words()
        + (isTrial() ? " (trial)" : "")
        + progress()
            .map(step -> ": " + step.phase() + " " + Math.round(100 * step.done()) + "%")
            .orElse("");
  }

  public boolean isTrial() {
    return !record.trial().isEmpty();
  }

  /** Copies of the maps, the Java and the translations that it ran with, laid out as a project. */
  public Path definition() {
    return folder.resolve(DEFINITION);
  }

  /** The maps and the Java of its definition. What it borrowed is known as such again. */
  public ProjectFiles maps() {
    ProjectFiles files =
        new ProjectFiles(List.of(definition()), new TreeMap<>(), new TreeMap<>(), List.of());
    definitionFiles()
        .forEach(
            (name, file) -> {
              if (name.endsWith(".mw") || name.endsWith(".java")) {
                (name.endsWith(".mw") ? files.maps() : files.java())
                    .put(name.replaceFirst("^" + BORROWED, "../"), ProjectFiles.text(file));
              }
            });
    return files;
  }

  /** The copies in its definition, by their paths. */
  public Map<String, Path> definitionFiles() {
    Map<String, Path> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(definition())) {
      all.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
          .forEach(file -> files.put(slashed(definition().relativize(file)), file));
      return files;
    } catch (IOException e) {
      throw Refusal.of("cannot read " + definition(), e);
    }
  }

  /** A file that it read, from its input folder or else from the project's, if it lies in one. */
  public String nameOf(InputChecksum input) {
    Path file = Path.of(input.path());
    return slashed(
        Stream.of(Path.of(record.input()), Recording.absolute(folder.resolve("../..")))
            .filter(file::startsWith)
            .findFirst()
            .map(base -> base.relativize(file))
            .orElse(file));
  }

  private static String slashed(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  /** The files that it wrote. Of a run that does not reconcile, only its events and totals. */
  public Path output() {
    return folder.resolve(OUTPUT);
  }

  /** The counts of objects, rows and events, if it wrote its output. */
  public Optional<RunResult> result() {
    return RunResult.in(output());
  }

  /**
   * Its {@code events.csv}. While it runs, that file grows, may end within a row, and starts anew
   * when the run maps again.
   */
  public Optional<Path> events() {
    Path parent =
        status == RunStatus.RUNNING ? OutputFolder.stagedIn(Path.of(record.output())) : output();
    return Optional.of(parent.resolve(RunFolder.EVENTS)).filter(Files::exists);
  }

  /** Empty unless it is running. */
  public Optional<Step> progress() {
    Path file = folder.resolve(PROGRESS);
    return status == RunStatus.RUNNING
        ? Optional.of(
            Files.exists(file)
                ? StoredJson.read(file, Step.class, RunRecord.FORMAT)
                : new Step(RunRecord.FORMAT, "Starting", 0))
        : Optional.empty();
  }

  /** Asks a run in whatever process to stop at its next step, and does not wait for that. */
  public void cancel() {
    if (status != RunStatus.RUNNING) {
      throw new Refusal(id() + " is not running; its status is: " + status.words());
    }
    try {
      Files.writeString(folder.resolve(CANCEL), "");
    } catch (IOException e) {
      throw Refusal.of("cannot cancel " + id(), e);
    }
  }

  /**
   * The names of the files that are no longer as the run wrote them. A large file is one with that
   * in the job's output folder, so an edit in place there shows here.
   */
  public List<String> changedFiles() {
    return changedIn(output());
  }

  List<String> changedIn(Path parent) {
    List<String> changed = new ArrayList<>();
    try {
      for (RunRecord.KeptFile file : record.files()) {
        if (!file.fingerprint().matches(parent.resolve(file.name()))) {
          changed.add(file.name());
        }
      }
      return changed;
    } catch (IOException e) {
      throw Refusal.of("cannot read " + parent, e);
    }
  }

  /** Removes it from the archive. The job's output folder keeps its files. */
  public void delete() {
    if (status == RunStatus.RUNNING) {
      throw new Refusal(id() + " is still running; cancel it first");
    }
    try {
      // Renamed first, so that no reader finds half a run.
      Folders.delete(
          Files.move(folder, folder.resolveSibling("." + id()), StandardCopyOption.ATOMIC_MOVE));
    } catch (IOException e) {
      throw Refusal.of("cannot remove " + folder, e);
    }
  }
}
