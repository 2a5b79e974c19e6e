package org.mapwright.workbench.widgets;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Font;
import org.jspecify.annotations.Nullable;

/**
 * A row of a tree or a grid.
 *
 * @param icon empty for none
 * @param tones of the cells, by column; the others are plain
 * @param target what the row stands for, and a double click leads to
 */
public record Line(
    String icon,
    List<String> cells,
    Map<Integer, Tone> tones,
    boolean heading,
    @Nullable Object target,
    List<Line> children) {
  private static final int LONGEST_CELL = 400;

  public static Line of(String icon, String... cells) {
    return of(icon, List.of(cells));
  }

  public static Line of(String icon, List<String> cells) {
    return new Line(icon, cells, Map.of(), false, null, List.of());
  }

  public Line to(@Nullable Object place) {
    return new Line(icon, cells, tones, heading, place, children);
  }

  public Line over(List<Line> below) {
    return new Line(icon, cells, tones, heading, target, below);
  }

  public Line asHeading() {
    return new Line(icon, cells, tones, true, target, children);
  }

  public Line toned(int column, Tone tone) {
    Map<Integer, Tone> all = new HashMap<>(tones);
    all.put(column, tone);
    return new Line(icon, cells, all, heading, target, children);
  }

  public String cell(int column) {
    return column < cells.size() ? cells.get(column) : "";
  }

  /** The cells as they are shown: each on one line, and not endless. */
  String[] shown() {
    return cells.stream()
        .map(cell -> cell.length() > LONGEST_CELL ? cell.substring(0, LONGEST_CELL) + "…" : cell)
        .map(cell -> cell.replaceAll("\\s*\\R\\s*", " "))
        .toArray(String[]::new);
  }

  @Nullable Font font() {
    return heading ? JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT) : null;
  }
}
