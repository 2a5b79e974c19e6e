package org.mapwright.project.diff;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.mapwright.project.diff.Comparison.Figure;
import org.mapwright.runtime.value.Values;
import org.mapwright.runtime.wording.TextTable;

/** A comparison for a terminal. */
final class ComparisonText {
  private final StringBuilder out = new StringBuilder();

  private ComparisonText() {}

  static String of(Comparison comparison) {
    ComparisonText text = new ComparisonText();
    text.line("Before: " + comparison.before());
    text.line("After:  " + comparison.after());
    text.figures("Parameters", comparison.parameters());
    text.overview(comparison.tables());
    comparison.tables().stream().filter(TableDifference::differs).forEach(text::table);
    text.events(comparison.events());
    text.figures("Totals", comparison.totals());
    text.line("");
    comparison.notes().forEach(note -> text.line("Note: " + note + "."));
    text.line(comparison.verdict());
    return text.out.toString();
  }

  /** Data must not steer the terminal, or break a line. */
  private void line(String text) {
    text.chars()
        .forEach(
            c ->
                out.append(
                    Character.isISOControl(c)
                        ? String.format(Locale.ROOT, "\\u%04x", c)
                        : (char) c));
    out.append('\n');
  }

  private void heading(String text) {
    line("");
    line(text);
  }

  private void overview(List<TableDifference> tables) {
    TextTable table = new TextTable(1, "Table", "before", "after", "added", "removed", "changed");
    tables.forEach(
        it ->
            table.add(
                it.name(),
                it.rowsBefore(),
                it.rowsAfter(),
                it.added().count(),
                it.removed().count(),
                it.changed().count()));
    out.append(table.section());
  }

  private void table(TableDifference table) {
    heading(table.name() + ": " + String.join("; ", table.remarks()));
    rows("+", table.added(), Rows.Row::keyText);
    rows("-", table.removed(), Rows.Row::keyText);
    rows(
        "~",
        table.changed(),
        row ->
            row.keyText()
                + ": "
                + row.fields().stream()
                    .map(ComparisonText::change)
                    .collect(Collectors.joining(", ")));
  }

  private static String change(Figure field) {
    return field.name()
        + " "
        + Values.literal(field.before())
        + " -> "
        + Values.literal(field.after());
  }

  private void rows(String sign, Rows rows, Function<Rows.Row, String> words) {
    rows.first().forEach(row -> line("  " + sign + " " + words.apply(row)));
    if (rows.more() > 0) {
      line(String.format(Locale.ROOT, "  %s and %,d more", sign, rows.more()));
    }
  }

  private void events(EventDifference events) {
    TextTable table = new TextTable(1, "Events", "new", "gone");
    events.codes().forEach(code -> table.add(code.code(), code.added(), code.gone()));
    out.append(table.section());
    Function<Rows.Row, String> words =
        event ->
            event.value("code")
                + " "
                + EventDifference.objectOf(event)
                + ": "
                + event.value("message");
    rows("+", events.added(), words);
    rows("-", events.gone(), words);
  }

  private void figures(String title, List<Figure> figures) {
    TextTable table = new TextTable(1, title, "before", "after");
    figures.forEach(
        figure ->
            table.add(
                figure.name(),
                Objects.toString(figure.before(), "-"),
                Objects.toString(figure.after(), "-")));
    table.section().lines().forEach(this::line);
  }
}
