package org.mapwright.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mapwright.console.ConsoleRun;
import org.mapwright.console.ProgressBar;
import org.mapwright.project.runs.ArchivedRun;
import org.mapwright.project.runs.Chain;
import org.mapwright.project.runs.JobRun;
import org.mapwright.runtime.director.Progress;
import org.mapwright.runtime.engine.Job;

/** Shows the progress and the summary of a job, or of each job of a chain. */
final class RunPrinter implements Chain.Listener, AutoCloseable {
  private final PrintWriter out;
  private final PrintWriter err;
  private long start;
  private @Nullable ProgressBar bar;

  /** {@code start} is the {@link System#nanoTime} at which the work began. */
  RunPrinter(long start, PrintWriter out, PrintWriter err) {
    this.start = start;
    this.out = out;
    this.err = err;
  }

  @Override
  public Progress starts(Job job) {
    bar = ProgressBar.onTerminal(err);
    return bar;
  }

  @Override
  public void ran(JobRun run) {
    close();
    run.warnings().forEach(warning -> err.println("warning: " + warning));
    ConsoleRun.print(run.request(), run.report(), start, out);
    run.archived().ifPresent(archived -> out.println("Archived as " + archived.id() + "."));
    start = System.nanoTime();
  }

  @Override
  public void skipped(Job job, ArchivedRun current) {
    out.println("Job " + job.name() + " is up to date, as of " + current.id() + ".");
  }

  @Override
  public void abandoned(List<Job> rest) {
    close();
    err.println(
        "The chain stops here. Not run: "
            + rest.stream().map(Job::name).collect(Collectors.joining(", "))
            + ".");
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      bar = null;
    }
  }
}
