package org.mapwright.console;

import java.io.PrintWriter;
import java.util.Locale;
import org.mapwright.connectors.StandardConnectors;
import org.mapwright.runtime.director.Director;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.output.OutputFolder;
import org.mapwright.runtime.report.RunReport;
import org.mapwright.runtime.report.Summary;
import org.mapwright.runtime.wording.Figures;

/** Runs a job with a progress bar, and prints its summary. */
public final class ConsoleRun {
  private ConsoleRun() {}

  /**
   * Returns the exit status. {@code start} is the {@link System#nanoTime} at which the work began.
   */
  public static int run(RunRequest request, long start, PrintWriter out, PrintWriter err) {
    RunReport report;
    try (ProgressBar bar = ProgressBar.onTerminal(err)) {
      report = new Director(request, StandardConnectors.create(), bar).run();
    }
    return print(request, report, start, out);
  }

  /** Prints the summary of a run that has ended, and returns the exit status. */
  public static int print(RunRequest request, RunReport report, long start, PrintWriter out) {
    out.print(new Summary(report).text());
    if (request.rerun()) {
      out.println(rerunInWords(report));
    }
    String time = String.format(Locale.ROOT, "%.1f s", (System.nanoTime() - start) / 1e9);
    out.println(
        report.reconciliation().holds()
            ? "Wrote "
                + request.outputFolder()
                + " in "
                + time
                + (report.passed() ? "." : "; events.csv has the reasons.")
            : "Failed after "
                + time
                + ". The output is as it was; this run's events and totals are in "
                + OutputFolder.setAsideIn(request.outputFolder())
                + ".");
    return report.passed() ? Terminal.DONE : Terminal.FINDINGS;
  }

  private static String rerunInWords(RunReport report) {
    long spared = report.tally().spared();
    return spared == 0
        ? "The rerun mapped all objects: the last run left no receipts, or none that still hold."
        : "The rerun took "
            + Figures.count(spared, "root object")
            + " from the last run unchanged.";
  }
}
