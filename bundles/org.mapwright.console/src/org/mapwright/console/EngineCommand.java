package org.mapwright.console;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.mapwright.runtime.engine.Engine;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command line of a generated Maven project. */
@Command(
    name = "java -jar migration.jar",
    description = "Runs a job of this migration.",
    sortOptions = false)
public final class EngineCommand implements Callable<Integer> {
  private final Engine engine;
  private final long start = System.nanoTime();
  private final PrintWriter out = Terminal.writer(System.out);
  private final PrintWriter err = Terminal.writer(System.err);

  @Option(
      names = "--project",
      paramLabel = "DIR",
      description = "The folder with translations and keys. Default: the current one.")
  private Path project = Path.of(".");

  @Mixin private JobOptions options = new JobOptions();

  private EngineCommand(Engine engine) {
    this.engine = engine;
  }

  /** Returns the exit status. */
  public static int run(Engine engine, String... arguments) {
    EngineCommand command = new EngineCommand(engine);
    return Terminal.execute(new CommandLine(command), command.out, command.err, arguments);
  }

  @Override
  public Integer call() {
    return ConsoleRun.run(options.request(engine, List.of(project)), start, out, err);
  }
}
