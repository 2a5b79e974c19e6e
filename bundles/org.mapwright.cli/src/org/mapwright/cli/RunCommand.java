package org.mapwright.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.mapwright.console.ConsoleRun;
import org.mapwright.console.ProgressBar;
import org.mapwright.console.RunOptions;
import org.mapwright.project.Project;
import org.mapwright.project.runs.JobRun;
import org.mapwright.runtime.director.RunRequest;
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

  @Override
  int call(Project project) {
    RunRequest request = options.request(project.job(job), project.files().folders(), output);
    JobRun run;
    try (ProgressBar bar = ProgressBar.onTerminal(err())) {
      run = JobRun.run(project, request, System.getProperty("user.name"), bar);
    }
    run.warnings().forEach(warning -> err().println("warning: " + warning));
    return ConsoleRun.print(request, run.report(), start, out());
  }
}
