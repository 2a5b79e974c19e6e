package org.mapwright.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.console.Terminal;
import org.mapwright.project.runs.ArchivedRun;
import org.mapwright.project.runs.RunArchive;
import org.mapwright.project.runs.RunsFormat;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Spelling;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "List the archived runs, show one, cancel one, or prune them.")
final class RunsCommand extends BaseCommand {
  private static final int KEPT = 10;

  @Parameters(index = "0", paramLabel = "PROJECT", description = "A folder of .mw files.")
  private Path folder = Path.of(".");

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "JOB|RUN",
      description =
          "Only the runs of this job; or a run's id, the start of one or `latest`, to show all of it.")
  private @Nullable String name;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default) or json.")
  private RunsFormat format = RunsFormat.TEXT;

  @Option(names = "--prune", description = "Remove the RUN, or else old runs.")
  private boolean prune;

  @Option(
      names = "--keep",
      paramLabel = "N",
      description =
          "With --prune: how many results of each job stay. Default: 10, or 1 with --older-than.")
  private @Nullable Integer keep;

  @Option(
      names = "--older-than",
      paramLabel = "DAYS",
      description = "With --prune: remove no run that is younger.")
  private @Nullable Integer days;

  @Option(names = "--dry-run", description = "With --prune: only say what would go.")
  private boolean dry;

  @Option(names = "--cancel", description = "Stop the RUN, in whatever process it is.")
  private boolean cancel;

  @Override
  public Integer call() {
    checkOptions();
    RunArchive archive = new RunArchive(folder);
    if (name != null && RunArchive.isName(name)) {
      return one(archive.find(name));
    }
    if (cancel) {
      throw new Refusal("name the run to cancel; `mapwright runs " + folder + "` lists them");
    }
    RunArchive.Listing listing = archive.list();
    listing.unreadable().forEach(reason -> err().println("warning: " + reason));
    List<ArchivedRun> runs =
        listing.runs().stream().filter(run -> name == null || name.equals(run.job())).toList();
    if (name != null && runs.isEmpty()) {
      throw new Refusal(
          "there is no run of a job "
              + name
              + Spelling.hint(name, listing.runs().stream().map(ArchivedRun::job).toList()));
    }
    if (prune) {
      return remove(surplus(archive));
    }
    out().print(format.list(runs));
    return Terminal.DONE;
  }

  private void checkOptions() {
    if (!Files.isDirectory(folder)) {
      throw new Refusal(folder + " is not a folder; a project is a folder of .mw files");
    }
    if (!prune && (keep != null || days != null || dry)) {
      throw new Refusal("--keep, --older-than and --dry-run go with --prune");
    }
    if (Stream.of(keep, days).anyMatch(number -> number != null && number < 0)) {
      throw new Refusal("--keep and --older-than take a number from 0 up");
    }
  }

  private List<ArchivedRun> surplus(RunArchive archive) {
    return days == null
        ? archive.surplus(name, Objects.requireNonNullElse(keep, KEPT), Instant.MAX)
        : archive.surplus(
            name, Objects.requireNonNullElse(keep, 1), Instant.now().minus(Duration.ofDays(days)));
  }

  private int one(ArchivedRun run) {
    if (cancel) {
      run.cancel();
      out().println("Asked " + run.id() + " to stop.");
      return Terminal.DONE;
    }
    if (prune) {
      return remove(List.of(run));
    }
    out().print(format.show(run));
    return run.changedFiles().isEmpty() ? Terminal.DONE : Terminal.FINDINGS;
  }

  private int remove(List<ArchivedRun> runs) {
    for (ArchivedRun run : runs) {
      if (!dry) {
        run.delete();
      }
      out().println((dry ? "Would remove " : "Removed ") + run.id());
    }
    out().print(runs.isEmpty() ? "Nothing to remove.\n" : "");
    return Terminal.DONE;
  }
}
