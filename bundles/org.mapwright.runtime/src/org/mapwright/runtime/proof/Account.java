package org.mapwright.runtime.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.TracedStep;
import org.mapwright.runtime.output.EventRecord;
import org.mapwright.runtime.source.Fate;
import org.mapwright.runtime.value.Values;

/**
 * How one root went from its source rows through its rules to its target rows.
 *
 * @param parts the root, and then all below it, each before its own children
 */
public record Account(List<Part> parts, List<EventRecord> events) {
  private static final int PLACE_COLUMN = 76;
  private static final String INDENT = "  ";

  public record Cell(String name, @Nullable String text) {}

  /**
   * A row of a table or a view.
   *
   * @param inputs the first of the rows that a view's row is made of
   * @param more the number of the others
   */
  public record Input(String place, List<Cell> cells, List<Input> inputs, int more) {}

  /** A delivered row, also as its line of CSV. */
  public record Output(String structure, List<Cell> cells, String csv) {}

  /** An object. The root's {@code depth} is 0. */
  public record Part(
      int depth,
      String type,
      String title,
      Fate fate,
      @Nullable Input input,
      List<TracedStep> steps,
      List<Output> outputs) {}

  /** As {@code explain} prints it. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    for (Part part : parts) {
      String indent = INDENT.repeat(part.depth + 1);
      lines.add(INDENT.repeat(part.depth) + part.title + ": " + part.fate.word());
      if (part.input != null) {
        add(part.input, indent, lines);
      }
      part.steps.forEach(step -> lines.add(line(step, indent)));
      part.outputs.forEach(row -> lines.add(indent + "to " + row.structure + ": " + row.csv));
    }
    if (!events.isEmpty()) {
      lines.add("Events");
      events.forEach(
          event ->
              lines.add(INDENT + (event.child().isEmpty() ? "" : event.child() + ": ") + event));
    }
    return lines;
  }

  private static void add(Input row, String indent, List<String> lines) {
    lines.add(
        row.cells.stream()
            .map(cell -> cell.name + "=" + Values.literal(cell.text))
            .collect(Collectors.joining(" ", indent + "from " + row.place + "  ", "")));
    row.inputs.forEach(input -> add(input, indent + INDENT, lines));
    if (row.more > 0) {
      lines.add(indent + INDENT + "and " + row.more + " more rows");
    }
  }

  private static String line(TracedStep step, String indent) {
    if (step.place() == null) {
      return indent + INDENT + step.text();
    }
    String text = indent + (step.name().isEmpty() ? "" : step.name() + " = ") + step.text();
    return text + " ".repeat(Math.max(2, PLACE_COLUMN - text.length())) + step.place();
  }
}
