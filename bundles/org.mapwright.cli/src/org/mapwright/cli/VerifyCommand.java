package org.mapwright.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.mapwright.console.Terminal;
import org.mapwright.project.evidence.Verification;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Check a run's evidence file from the Portal.")
final class VerifyCommand extends BaseCommand {
  @Parameters(index = "0", paramLabel = "FILE", description = "The evidence, a .zip file.")
  private Path file = Path.of("");

  @Option(
      names = "--key",
      paramLabel = "FINGERPRINT",
      description = "The key that must have signed it, as the Portal shows it.")
  private @Nullable String key;

  @Option(
      names = "--in",
      paramLabel = "DIR",
      description = "Also check that these are the files that the run read.")
  private @Nullable Path input;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Also check that these are the files that the run wrote.")
  private @Nullable Path output;

  @Override
  public Integer call() {
    List<Verification.Line> lines =
        Verification.of(file, new Verification.Expected(key, input, output));
    for (Verification.Line line : lines) {
      // The file is a stranger's, and must not steer the terminal.
      out()
          .printf(
              "%-7s %s%n",
              line.outcome().name().toLowerCase(Locale.ROOT),
              line.text().replaceAll("\\p{Cc}", "?"));
    }
    boolean sound = lines.stream().noneMatch(line -> line.outcome() == Verification.Outcome.FAILED);
    out().println(sound ? "The evidence is intact." : "The evidence does NOT hold.");
    return sound ? Terminal.DONE : Terminal.FINDINGS;
  }
}
