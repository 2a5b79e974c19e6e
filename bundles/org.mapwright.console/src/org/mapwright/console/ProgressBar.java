package org.mapwright.console;

import java.io.PrintWriter;
import org.mapwright.runtime.director.Progress;

/** One line on a terminal that shows how far a run is, and vanishes at the end. */
public final class ProgressBar implements Progress, AutoCloseable {
  private static final int WIDTH = 30;
  private static final int LABEL = 36;

  private final PrintWriter terminal;
  private final boolean visible;
  private String shown = "";

  public ProgressBar(PrintWriter terminal, boolean visible) {
    this.terminal = terminal;
    this.visible = visible;
  }

  /** Shows nothing where standard error is a file or a pipe. The launcher knows that best. */
  @SuppressWarnings("SystemConsoleNull") // Java 17 has no Console.isTerminal.
  public static ProgressBar onTerminal(PrintWriter err) {
    String told = System.getProperty("mapwright.terminal");
    return new ProgressBar(
        err, told == null ? System.console() != null : Boolean.parseBoolean(told));
  }

  @Override
  public void update(String phase, double done) {
    if (visible) {
      int percent = (int) (100 * Math.min(1, done));
      int filled = percent * WIDTH / 100;
      String label = (phase + " ".repeat(LABEL)).substring(0, LABEL);
      show(label + " [" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + percent + "%");
    }
  }

  private void show(String line) {
    if (!line.equals(shown)) {
      terminal.print(
          "\r"
              + line
              + " ".repeat(Math.max(0, shown.length() - line.length()))
              + (line.isEmpty() ? "\r" : ""));
      terminal.flush();
      shown = line;
    }
  }

  @Override
  public void close() {
    show("");
  }
}
