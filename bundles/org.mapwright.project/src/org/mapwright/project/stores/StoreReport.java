package org.mapwright.project.stores;

import java.util.List;
import org.mapwright.runtime.wording.Figures;

/**
 * What a rescan found in one store.
 *
 * @param place its folder, file or database
 * @param tables the names of those that are declared
 * @param problem why it could not be scanned; empty if it could
 */
public record StoreReport(
    String name,
    String place,
    boolean automatic,
    List<String> tables,
    List<Difference> differences,
    String problem) {

  /** What becomes of a difference. */
  public enum Outcome {
    /** An edit follows it. */
    EDITED,
    /** Someone has to decide. */
    OPEN,
    /** It is worth knowing, and no drift. */
    REMARK
  }

  /**
   * One way in which a table differs from its declaration.
   *
   * @param edit the lines that would go and come, as {@code file:line: - text}
   */
  public record Difference(String table, String message, Outcome outcome, List<String> edit) {}

  public long count(Outcome outcome) {
    return differences.stream().filter(difference -> difference.outcome == outcome).count();
  }

  /** For people: a heading, and each difference with its edit. */
  public String text() {
    StringBuilder text = new StringBuilder(name + " (" + place + "): ");
    boolean same = count(Outcome.EDITED) + count(Outcome.OPEN) == 0;
    text.append(
        problem.isEmpty()
            ? Figures.count(tables.size(), "table") + " declared" + (same ? ", no drift" : "")
            : "cannot be scanned: " + problem);
    for (Difference difference : differences) {
      text.append("\n  ").append(difference.table.isEmpty() ? "" : difference.table + ": ");
      text.append(difference.message)
          .append(difference.outcome == Outcome.OPEN ? " [no edit]" : "");
      difference.edit.forEach(line -> text.append("\n      ").append(line));
    }
    return text.append('\n').toString();
  }
}
