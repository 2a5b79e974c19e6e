package org.mapwright.project.report;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.mapwright.language.Finding;
import org.mapwright.runtime.wording.Figures;

/** Findings for people: the place, the cause, the source line and the remedy. */
public final class FindingsText {
  private static final int WIDEST = 160;

  private FindingsText() {}

  static String print(List<Finding> findings, Function<String, String> paths) {
    return findings.stream()
        .map(finding -> print(finding, paths.apply(finding.file())) + "\n")
        .collect(Collectors.joining());
  }

  static String print(Finding finding, String path) {
    String source = finding.source().replaceAll("\\p{Cc}", " ");
    int column = Math.min(finding.column() - 1, source.length());
    int from = source.length() <= WIDEST ? 0 : Math.max(0, column - WIDEST / 2);
    String shown = source.substring(from, Math.min(source.length(), from + WIDEST));
    String number = String.format(Locale.ROOT, "%5d", finding.line());
    return path
        + ":"
        + finding.line()
        + ":"
        + finding.column()
        + ": "
        + finding.level()
        + "["
        + finding.code().word()
        + "]: "
        + finding.message()
        + "\n"
        + number
        + " | "
        + shown
        + "\n"
        + " ".repeat(number.length())
        + " | "
        + " ".repeat(column - from)
        + "^".repeat(Math.max(1, Math.min(finding.length(), from + WIDEST - column)))
        + "\n"
        + (finding.help().isEmpty() ? "" : "   help: " + finding.help() + "\n");
  }

  /** Such as "1 error, 2 warnings". */
  public static String count(List<Finding> findings) {
    long errors = findings.stream().filter(Finding::error).count();
    return Figures.count(errors, "error")
        + ", "
        + Figures.count(findings.size() - errors, "warning");
  }
}
