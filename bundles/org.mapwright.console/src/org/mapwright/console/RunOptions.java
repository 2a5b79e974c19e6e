package org.mapwright.console;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.engine.Job;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that migrates. */
public final class RunOptions {
  @Option(
      names = "--in",
      paramLabel = "DIR",
      description = "The folder of source files. Default: the job's.")
  private @Nullable Path input;

  @Option(
      names = "--file",
      paramLabel = "TABLE=FILE",
      description = "Reads this file for a table, in place of the one in the input folder.")
  private Map<String, Path> files = new LinkedHashMap<>();

  @Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      description = "Gives a parameter its value. Write dates as 2027-01-31.")
  private Map<String, String> settings = new LinkedHashMap<>();

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "The language of event messages, such as de. Default: the job's.")
  private @Nullable String language;

  @Mixin private BudgetOptions limits = new BudgetOptions();

  public RunRequest request(Job job, List<Path> projects, @Nullable Path output) {
    return new RunRequest(job, projects, input, output, language, settings, limits.budget())
        .withFiles(files);
  }
}
