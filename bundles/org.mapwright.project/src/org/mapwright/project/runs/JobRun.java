package org.mapwright.project.runs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.mapwright.connectors.StandardConnectors;
import org.mapwright.console.Terminal;
import org.mapwright.project.Project;
import org.mapwright.project.ProjectFiles;
import org.mapwright.runtime.director.Director;
import org.mapwright.runtime.director.Progress;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.engine.Job;
import org.mapwright.runtime.report.RunReport;
import org.mapwright.runtime.store.Sha256;
import org.mapwright.runtime.trial.Trial;
import org.mapwright.runtime.value.Refusal;

/**
 * A run that came to its end, whether it passed or not.
 *
 * @param archived empty if the project's folder cannot be written
 * @param warnings what went wrong with the archive
 */
public record JobRun(
    RunRequest request, RunReport report, Optional<ArchivedRun> archived, List<String> warnings) {

  /**
   * Runs a job and archives the run, also if it fails or is cancelled.
   *
   * @param startedBy who asked for it, for the record
   * @throws Refusal if the work cannot be done
   * @throws CancellationException if {@code progress} throws it, or {@link ArchivedRun#cancel} is
   *     called
   */
  public static JobRun run(
      Project project, RunRequest request, String startedBy, Progress progress) {
    List<String> notes = project.readiness().begin(request.job().name());
    Recording recording;
    try {
      recording = new Recording(project.files(), request, startedBy);
    } catch (IOException e) {
      RunReport report =
          new Director(request, StandardConnectors.create(), progress).noting(notes).run();
      Path folder = project.files().folder().resolve(RunArchive.FOLDER);
      return new JobRun(
          request,
          report,
          Optional.empty(),
          List.of(
              Refusal.of("this run is not archived: cannot write to " + folder, e).getMessage()));
    }
    RunReport report;
    Optional<String> trouble;
    try (recording) {
      report = recorded(recording.request(), recording, progress, notes);
      trouble =
          recording.end(
              RunStatus.of(report),
              String.join(
                  "\n",
                  report.reconciliation().holds()
                      ? report.excesses()
                      : report.reconciliation().differences()),
              report.parameters());
    }
    trouble = trouble.or(() -> prune(project, request.job()));
    return new JobRun(
        recording.request(),
        report,
        Optional.of(recording.folder()).filter(ArchivedRun::isIn).map(ArchivedRun::read),
        trouble.stream().toList());
  }

  /** Returns why an old run could not be removed, which must not fail the new one. */
  private static Optional<String> prune(Project project, Job job) {
    try {
      if (job.facts().keep() > 0) {
        new RunArchive(project.files().folder())
            .surplus(job.name(), job.facts().keep(), Instant.MAX)
            .forEach(ArchivedRun::delete);
      }
      return Optional.empty();
    } catch (Refusal e) {
      return Optional.ofNullable(e.getMessage());
    }
  }

  /** Who starts a run from the command line or the workbench. */
  public static String localUser() {
    return System.getProperty("user.name");
  }

  private static RunReport recorded(
      RunRequest request, Recording recording, Progress progress, List<String> notes) {
    Progress both =
        (phase, done) -> {
          recording.step(phase, done);
          progress.update(phase, done);
        };
    try {
      return new Director(request, StandardConnectors.create(), both).noting(notes).run(recording);
    } catch (CancellationException e) {
      recording.end(RunStatus.CANCELLED, "", request.settings());
      throw e;
    } catch (RuntimeException | OutOfMemoryError e) {
      recording.end(RunStatus.FAILED, Terminal.message(e), request.settings());
      throw e;
    }
  }

  /** The names in the input folder: a new file may match a table, although no run has read it. */
  private static List<String> offered(RunRequest request) {
    Path input = Recording.absolute(request.inputFolder());
    boolean holdsResults =
        Recording.absolute(request.outputFolder()).startsWith(input)
            || Recording.absolute(request.projects().get(0)).startsWith(input);
    try (Stream<Path> all = Files.walk(input, holdsResults ? 1 : 2, FileVisitOption.FOLLOW_LINKS)) {
      return all.filter(Files::isRegularFile)
          .map(file -> input.relativize(file).toString())
          // The logs and the trials of the job before it come and go.
          .filter(name -> !name.startsWith(".") && !name.endsWith(".log"))
          .filter(name -> !Path.of(name).startsWith(Trial.FOLDER))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException e) {
      return List.of(); // The run itself says what is wrong with the folder.
    }
  }

  /** Differs between two requests if, on the same files, they can give different results. */
  static String digest(ProjectFiles files, RunRequest request) {
    List<Object> parts = new ArrayList<>();
    parts.add(request.job().facts().digest());
    parts.add(String.valueOf(request.language()));
    parts.add(request.trial().describe());
    for (Map<String, String> texts : List.of(request.settings(), files.java())) {
      new TreeMap<>(texts).forEach((name, text) -> parts.addAll(List.of(name, text)));
    }
    parts.addAll(offered(request));
    files.libraries().forEach(jar -> parts.add(InputChecksum.of(jar, List.of()).sha256()));
    return Sha256.of(parts);
  }
}
