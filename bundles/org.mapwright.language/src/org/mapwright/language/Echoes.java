package org.mapwright.language;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mapwright.language.checks.Code;

/** Leaves out the findings that only repeat a mistake which another one reports. */
public final class Echoes {
  private Echoes() {}

  /** The rest, in the order of files and lines. */
  public static List<Finding> drop(List<Finding> findings) {
    boolean broken = findings.stream().anyMatch(Finding::error);
    Set<Object> places = new HashSet<>();
    Set<Object> causes = new HashSet<>();
    return findings.stream()
        .filter(finding -> !broken || !finding.code().needsSoundModel())
        .sorted(
            Comparator.comparing(Finding::file)
                .thenComparing(Finding::line)
                .thenComparing(Finding::column)
                .thenComparing(finding -> !finding.error()))
        .filter(finding -> isFirstAtItsPlace(finding, places))
        .filter(finding -> causes.add(cause(finding)))
        .toList();
  }

  /** A whole map or job can have several mistakes, which all mark its name. */
  private static boolean isFirstAtItsPlace(Finding finding, Set<Object> places) {
    return !finding.code().concernsAValue()
        || places.add(List.of(finding.file(), finding.line(), finding.column()));
  }

  /** A name that is misspelt where it is declared is unknown wherever it is used. */
  private static Object cause(Finding finding) {
    if (finding.code() == Code.UNKNOWN_NAME) {
      int start = finding.column() - 1;
      return List.of(
          finding.source().substring(start, start + finding.length()),
          finding.help().startsWith("did you mean") ? finding.help() : "");
    }
    return finding.code() == Code.PLACEHOLDER && finding.message().startsWith("{")
        ? finding.message()
        : finding;
  }
}
