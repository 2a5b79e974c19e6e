package org.mapwright.cli;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mapwright.console.Terminal;
import org.mapwright.project.Project;
import org.mapwright.project.SparkRun;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.value.Refusal;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that say where a run happens. */
final class EngineOptions {
  private enum Choice {
    LOCAL,
    SPARK
  }

  @Option(
      names = "--engine",
      paramLabel = "local|spark",
      description = "Runs in this process, or on Apache Spark. Default: local.")
  private Choice engine = Choice.LOCAL;

  @Option(
      names = "--spark",
      paramLabel = "KEY=VALUE",
      description = "With --engine spark: a setting of Spark, such as spark.master.")
  private Map<String, String> settings = new LinkedHashMap<>();

  @Option(
      names = "--spark-jar",
      paramLabel = "FILE",
      description = "With --engine spark: only writes the application for spark-submit.")
  private @Nullable Path jar;

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  /** Refuses options that do not go with the choice. */
  boolean isSpark(boolean chain) {
    if (engine == Choice.LOCAL && (jar != null || !settings.isEmpty())) {
      throw new Refusal("--spark and --spark-jar go with --engine spark");
    }
    if (engine == Choice.SPARK && chain) {
      throw new Refusal("the Spark engine cannot run a chain; run its jobs one by one");
    }
    return engine == Choice.SPARK;
  }

  int run(Project project, RunRequest request, PrintWriter out, PrintWriter err) {
    SparkRun run = new SparkRun(project, request, err::println);
    if (jar == null) {
      List<String> given = requireNonNull(command).commandLine().getParseResult().originalArgs();
      return run.submit(settings, given.contains("--debug"), out, err);
    }
    out.println("Wrote " + jar + ". To run it:\n" + run.writeForSubmit(jar, settings));
    return Terminal.DONE;
  }
}
