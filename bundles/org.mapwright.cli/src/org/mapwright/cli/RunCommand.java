package org.mapwright.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.mapwright.console.ConsoleRun;
import org.mapwright.console.RunOptions;
import org.mapwright.project.Project;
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
    return ConsoleRun.run(
        options.request(
            RunRequest.choose(project.engine(), job), project.files().folders(), output),
        start,
        out(),
        err());
  }
}
