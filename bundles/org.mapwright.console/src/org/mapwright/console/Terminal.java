package org.mapwright.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.mapwright.runtime.value.Refusal;
import picocli.CommandLine;

/** Runs a command: results to standard output, errors to standard error, and an exit status. */
public final class Terminal {
  public static final int DONE = 0;
  public static final int FINDINGS = 1;
  public static final int FAILED = 2;

  /** The parser, the checks and the compiler all recurse over expressions. */
  private static final long STACK = 256L << 20;

  private Terminal() {}

  public static PrintWriter writer(OutputStream stream) {
    return new PrintWriter(new OutputStreamWriter(stream, UTF_8), true);
  }

  /** Adds the options that every command has, and returns the exit status. */
  public static int execute(
      CommandLine command, PrintWriter out, PrintWriter err, String... arguments) {
    command
        .getCommandSpec()
        .addOption(
            CommandLine.Model.OptionSpec.builder("--debug")
                .description("Show stack traces.")
                .scopeType(CommandLine.ScopeType.INHERIT)
                .build());
    command
        .setOut(out)
        .setErr(err)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setUsageHelpWidth(100);
    command.setParameterExceptionHandler(
        (mistake, all) -> {
          err.println("error: " + mistake.getMessage());
          CommandLine.UnmatchedArgumentException.printSuggestions(mistake, err);
          err.println(
              "See `" + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help`.");
          return FAILED;
        });
    boolean debug = List.of(arguments).contains("--debug");
    command.setExecutionExceptionHandler((failure, failed, parsed) -> report(failure, err, debug));
    int status =
        CompletableFuture.supplyAsync(
                () -> command.execute(arguments),
                task -> new Thread(null, task, "mapwright", STACK).start())
            .exceptionally(failure -> report(requireNonNull(failure.getCause()), err, debug))
            .join();
    out.flush();
    err.flush();
    return status;
  }

  private static int report(Throwable failure, PrintWriter err, boolean debug) {
    message(failure).lines().forEach(line -> err.println("error: " + line));
    if (debug) {
      failure.printStackTrace(err);
    }
    return FAILED;
  }

  /** A failure in words for the user. */
  public static String message(Throwable failure) {
    if (failure instanceof CancellationException) {
      return "the run was cancelled; the output is as it was";
    }
    if (failure instanceof Refusal) {
      return String.valueOf(failure.getMessage());
    }
    // The CSV parser wraps whatever is thrown while it reads.
    if (failure instanceof OutOfMemoryError || failure.getCause() instanceof OutOfMemoryError) {
      return "out of memory: each root object with its children must fit; allow more with --memory";
    }
    return "Mapwright has a fault: "
        + failure
        + "\nplease report it, with the output of the same command with --debug";
  }
}
