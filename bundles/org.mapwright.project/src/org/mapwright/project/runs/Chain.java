package org.mapwright.project.runs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.FileTables;
import org.mapwright.project.Project;
import org.mapwright.runtime.director.Progress;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.engine.Job;
import org.mapwright.runtime.engine.Parameter;
import org.mapwright.runtime.source.InputFiles;
import org.mapwright.runtime.value.Refusal;

/** Runs jobs in the order in which they need each other's output. */
public final class Chain {
  private final Project project;
  private final List<Job> jobs = new ArrayList<>();

  /** Hears how the chain goes on. */
  public interface Listener {
    /** A job starts; returns what is to hear of its progress. */
    Progress starts(Job job);

    /** A job has come to its end. The chain goes on only if it passed. */
    default void ran(JobRun run) {}

    /** A job need not run, as this run's output is still what it would write. */
    default void skipped(Job job, ArchivedRun current) {}

    /** These jobs are not run, as one before them did not pass. */
    default void abandoned(List<Job> rest) {}
  }

  /**
   * The chain that ends with a job or, with no name, all jobs that can run.
   *
   * @throws Refusal if one of the jobs that it needs cannot run
   */
  public Chain(Project project, @Nullable String last) {
    this.project = project;
    List<Job> all = project.engine().jobs();
    if (last == null) {
      // A copy that drift has stopped is a finished job, and must not be passed over in silence.
      project.readiness().require(null);
    }
    (last == null && !all.isEmpty() ? all : List.of(project.job(last))).forEach(this::include);
  }

  /** Jobs in a cycle have an error, so {@link Project#job} ends any such way. */
  private void include(Job job) {
    if (jobs.stream().noneMatch(other -> other.name().equals(job.name()))) {
      job.facts().after().forEach(name -> include(project.job(name)));
      jobs.add(job);
    }
  }

  /** Each after those that it needs. */
  public List<Job> jobs() {
    return List.copyOf(jobs);
  }

  /**
   * Runs the jobs that are not up to date, until one does not pass. Returns whether all did.
   *
   * @param choices its input folder is for the jobs that start the chain, its output folder for the
   *     last job, and each setting for the jobs that have that parameter; its job is not looked at
   * @throws Refusal if a job cannot do its work, which also ends the chain
   */
  public boolean run(RunRequest choices, boolean force, String startedBy, Listener listener) {
    List<RunRequest> requests = jobs.stream().map(job -> request(job, choices)).toList();
    check(choices, requests);
    for (int i = 0; i < requests.size(); i++) {
      boolean passed = false;
      try {
        passed = step(requests.get(i), force, startedBy, listener);
      } finally {
        if (!passed && i + 1 < jobs.size()) {
          listener.abandoned(jobs().subList(i + 1, jobs.size()));
        }
      }
      if (!passed) {
        return false;
      }
    }
    return true;
  }

  private boolean step(RunRequest request, boolean force, String startedBy, Listener listener) {
    Optional<ArchivedRun> current = force ? Optional.empty() : current(request);
    if (current.isPresent()) {
      listener.skipped(request.job(), current.get());
      return true;
    }
    JobRun run = JobRun.run(project, request, startedBy, listener.starts(request.job()));
    listener.ran(run);
    return run.report().passed();
  }

  private RunRequest request(Job job, RunRequest choices) {
    Map<String, String> settings = new TreeMap<>(choices.settings());
    settings
        .keySet()
        .retainAll(
            job.maps().stream()
                .flatMap(map -> map.parameters().stream())
                .map(Parameter::name)
                .toList());
    return new RunRequest(
            job,
            choices.projects(),
            job.facts().after().isEmpty() ? choices.input() : null,
            job.name().equals(jobs.get(jobs.size() - 1).name()) ? choices.output() : null,
            choices.language(),
            settings,
            choices.limits())
        .withFiles(job.facts().after().isEmpty() ? choices.files() : Map.of())
        .withRerun(choices.rerun());
  }

  private static void check(RunRequest choices, List<RunRequest> requests) {
    for (String name : choices.settings().keySet()) {
      if (requests.stream().noneMatch(request -> request.settings().containsKey(name))) {
        throw new Refusal("no job of the chain has a parameter " + name);
      }
    }
    Map<Path, String> writers = new HashMap<>();
    for (RunRequest request : requests.stream().filter(it -> !it.staysInRun()).toList()) {
      String other = writers.put(Recording.absolute(request.outputFolder()), request.job().name());
      if (other != null) {
        throw new Refusal(
            other
                + " and "
                + request.job().name()
                + " both write to "
                + request.outputFolder()
                + ", so one would replace the other's output; name the last job of the chain, and with `after` the one that it needs");
      }
    }
  }

  /** A pattern, or a folder of descriptors, may have a file by now that the run did not see. */
  private static boolean hasReadAll(ArchivedRun run, RunRequest request) {
    InputFiles files = request.inputFiles(new FileTables());
    Set<String> read =
        run.record().inputs().stream().map(InputChecksum::path).collect(Collectors.toSet());
    return request.fileTables().stream()
        .flatMap(table -> files.paths(table).stream())
        .allMatch(path -> read.contains(Recording.absolute(path).toString()));
  }

  /** The job's last result, if nothing that it depends on has changed and it is still in place. */
  private Optional<ArchivedRun> current(RunRequest request) {
    // Nothing tells whether a database has changed.
    if (request.job().facts().usesDatabase()) {
      return Optional.empty();
    }
    return new RunArchive(project.files().folder())
        .latest(request.job().name(), run -> run.status().hasOutput() && !run.isTrial())
        .filter(run -> run.status() == RunStatus.PASSED)
        .filter(run -> run.record().definition().equals(JobRun.digest(project.files(), request)))
        .filter(
            run ->
                run.record().input().equals(Recording.absolute(request.inputFolder()).toString()))
        .filter(run -> run.record().inputs().stream().allMatch(InputChecksum::isCurrent))
        .filter(run -> hasReadAll(run, request))
        .filter(
            run ->
                !run.record().files().isEmpty()
                    && run.changedIn(request.staysInRun() ? run.output() : request.outputFolder())
                        .isEmpty());
  }
}
