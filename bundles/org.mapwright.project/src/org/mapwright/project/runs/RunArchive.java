package org.mapwright.project.runs;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.output.Folders;
import org.mapwright.runtime.value.Refusal;

/** The runs of a project, each in a folder of its own under {@code runs}. */
public final class RunArchive {
  public static final String FOLDER = "runs";

  private static final String LATEST = "latest";
  private static final Pattern ID = Pattern.compile("\\d{8}-\\d{6}-\\d{3}-.+");

  private final Path folder;

  /**
   * What the archive holds.
   *
   * @param runs the newest first
   * @param unreadable for each folder that is damaged or of a newer format, the reason
   */
  public record Listing(List<ArchivedRun> runs, List<String> unreadable) {}

  public RunArchive(Path project) {
    this.folder = project.resolve(FOLDER);
  }

  /** Whether a path from a project's folder leads into one of its runs. */
  public static boolean holds(String path) {
    String[] parts = path.split("/", -1);
    return parts.length > 2 && parts[0].equals(FOLDER) && ID.matcher(parts[1]).matches();
  }

  public Listing list() {
    Listing listing = new Listing(new ArrayList<>(), new ArrayList<>());
    for (Path each : folders()) {
      open(each, listing.unreadable::add).ifPresent(listing.runs::add);
    }
    return listing;
  }

  /** The runs that can be read, the newest first. */
  public List<ArchivedRun> runs() {
    return list().runs();
  }

  /** The newest run of a job that meets a condition. Older ones are not read. */
  public Optional<ArchivedRun> latest(String job, Predicate<ArchivedRun> condition) {
    return folders().stream()
        .filter(each -> String.valueOf(each.getFileName()).endsWith(suffix(job)))
        .flatMap(each -> open(each, reason -> {}).stream())
        .filter(run -> run.job().equals(job) && condition.test(run))
        .findFirst();
  }

  /** Whether a word names a run. No job's name starts with a digit, unless it is in backticks. */
  public static boolean isName(String word) {
    return word.equals(LATEST) || word.matches("\\d{8}(-[^/\\\\]*)?");
  }

  /**
   * The run with this id, or with the only id that starts so; for {@code latest}, the newest that
   * wrote its output.
   */
  public ArchivedRun find(String id) {
    if (id.equals(LATEST)) {
      return runs().stream()
          .filter(run -> run.status().hasOutput())
          .findFirst()
          .orElseThrow(() -> new Refusal("no run of this project has finished yet"));
    }
    List<Path> found =
        folders().stream()
            .filter(each -> String.valueOf(each.getFileName()).startsWith(id))
            .toList();
    if (found.size() != 1) {
      throw new Refusal(
          (found.isEmpty() ? "there is no run " + id : found.size() + " runs start with " + id)
              + " in "
              + folder
              + "; `mapwright runs` lists them");
    }
    return ArchivedRun.read(found.get(0));
  }

  /** The folders of the newest full result and of its job's result before it, the earlier first. */
  public List<Path> lastTwo() {
    List<ArchivedRun> results =
        runs().stream().filter(run -> run.status().hasOutput() && !run.isTrial()).toList();
    List<Path> two =
        results.stream()
            .filter(run -> run.job().equals(results.get(0).job()))
            .limit(2)
            .map(ArchivedRun::folder)
            .toList();
    if (two.size() < 2) {
      throw new Refusal(folder + " has no two results of one job; name two runs or output folders");
    }
    return List.of(two.get(1), two.get(0));
  }

  /**
   * The runs that pruning would remove. Trial runs and those without output are counted apart, so
   * that they never displace a result.
   *
   * @param job null for all jobs
   * @param keep how many of the newest runs of each job stay
   * @param before only runs that started before then go
   */
  public List<ArchivedRun> surplus(@Nullable String job, int keep, Instant before) {
    Map<List<Object>, Integer> seen = new HashMap<>();
    List<ArchivedRun> surplus = new ArrayList<>();
    for (ArchivedRun run : runs()) {
      if ((job == null || job.equals(run.job())) && run.status() != RunStatus.RUNNING) {
        int rank =
            seen.merge(
                List.of(run.job(), run.status().hasOutput() && !run.isTrial()), 1, Integer::sum);
        if (rank > keep && run.started().isBefore(before)) {
          surplus.add(run);
        }
      }
    }
    return surplus;
  }

  /** Makes the folder of a run that starts now. */
  Path create(String job, Instant start) throws IOException {
    Files.createDirectories(folder);
    sweep(spell(start.minusSeconds(60)));
    Instant time = start;
    while (true) {
      try {
        return Files.createDirectory(folder.resolve(spell(time) + suffix(job)));
      } catch (FileAlreadyExistsException e) {
        time = time.plusMillis(1);
      }
    }
  }

  private static String spell(Instant time) {
    return DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss-SSS", Locale.ROOT)
        .format(LocalDateTime.ofInstant(time, ZoneOffset.UTC));
  }

  /** Removes the runs that were killed while they were pruned, or before they had a record. */
  private void sweep(String startedBefore) {
    for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
      Path run = folder.resolve(name);
      boolean halfPruned = name.startsWith(".") && ID.matcher(name.substring(1)).matches();
      boolean neverBegun =
          ID.matcher(name).matches()
              && name.compareTo(startedBefore) < 0
              && !Files.exists(run.resolve(ArchivedRun.RECORD))
              && !Files.exists(run.resolve(ArchivedRun.OUTPUT));
      if (halfPruned || (neverBegun && Files.isDirectory(run.resolve(ArchivedRun.STATE)))) {
        Folders.discard(run);
      }
    }
  }

  /** Where a job's runs keep working files for each other. */
  Path memoryOf(String job) {
    return folder.resolve(".memory").resolve("job" + suffix(job));
  }

  private static String suffix(String job) {
    return "-" + job.replaceAll("[^A-Za-z0-9_]", "_");
  }

  private static Optional<ArchivedRun> open(Path run, Consumer<String> reasons) {
    try {
      return Optional.of(ArchivedRun.read(run));
    } catch (Refusal e) {
      // One that was pruned meanwhile is no problem.
      if (Files.exists(run)) {
        reasons.accept(e.getMessage());
      }
      return Optional.empty();
    }
  }

  private List<Path> folders() {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(
              each ->
                  ID.matcher(String.valueOf(each.getFileName())).matches()
                      && ArchivedRun.isIn(each))
          .sorted(Comparator.reverseOrder())
          .toList();
    } catch (IOException e) {
      throw Refusal.of("cannot read " + folder, e);
    }
  }
}
