package org.mapwright.project.runs;

import org.mapwright.runtime.report.RunReport;

/** How a run ended, or that it has not. */
public enum RunStatus {
  RUNNING("running"),
  PASSED("passed"),
  /** The output was written, with more rejections than the job tolerates. */
  REJECTIONS("too many rejections"),
  UNRECONCILED("does not reconcile"),
  FAILED("failed"),
  CANCELLED("cancelled"),
  /** Its process ended before the run did. */
  INTERRUPTED("interrupted");

  private final String words;

  RunStatus(String words) {
    this.words = words;
  }

  public static RunStatus of(RunReport report) {
    if (!report.reconciliation().holds()) {
      return UNRECONCILED;
    }
    return report.passed() ? PASSED : REJECTIONS;
  }

  public String words() {
    return words;
  }

  public boolean hasOutput() {
    return this == PASSED || this == REJECTIONS;
  }
}
