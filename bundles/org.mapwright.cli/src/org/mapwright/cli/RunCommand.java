package org.mapwright.cli;

import java.nio.file.Path;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.mapwright.console.RunOptions;
import org.mapwright.console.Terminal;
import org.mapwright.project.Project;
import org.mapwright.project.runs.Chain;
import org.mapwright.project.runs.JobRun;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.value.Refusal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Check the maps, build the engines and migrate.")
final class RunCommand extends ProjectCommand {
  private final long start = System.nanoTime();

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "JOB",
      description = "Needed if the project has several.")
  private @Nullable String job;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder for the results; it may exist. Default: the job's.")
  private @Nullable Path output;

  @Mixin private RunOptions options = new RunOptions();

  @Mixin private TrialOptions trial = new TrialOptions();

  @Option(
      names = "--chain",
      description =
          "First run the jobs whose output JOB needs; with no JOB, all jobs. Skips what is up to date.")
  private boolean chain;

  @Option(
      names = "--rerun",
      description =
          "Map only the objects that a change since the last run affects. The result is complete.")
  private boolean rerun;

  @Option(names = "--force", description = "With --chain: skip nothing.")
  private boolean force;

  @Mixin private EngineOptions engine = new EngineOptions();

  @Override
  int call(Project project) {
    if (engine.isSpark(chain || force)) {
      return engine.run(project, request(project), out(), err());
    }
    if (chain ? trial.trial().isTrial() : force) {
      throw new Refusal(
          chain ? "a trial run takes one job, not a chain" : "--force goes with --chain");
    }
    try (RunPrinter printer = new RunPrinter(start, out(), err())) {
      return (chain ? runChain(project, printer) : runJob(project, printer))
          ? Terminal.DONE
          : Terminal.FINDINGS;
    }
  }

  private RunRequest request(Project project) {
    return options
        .request(project.job(job), project.files().folders(), output)
        .with(trial.trial())
        .withRerun(rerun);
  }

  private boolean runJob(Project project, RunPrinter printer) {
    RunRequest request = request(project);
    JobRun run = JobRun.run(project, request, JobRun.localUser(), printer.starts(request.job()));
    printer.ran(run);
    return run.report().passed();
  }

  private boolean runChain(Project project, RunPrinter printer) {
    Chain jobs = new Chain(project, job);
    if (job == null) {
      new TreeMap<>(project.engine().obstacles())
          .forEach((name, reason) -> err().println("warning: " + name + " is left out: " + reason));
    }
    return jobs.run(
        options.request(jobs.jobs().get(0), project.files().folders(), output).withRerun(rerun),
        force,
        JobRun.localUser(),
        printer);
  }
}
