package org.mapwright.spark;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkThrowable;
import org.apache.spark.network.util.JavaUtils;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.FileTables;
import org.mapwright.console.ConsoleRun;
import org.mapwright.console.JobOptions;
import org.mapwright.console.Terminal;
import org.mapwright.runtime.cluster.ClusterDirector;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.value.Refusal;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The application that {@code spark-submit} starts. */
@Command(name = "migration.jar", description = "Runs a job of this migration on Apache Spark.")
public final class SparkMain implements Callable<Integer> {
  private static final String SHARD = "spark.mapwright.shardSize";

  private final long start = System.nanoTime();
  private final PrintWriter out = Terminal.writer(System.out);
  private final PrintWriter err = Terminal.writer(System.err);

  @Option(
      names = "--project",
      paramLabel = "DIR",
      required = true,
      description = "The project's folder, and then those that it takes Target Maps from.")
  private List<Path> projects = new ArrayList<>();

  @Option(names = "--note", hidden = true)
  private List<String> notes = new ArrayList<>();

  @Mixin private JobOptions options = new JobOptions();

  public static void main(String[] arguments) {
    SparkMain main = new SparkMain();
    System.exit(Terminal.execute(new CommandLine(main), main.out, main.err, arguments));
  }

  @Override
  public Integer call() {
    RunRequest request =
        options.request(ClusterDirector.engine(), projects);
    try {
      ClusterDirector director =
          new ClusterDirector(request, new FileTables(), SparkCluster::new, shardBytes());
      return ConsoleRun.print(request, director.run(notes), start, out);
    } catch (Exception e) {
      throw inWords(e);
    } finally {
      if (SparkSession.getDefaultSession().isDefined()) {
        SparkSession.getDefaultSession().get().stop();
      }
    }
  }

  private static long shardBytes() {
    String size = new SparkConf().get(SHARD, "32m");
    long bytes = size.matches("(?i)[0-9]{1,9}[km]?b?") ? JavaUtils.byteStringAsBytes(size) : 0;
    if (bytes < 1 || bytes > 1 << 29) {
      throw new Refusal(SHARD + " takes a size of up to 512m, such as 32m, not " + size);
    }
    return bytes;
  }

  /** Spark wraps what a task throws, and throws checked exceptions that it does not declare. */
  private static RuntimeException inWords(Exception failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof Refusal || cause instanceof OutOfMemoryError) {
        return new Refusal(Terminal.message(cause), failure);
      }
    }
    if (failure instanceof RuntimeException own && !(failure instanceof SparkThrowable)) {
      return own;
    }
    return new Refusal(
        "Spark failed, and the output is as it was: "
            + String.valueOf(failure.getMessage()).lines().findFirst().orElse(""),
        failure);
  }
}
