package org.mapwright.discovery.report;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Locale;
import java.util.stream.Collectors;
import org.mapwright.discovery.profile.ColumnProfile;
import org.mapwright.discovery.profile.Link;
import org.mapwright.discovery.profile.Profile;
import org.mapwright.discovery.profile.TableProfile;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;
import org.mapwright.runtime.wording.Figures;

/** How the text and the page put a profile's figures. */
final class Wording {
  static final int LISTED = 10;

  private static final int LONGEST_MISFIT = 24;

  private Wording() {}

  /** Never 0% or 100% unless it is just that. */
  static String percent(double share) {
    double shown =
        share > 0 && share < 1 ? Math.max(0.1, Math.min(99.9, 100 * share)) : 100 * share;
    return String.format(Locale.ROOT, "%.1f", shown).replace(".0", "") + "%";
  }

  static String distinct(ColumnProfile column) {
    return (column.counts().isExact() ? "" : "~") + Figures.count(column.counts().distinct());
  }

  static String length(ColumnProfile column) {
    return column.shortest() == column.longest()
        ? "" + column.longest()
        : column.shortest() + "-" + column.longest();
  }

  /** Whether a list of frequent values would be no more than a sample. */
  static boolean allDiffer(ColumnProfile column, int listed) {
    return column.counts().isUnique() && column.counts().values() > listed;
  }

  static String type(ColumnProfile column) {
    String format = column.column().format();
    return column.column().type() + (format.isEmpty() ? "" : " " + format);
  }

  /**
   * On one line, in quotes if it has blanks at an end, and with nothing that a terminal would obey.
   */
  static String value(Object value, int longest) {
    String text =
        Values.text(value)
            .replace("\n", "\\n")
            .replace("\r", "\\r")
            .replace("\t", "\\t")
            .replaceAll("[\\p{Cc}\\p{Cf}]", "?");
    String cut =
        text.codePointCount(0, text.length()) > longest
            ? text.substring(0, text.offsetByCodePoints(0, longest - 1)) + "…"
            : text;
    return cut.equals(cut.strip()) ? cut : '"' + cut + '"';
  }

  /** Empty if there is nothing to say. */
  static String remark(ColumnProfile column) {
    return column.column().remark()
        + (column.misfits().isEmpty()
            ? ""
            : column.misfits().stream()
                .limit(LISTED)
                .map(cell -> value(cell, LONGEST_MISFIT))
                .collect(Collectors.joining(", ", "; not so: ", "")));
  }

  static String rows(TableProfile table) {
    return Figures.count(table.rows(), "row")
        + ", "
        + Figures.count(table.columns().size(), "column")
        + (table.unreadable() == 0
            ? ""
            : ", " + Figures.count(table.unreadable(), "unreadable row"));
  }

  static String keys(TableProfile table) {
    return table.keys().isEmpty()
        ? "none found"
        : table.keys().stream()
            .limit(LISTED)
            .map(key -> String.join(" + ", key))
            .collect(Collectors.joining("; "));
  }

  static String found(Link link) {
    String about = link.isExact() ? "" : "about ";
    return link.missing() == 0
        ? "all values found" + (link.isExact() ? "" : " in a sample")
        : about
            + Figures.count(link.missing(), "value")
            + " not found ("
            + percent(1 - link.share())
            + ")";
  }

  static String hidden(Profile profile) {
    return "Values, patterns and ranges that fewer than "
        + profile.fewest()
        + " rows have are hidden.";
  }

  /** The edge of a bar. */
  static Object edge(ColumnProfile column, BigDecimal edge) {
    Kind kind = column.column().type().kind();
    return kind == Kind.DATE || kind == Kind.TIMESTAMP
        ? LocalDate.ofEpochDay(edge.longValue())
        : edge;
  }
}
