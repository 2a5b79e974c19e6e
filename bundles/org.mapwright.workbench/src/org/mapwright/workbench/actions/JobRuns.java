package org.mapwright.workbench.actions;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.mapwright.project.runs.ArchivedRun;
import org.mapwright.project.runs.Chain;
import org.mapwright.project.runs.JobRun;
import org.mapwright.project.runs.RunStatus;
import org.mapwright.runtime.director.Budget;
import org.mapwright.runtime.director.Progress;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.engine.Job;
import org.mapwright.runtime.trial.Trial;
import org.mapwright.workbench.projects.MapProject;
import org.mapwright.workbench.results.Report;
import org.mapwright.workbench.results.RunChoice;
import org.mapwright.workbench.widgets.Heading;
import org.mapwright.workbench.widgets.Line;
import org.mapwright.workbench.widgets.Tone;

/** Runs one job of the job form, a trial of it, or the chain that ends with it. */
public record JobRuns(MapProject project, String job) {
  /** With the folders and parameters that were last chosen for this job, if it was the last. */
  public void run(Trial trial) {
    choose();
    new UseCases(project).run(false, trial);
  }

  private RunChoice choose() {
    if (!RunChoice.last(project).job().equals(job)) {
      new RunChoice(job, "", "", Map.of()).remember(project);
    }
    return RunChoice.last(project);
  }

  public void runChain() {
    Map<String, String> settings = choose().settings();
    Task.start(
        "Running",
        project,
        (files, progress) -> {
          Steps steps = new Steps(progress, new ArrayList<>());
          RunRequest choices =
              new RunRequest(
                  files.job(job),
                  List.of(project.folder()),
                  null,
                  null,
                  null,
                  settings,
                  Budget.defaults());
          boolean passed = new Chain(files, job).run(choices, false, JobRun.localUser(), steps);
          return new Report(
              passed ? Tone.GOOD : Tone.BAD,
              passed
                  ? "The chain has run to its end. Runs has each job's files."
                  : "The chain stopped at a job that did not pass. Runs has its logs.",
              List.of(new Heading("Job", 1), new Heading("Outcome", 3)),
              steps.lines());
        });
  }

  private record Steps(Progress progress, List<Line> lines) implements Chain.Listener {
    @Override
    public Progress starts(Job started) {
      return (phase, done) -> progress.update(started.name() + ": " + phase, done);
    }

    @Override
    public void ran(JobRun run) {
      lines.add(
          Line.of(
              run.report().passed() ? "ok" : "error",
              run.request().job().name(),
              RunStatus.of(run.report()).words()));
    }

    @Override
    public void skipped(Job skipped, ArchivedRun current) {
      lines.add(Line.of("info", skipped.name(), "up to date, as of " + current.id()));
    }

    @Override
    public void abandoned(List<Job> rest) {
      rest.forEach(left -> lines.add(Line.of("unknown", left.name(), "not run")));
    }
  }
}
