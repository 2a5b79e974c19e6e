package org.mapwright.console;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.engine.Engine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options of an engine that runs on its own, with no Mapwright around it. */
public final class JobOptions {
  @Parameters(arity = "0..1", paramLabel = "JOB", description = "Needed if there are several.")
  private @Nullable String job;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder for the results. Default: the job's.")
  private @Nullable Path output;

  @Mixin private RunOptions options = new RunOptions();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  public RunRequest request(Engine engine, List<Path> projects) {
    return options.request(RunRequest.choose(engine, job), projects, output);
  }
}
